"""From files, folders and standard input to documents, one at a time."""

import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

from classla_coref.document import Document
from classla_coref.errors import CorefError, FormatError
from classla_coref.formats import decoding, registry
from classla_coref.formats.base import MAX_CHARACTERS, Chunk

STANDARD_INPUT = "-"
_BAD_BYTE = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class Record:
    """One document of the input, not yet parsed. It can go to another process, and its faults are its own."""

    format: str
    chunk: Chunk
    default_id: str
    encoding: str = "utf-8"
    error: CorefError | None = None  # what stopped the reading of its file

    @property
    def path(self) -> str:
        return self.chunk.path

    @property
    def size(self) -> int:
        return len(self.chunk.text)

    @property
    def name(self) -> str:
        file = "standard input" if self.path == STANDARD_INPUT else self.path
        if self.error or registry.FORMATS[self.format].one_document:
            return file
        return f"{file}, line {self.chunk.line}" + (f" ({self.chunk.id})" if self.chunk.id else "")

    def read(self) -> Document:
        try:
            document = self._parse()
        except CorefError as error:
            if self.path:
                file = "standard input" if self.path == STANDARD_INPUT else self.path
                error.args = (file + (f" ({self.chunk.id})" if self.chunk.id else "") + f": {error}",)
            raise
        document.id = document.id or self.default_id
        return document

    def _parse(self) -> Document:
        if self.error:
            raise type(self.error)(str(self.error))
        chunk, parse = self.chunk, registry.FORMATS[self.format].parse
        assert parse is not None
        try:
            chunk.text.encode()
        except UnicodeEncodeError as error:
            raise decoding.undecodable(self.encoding, chunk.line + chunk.text.count("\n", 0, error.start)) from None
        if chunk.text.count("\0", 0, 200) * 4 > min(len(chunk.text), 200) > 3:
            raise FormatError("this is not text, or is UTF-16 without a byte order mark: give --encoding utf-16-le")
        return parse(chunk)


def read_path(path: str | Path, format: str | None = None, encoding: str | None = None) -> Iterator[Document]:
    """The documents of a file, which may be compressed, of a folder, or of standard input as "-"."""
    return (record.read() for record in records(path, format, encoding))


def read_string(text: str, format: str) -> Iterator[Document]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
    return (record.read() for record in _cut(lines, registry.get(format, "read").name, "document"))


def records(path: str | Path, format: str | None = None, encoding: str | None = None) -> Iterator[Record]:
    """Like `read_path`, but a bad document or file raises only when its own record is read."""
    if format:
        registry.get(format, "read")
    if encoding:
        decoding.decode(b"", encoding)
    root = Path(path)
    for file in input_files(path, format):
        stem = "stdin" if str(file) == STANDARD_INPUT else registry.split_name(file)[0]
        if file != root:
            stem = (file.parent.relative_to(root) / stem).as_posix()
        stem = _BAD_BYTE.sub("\ufffd", stem)
        try:
            name = format or registry.format_of(file)
            with _opened(file, encoding) as stream:
                for record in _cut(_lines(stream), name, stem):
                    record.chunk.path, record.encoding = str(file), stream.encoding
                    yield record
        except (CorefError, OSError, EOFError, UnicodeError, lzma.LZMAError, zlib.error) as error:
            cause = error if isinstance(error, CorefError) else CorefError(getattr(error, "strerror", 0) or str(error))
            yield Record(format or "text", Chunk("", path=str(file)), stem, error=cause)


def input_files(path: str | Path, format: str | None = None) -> list[Path]:
    """The file itself or, in order of name, the files in and under a folder that have a format's extension."""
    root = Path(path)
    if str(path) == STANDARD_INPUT or not root.is_dir():
        return [root]
    formats = [registry.get(name, "read") for name in ([format] if format else registry.names("read"))]
    extensions = {extension for each in formats for extension in (each.extension, *each.also)}
    visible = [
        file
        for file in sorted(root.rglob("*"))
        if not any(part.startswith((".", "__MACOSX")) for part in file.relative_to(root).parts)
        and not file.name.endswith((".entities.tsv", ".triples.tsv"))
        and not file.is_dir()
    ]
    files = [file for file in visible if registry.split_name(file)[1] in extensions] or (visible if format else [])
    if not files:
        raise CorefError(f"{path}: no files ending in {' '.join(sorted(extensions))}; for others, give --from")
    return files


def _cut(lines: Iterable[str], name: str, stem: str) -> Iterator[Record]:
    format = registry.FORMATS[name]
    for number, chunk in enumerate(format.split(lines), 1):
        yield Record(name, chunk, stem if format.one_document else f"{stem}-{number}")


def _lines(stream: io.TextIOWrapper) -> Iterator[str]:
    line = stream.readline(MAX_CHARACTERS + 1).removeprefix("\ufeff")
    while line:
        yield line
        line = stream.readline(MAX_CHARACTERS + 1)


@contextmanager
def _opened(file: Path, encoding: str | None) -> Iterator[io.TextIOWrapper]:
    with ExitStack() as stack:
        if str(file) == STANDARD_INPUT:
            binary = sys.stdin.buffer
        else:
            opener = {".gz": gzip.GzipFile, ".xz": lzma.LZMAFile}.get(file.suffix.lower(), open)
            binary = cast(BinaryIO, stack.enter_context(opener(file, "rb")))
        yield decoding.text_stream(binary, encoding)
