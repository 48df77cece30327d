"""What the speed benchmarks share: a clock, a table row, and texts of a given size."""

import time
from collections.abc import Callable


def seconds(function: Callable, items: list) -> float:
    start = time.perf_counter()
    for item in items:
        function(item)
    return time.perf_counter() - start


def row(what: str, figure: str, target: str, details: str) -> None:
    print(f"| {what} | {figure} | {target} | {details} |", flush=True)


def first_words(text: str, count: int) -> str:
    lines = []
    for line in text.split("\n"):
        words = line.split()[: max(count, 0)]
        lines += [" ".join(words)] if words else []
        count -= len(words)
    return "\n".join(lines)


def short_texts(texts: list[str], count: int) -> list[str]:
    """Of about 100 words, in whole sentences, evenly from the corpus."""
    pieces = []
    for text in texts:
        piece = ""
        for sentence in text.split(". "):
            piece += sentence + ". "
            if len(piece.split()) >= 90:
                pieces += [piece.strip()] if len(piece.split()) <= 130 else []
                piece = ""
    return pieces[:: len(pieces) // count][:count]
