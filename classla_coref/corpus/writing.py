"""Results to their files, each of which appears whole or not at all."""

import filecmp
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from classla_coref import formats
from classla_coref.corpus.plan import Plan
from classla_coref.corpus.work import Result, Task
from classla_coref.formats.output import atomic

_SENTENCE_ID = re.compile(r"^# *sent_id *= *(.*)$", re.MULTILINE)


class Writer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._open_file = ExitStack()
        self._file: BinaryIO | None = None
        self._name: str | None = None
        self._is_unused = True
        self._page: list[str] = []
        is_merged = plan.format.name == "conllu" and len(plan.files) > 1 and not plan.is_folder
        self._sentence_ids: set[str] | None = set() if is_merged else None

    def __enter__(self) -> Writer:
        return self

    def __exit__(self, error: type[BaseException] | None, value: BaseException | None, traceback: object) -> None:
        if error:
            self._open_file.__exit__(error, value, None)
            return
        with self._open_file:
            if self._page:
                page = formats.write_string(formats.read_string("".join(self._page), "json"), "html")
                self._file_for("").write(page.encode())
            elif self._is_unused and not self._plan.is_folder:
                self._file_for("")  # an input without documents gives an output without any

    def write(self, task: Task, result: Result) -> None:
        self._is_unused = False
        output = self._plan.output
        if result.error:
            return
        if self._plan.is_page:
            self._page.append(result.text)
        elif task.own_files and output:
            folder = (output / task.name).parent if self._plan.is_folder else output.parent
            for name, content in result.files.items():
                with self._whole(folder / name) as file:
                    file.write(content.encode())
        else:
            file = self._file_for(task.name)
            file.write(self._with_distinct_ids(result.text, task.number).encode())
            if output is None:
                file.flush()

    def _file_for(self, name: str) -> BinaryIO:
        if self._file is None or name != self._name:
            self._open_file.close()
            output, format = self._plan.output, self._plan.format
            if output is None:
                self._file = sys.stdout.buffer
            else:
                path = output / f"{name}{format.extension}" if self._plan.is_folder else output
                self._file = self._open_file.enter_context(self._whole(path))
            self._name = name
            self._file.write(format.header.encode())
        return self._file

    @contextmanager
    def _whole(self, path: Path) -> Iterator[BinaryIO]:
        """Written in the run's own folder first, so that a kill leaves nothing half done among the outputs."""
        self._plan.protect_inputs(path)
        scratch = self._plan.scratch
        staged = scratch / f"output{path.suffix}" if scratch else path
        with atomic(staged) as file:
            yield file
        if not scratch:
            return
        path = path.resolve()
        if path.exists():
            filecmp.clear_cache()
            if filecmp.cmp(staged, path, shallow=False):  # an earlier run finished it
                return
            shutil.copymode(path, staged)
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.replace(path)

    def _with_distinct_ids(self, conllu: str, number: int) -> str:
        """A sentence's id need be unique only in the file that it came from."""
        seen = self._sentence_ids
        if seen is None:
            return conllu

        def rename(line: re.Match[str]) -> str:
            is_taken = line[1] in seen
            seen.add(line[1])
            return f"# sent_id = d{number}-{line[1]}" if is_taken else line[0]

        return _SENTENCE_ID.sub(rename, conllu)
