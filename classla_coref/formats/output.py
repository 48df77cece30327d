"""Writing files: whole or not at all, and never over an input."""

import gzip
import hashlib
import lzma
import os
import re
import sys
import tempfile
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, cast

from classla_coref.errors import CorefError

_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*$]|^[. ]|[. ]$')


@contextmanager
def atomic(path: Path) -> Iterator[BinaryIO]:
    """A file that appears only if the block ends well. A name that ends in .gz or .xz is compressed."""
    if path.is_dir():
        raise CorefError(f"{path} is a folder; name a file")
    if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
        with path.open("wb") as device:
            yield device
        return
    suffix, path = path.suffix.lower(), path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with unfinished.open("xb") as file:
            if path.exists():
                unfinished.chmod(path.stat().st_mode & 0o777)
            if suffix in (".gz", ".xz"):
                # No name or time in the header, so that the same documents give the same bytes.
                with gzip.GzipFile("", "wb", 6, file, 0) if suffix == ".gz" else lzma.LZMAFile(file, "wb") as packed:
                    yield cast(BinaryIO, packed)
            else:
                yield file
        os.replace(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def refuse_overwrite(output: Path, inputs: Iterable[str | Path]) -> None:
    """Raise if the output is one of the inputs, under whatever name or link."""
    if output.is_file() and any(Path(path).is_file() and output.samefile(path) for path in inputs):
        raise CorefError(f"{output} is an input and would be overwritten; choose another -o")


def file_stem(document_id: str) -> str:
    """A name for the document's file that stays in its folder, on any system."""
    stem = _UNSAFE_IN_NAMES.sub("_", document_id) or "document"
    if len(stem.encode()) > 200:
        return f"{stem[:40]}-{hashlib.sha256(stem.encode()).hexdigest()[:12]}"
    return stem


def distinct_stem(document_id: str, taken: dict[str, int]) -> str:
    """`file_stem`, numbered where an earlier document took it. `taken` starts empty and is kept up to date."""
    base = stem = file_stem(document_id)
    while stem.casefold() in taken:
        taken[base.casefold()] += 1
        stem = f"{base}-{taken[base.casefold()]}"
    taken[stem.casefold()] = 1
    return stem


class Shared(str):
    """The content of a file that all documents in a folder share, and that may be another project's."""


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, content in files.items():
        path = folder / name
        if isinstance(content, Shared) and path.exists():
            _refuse_other_project(path, content.encode())
        else:
            with atomic(path) as file:
                file.write(content.encode())


@contextmanager
def atomic_files(folder: Path, inputs: Iterable[Path]) -> Iterator[Callable[[dict[str, str]], None]]:
    """Give a function that takes files for the folder. They appear only if the block ends well."""
    if folder.exists() and not folder.is_dir():
        raise CorefError(f"{folder} is a file; name a folder")
    protected = {_identity(path) for path in inputs if path.is_file()}
    staged: dict[str, Path] = {}

    def add(files: dict[str, str]) -> None:
        for name, content in files.items():
            path = folder / name
            if path.is_file() and _identity(path) in protected:
                refuse_overwrite(path, [path])
            if isinstance(content, Shared) and path.exists():
                _refuse_other_project(path, content.encode())
            elif name not in staged:
                staged[name] = Path(stage, str(len(staged)))
                staged[name].write_bytes(content.encode())

    nearest = next(path for path in (folder, *folder.resolve().parents) if path.is_dir())
    with tempfile.TemporaryDirectory(prefix=".", suffix=".part", dir=nearest) as stage:
        yield add
        folder.mkdir(parents=True, exist_ok=True)
        for name, file in staged.items():
            (folder / name).parent.mkdir(exist_ok=True)
            os.replace(file, folder / name)


def write_stream(pieces: Iterable[str], output: Path | None) -> None:
    """To a file or, without one, to standard output; in UTF-8 whatever the locale."""
    sys.stdout.flush()
    with atomic(output) if output else nullcontext(sys.stdout.buffer) as file:
        for piece in pieces:
            file.write(piece.encode())
        file.flush()


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _refuse_other_project(path: Path, content: bytes) -> None:
    if path.read_bytes() != content:
        raise CorefError(f"{path} belongs to another project and would be overwritten; choose another -o")
