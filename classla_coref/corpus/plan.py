"""Which documents go to which file."""

import os
import stat
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from classla_coref import formats
from classla_coref.corpus.work import Task
from classla_coref.errors import CorefError
from classla_coref.formats.output import distinct_stem
from classla_coref.formats.registry import split_name

SCRATCH = ".classla-coref-unfinished"


class Plan:
    """The output is standard output, one file, or a folder with the inputs' own names and subfolders."""

    def __init__(
        self, inputs: list[str], output: str | None, source: str | None, target: str | None, encoding: str | None
    ) -> None:
        self.output = None if output in (None, "-") else Path(output or "")
        named = _format_named_by(self.output)
        self.format = formats.get(target or named or "chains", "write")
        self._source, self._encoding = source, encoding
        self.files = [pair for path in inputs for pair in self._list(path)]
        self._input_ids = {_identity(file) for file, _ in self.files} - {None}

        records = self._records()
        first = list(islice(records, 2))
        self._all_records = chain(first, records)
        is_several = len(inputs) > 1 or Path(inputs[0]).is_dir() or (self.format.one_document and len(first) > 1)
        self.is_folder = self.output is not None and (
            self.output.is_dir()
            or str(output).endswith(("/", os.sep))
            or (not named and not self.output.exists() and (is_several or self.format.write is None))
        )
        # The viewer puts several documents on one page, once it has them all.
        self.is_page = self.format.name == "html" and not self.is_folder
        if self.format.one_document and len(first) > 1 and not (self.is_folder or self.is_page):
            raise CorefError(
                f"{self.format.name} holds one document a file, and there are several; name a folder with -o"
            )
        if self.format.write is None and self.output is None:
            raise CorefError(f"{self.format.name} is written as several files; name a folder with -o")
        if self.output:
            names = [f"{folder / split_name(file)[0]}{self.format.extension}" for file, folder in self.files]
            for path in [self.output / name for name in names] if self.is_folder else [self.output]:
                self.protect_inputs(path)

    @property
    def scratch(self) -> Path | None:
        """A folder for what is unfinished; None where the output is a stream."""
        if self.output is None or (self.output.exists() and not (self.is_folder or self.output.is_file())):
            return None
        output = self.output.resolve()
        return output / SCRATCH if self.is_folder else output.with_name(f"{SCRATCH}-{output.name[-50:]}")

    @property
    def document_count(self) -> int | None:
        """Where it is known without reading."""
        is_text = all(self._source == "text" or split_name(file)[1] == ".txt" for file, _ in self.files)
        return len(self.files) if is_text else None

    def protect_inputs(self, path: Path) -> None:
        if _identity(path) in self._input_ids:
            raise CorefError(f"{path} is an input and would be overwritten; choose another -o")

    def tasks(self) -> Iterator[Task]:
        own_files = self.format.one_document and (self.is_folder or self.format.write is None)
        taken: dict[PurePosixPath, dict[str, int]] = {}
        name = split_name(self.output)[0] if self.output else ""
        number, previous = 0, None
        for index, record in self._all_records:
            if self.is_folder and (own_files or index != previous):
                file, folder = self.files[index]
                stem = "stdin" if str(file) == "-" else split_name(file)[0]
                if own_files and not formats.FORMATS[record.format].one_document:
                    stem = record.chunk.id or PurePosixPath(record.default_id).name
                name = str(folder / distinct_stem(stem, taken.setdefault(folder, {})))
                number, previous = 0, index
            number += 1
            yield Task(record, "json" if self.is_page else self.format.name, name, number, own_files)

    def _list(self, path: str) -> Iterator[tuple[Path, PurePosixPath]]:
        """Each file with its subfolder."""
        root = Path(path)
        if path == "-" or not root.is_dir():
            yield root, PurePosixPath()
            return
        output = self.output.resolve() if self.output else None
        if output == root.resolve():
            raise CorefError(f"{root} is the input folder, and outputs in it could overwrite inputs; choose another -o")
        for file in formats.input_files(root, self._source):
            # An earlier run's outputs, in a folder within the input, are not inputs.
            if not (output and root.resolve() in output.parents and output in file.resolve().parents):
                yield file, PurePosixPath(file.parent.relative_to(root).as_posix())

    def _records(self) -> Iterator[tuple[int, formats.Record]]:
        for index, (file, folder) in enumerate(self.files):
            for record in formats.records(file, self._source, self._encoding):
                record.default_id = str(folder / record.default_id)
                yield index, record


def _format_named_by(path: Path | None) -> str | None:
    name = "".join(split_name(path)) if path else ""
    writers = [formats.FORMATS[format] for format in formats.names("write")]
    matches = [
        (len(end), format.name) for format in writers for end in (format.extension, *format.also) if name.endswith(end)
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else "chains" if name.endswith(".txt") else None


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name and link of a regular file, standard input included."""
    try:
        status = os.fstat(0) if str(path) == "-" else path.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
