"""The speed of every format, `score`, `resolved_text`, `triples` and `html`, on one document and on ten times its size.

    python benchmarks/interfaces.py DATA [--words 2000] [--repeats 5]

The documents are hr/unlabelled.conllu run together and resolved by `svm`. A time is the least CPU time of the repeats.
The exit status is 1 where ten times the words take over fifteen times as long.
"""

import argparse
import gc
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import classla_coref
from classla_coref import evaluation, formats
from classla_coref.document import Document, Sentence
from classla_coref.formats.output import write_files
from classla_coref.resolver import Resolver

MOST_GROWTH = 15


def long_document(sentences: list[Sentence], words: int) -> Document:
    document = Document(id="long")
    for index, sentence in enumerate(cycle(sentences)):
        if words <= 0:
            break
        copies = [replace(word, sentence=index, misc=dict(word.misc)) for word in sentence.words]
        document.sentences.append(Sentence(copies))
        words -= len(copies)
    document.build_text()
    return document


def jobs(document: Document, folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    # Another threshold gives a response that differs as real ones do.
    response = replace(document, entities=Resolver(min_score=0.7).resolve(document))
    Resolver().annotate(document)
    for name, format in formats.FORMATS.items():
        if format.readable and format.writable:
            write_files(folder / name, format.files(document, "long"))
            yield f"write {name}", lambda format=format: (format.dropped(document), format.files(document, "long"))
            yield f"read {name}", lambda name=name: list(formats.read_path(folder / name))
    (folder / "long.txt").write_text(document.text, encoding="utf-8")
    yield "read text", lambda: list(formats.read_path(folder / "long.txt"))
    yield "write chains", lambda: formats.write_string([document], "chains")
    yield "score", lambda: evaluation.score([document], [response])
    yield "score --errors", lambda: evaluation.mistakes(evaluation.align(document, response))
    yield "resolved_text", lambda: classla_coref.resolved_text(document)
    yield "triples", lambda: classla_coref.triples(document)
    yield "html", lambda: classla_coref.html(document)


def seconds(job: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        # Otherwise each job would pay for the collector's walks over the loaded model.
        gc.freeze()
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()

    sentences = [s for d in formats.read_path(arguments.data / "hr" / "unlabelled.conllu") for s in d.sentences]
    speeds: dict[str, list[float]] = {}
    for words in arguments.words, 10 * arguments.words:
        document = long_document(sentences, words)
        count = sum(1 for _ in document.words())
        with tempfile.TemporaryDirectory() as folder:
            for name, job in jobs(document, Path(folder)):
                speeds.setdefault(name, []).append(count / seconds(job, arguments.repeats))

    print(f"{'words/s at':18}{arguments.words:12,}{10 * arguments.words:12,}{'time grows':>12}")
    for name, (usual, tenfold) in speeds.items():
        print(f"{name:18}{usual:12,.0f}{tenfold:12,.0f}{10 * usual / tenfold:11.1f}x")
    return int(any(10 * usual / tenfold > MOST_GROWTH for usual, tenfold in speeds.values()))


if __name__ == "__main__":
    raise SystemExit(main())
