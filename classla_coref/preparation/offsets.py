"""Edited text that remembers where each character came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable

Edit = tuple[int, int, str]  # start, end, replacement


class EditedText:
    def __init__(self, text: str) -> None:
        self.text = text
        # For each round of edits: where its replacements start and end, and the spans that they replaced.
        self._rounds: list[tuple[list[int], list[tuple[int, int, int]]]] = []

    def substitute(self, pattern: re.Pattern[str], replace: str | Callable[[re.Match[str]], str]) -> None:
        self.edit(
            (*match.span(), replace if isinstance(replace, str) else replace(match))
            for match in pattern.finditer(self.text)
        )

    def edit(self, edits: Iterable[Edit]) -> None:
        """Apply edits, which come in order and do not overlap."""
        parts: list[str] = []
        starts: list[int] = []
        sources: list[tuple[int, int, int]] = []
        copied = shift = 0
        for start, end, replacement in edits:
            parts += self.text[copied:start], replacement
            copied = end
            if not len(replacement) == end - start == 1:
                starts.append(start + shift)
                shift += len(replacement) - (end - start)
                sources.append((end + shift, start, end))
        self.text = "".join([*parts, self.text[copied:]])
        if starts:
            self._rounds.append((starts, sources))

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span that is not empty lay before any edit."""
        for starts, sources in reversed(self._rounds):
            start, end = _source(start, starts, sources)[0], _source(end - 1, starts, sources)[1]
        return start, end


def _source(position: int, starts: list[int], sources: list[tuple[int, int, int]]) -> tuple[int, int]:
    if index := bisect_right(starts, position):
        end, source_start, source_end = sources[index - 1]
        if position < end:
            return source_start, source_end
        position += source_end - end
    return position, position + 1
