"""`classla-coref convert`"""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from classla_coref import formats
from classla_coref.cli import options
from classla_coref.console import report, track
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.formats import chains, conllu
from classla_coref.formats.output import atomic_files, distinct_stem, refuse_overwrite, write_stream
from classla_coref.formats.registry import split_name


def convert(
    file: Annotated[str, Argument(help="A file, a folder of files, or - for standard input.")],
    target: Annotated[str, Option("--to", metavar="FORMAT", help=f"One of {', '.join(formats.names('write'))}.")],
    source: options.From = None,
    output: options.Output = None,
    encoding: options.Encoding = None,
) -> None:
    """Write annotated documents in another format, and say what it could not hold."""
    format = formats.get(target, "write")
    inputs = formats.input_files(file, source)
    dropped: set[str] = set()

    def checked(document: Document) -> Document:
        if not document.sentences and document.text.strip() and target != "json":
            raise CorefError(f"{document.id} is only text, with no words or chains to convert; use `resolve`")
        dropped.update(format.dropped(document))
        return document

    documents: Iterable[Document] = map(checked, formats.read_path(file, source, encoding))
    if len(inputs) > 1 and target == "conllu":
        documents = conllu.distinct_ids(documents)
    if output or not sys.stdout.isatty():
        documents = track(documents, "Converting")

    if output and format.one_document and (output.is_dir() or not output.suffix):
        _write_folder(documents, format, output, inputs)
    elif output and format.write_files:
        _write_project(iter(documents), format, output, inputs)
    else:
        if output and output.is_dir():
            output /= (split_name(Path(file).resolve())[0] if file != "-" else "stdin") + format.extension
        if output:
            refuse_overwrite(output, inputs)
        write_stream(_rendered(documents, format, colour=not output and chains.wants_colour()), output)
    if dropped:
        report(formats.dropped_line(target, dropped))


def _rendered(documents: Iterable[Document], format: formats.Format, colour: bool) -> Iterator[str]:
    if format.one_document:
        yield formats.write_string(documents, format.name)
        return
    yield format.header
    for number, document in enumerate(documents, 1):
        yield chains.render(document, number, colour) if format is chains.FORMAT else format.render(document, number)


def _write_folder(documents: Iterable[Document], format: formats.Format, folder: Path, inputs: list[Path]) -> None:
    taken: dict[str, int] = {}
    with atomic_files(folder, inputs) as add:
        for document in documents:
            add(format.files(document, distinct_stem(document.id, taken)))


def _write_project(documents: Iterator[Document], format: formats.Format, output: Path, inputs: list[Path]) -> None:
    """`-o name.mmax` names one document's main file, and the others go beside it; any other name is a folder's."""
    first = list(islice(documents, 2))
    if len(first) == 1 and output.suffix == format.extension:
        with atomic_files(output.parent, inputs) as add:
            add(format.files(first[0], output.stem))
    else:
        _write_folder(chain(first, documents), format, output, inputs)
