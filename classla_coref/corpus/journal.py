"""The finished batches of a run, kept until it ends. A run that was killed reads them instead of working again."""

import hashlib
import json
import shutil
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO
lazy import fcntl

from classla_coref.corpus.work import Result, Task
from classla_coref.errors import CorefError


def batch_key(job_identity: str, tasks: list[Task]) -> str:
    """Covers all that the results depend on, so that nothing stale is ever taken."""
    return hashlib.sha256(repr((job_identity, tasks)).encode(errors="replace")).hexdigest()


class Journal:
    """A line for each batch: its key, then its results. Without a folder, it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._file: BinaryIO | None = None
        self._places: dict[bytes, int] = {}

    def __enter__(self) -> Journal:
        if self._folder:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file = file = (self._folder / "journal").open("a+b")
            _lock(file)
            file.seek(0)
            end = 0
            for line in file:
                if line.endswith(b"\n"):  # a kill may have cut the last one short
                    self._places[line[:64]], end = end, end + len(line)
            file.truncate(end)
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._file and self._folder:
            is_empty = self._file.seek(0, 2) == 0
            self._file.close()
            if error is None or is_empty:
                shutil.rmtree(self._folder)

    def recall(self, key: str) -> list[Result] | None:
        if self._file and (place := self._places.get(key.encode())) is not None:
            self._file.seek(place)
            with suppress(ValueError):
                return [Result(**fields) for fields in json.loads(self._file.readline()[64:])]
        return None

    def keep(self, key: str, results: list[Result]) -> None:
        if self._file and key.encode() not in self._places:
            self._file.write(f"{key}{json.dumps([asdict(result) for result in results])}\n".encode())
            self._file.flush()


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise CorefError("another run is writing the same output; wait for it, or choose another -o") from None
