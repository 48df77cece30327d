"""What a worker does with a batch, be it this process, a child or a node of a cluster: read, resolve and render."""

import threading
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from classla_coref import formats
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.formats import chains
from classla_coref.version import VERSION
lazy from classla_coref.annotator import Annotator

MARKUP_FACTOR = 8  # about how much larger a file of tokens is than its text
_LOADING = threading.Lock()


@dataclass(frozen=True)
class Job:
    options: tuple[tuple[str, Any], ...]  # the Annotator's keywords
    colour: bool = False

    def identity(self) -> str:
        """Changes with the options, the release, and the files that the options name."""
        paths = [Path(value) for _, value in self.options if isinstance(value, str) and Path(value).is_absolute()]
        files = [file for path in paths for file in sorted([path, *path.glob("*")]) if file.is_file()]
        return repr((VERSION, self, [file.stat().st_mtime_ns for file in files]))


@dataclass(slots=True)
class Task:
    record: formats.Record
    format: str  # to render it in
    name: str  # of its output within the folder, without the extension
    number: int  # its place in that output, from 1
    own_files: bool = False  # it shares no file with other documents

    def size(self) -> int:
        return self.record.size // (1 if self.record.format in ("text", "json") else MARKUP_FACTOR)


@dataclass(slots=True)
class Result:
    text: str = ""
    files: dict[str, str] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    error: str | None = None  # names the document


def work(job: Job, tasks: list[Task]) -> list[Result]:
    """A fault of one document is its result; a fault of the options or the models is raised."""
    read = [_read(task) for task in tasks]
    documents = [document for document in read if isinstance(document, Document)]
    if not documents:
        return [item for item in read if isinstance(item, Result)]
    with _LOADING:
        annotator = _annotator(job.options, job.identity())
    if any(map(annotator.needs_parser, documents)):
        annotator.load_parser()
    try:
        list(annotator.annotate(documents))
        return [
            _render(item, task, job) if isinstance(item, Document) else item
            for item, task in zip(read, tasks, strict=True)
        ]
    except Exception as error:
        if len(tasks) > 1:
            return [result for task in tasks for result in work(job, [task])]
        return [Result(error=f"{tasks[0].record.name}: {_cause(error)}")]


@lru_cache(maxsize=1)
def _annotator(options: tuple[tuple[str, Any], ...], _identity: str) -> Annotator:
    """A cluster's worker outlives a run, and the next may bring a model that was trained anew."""
    return Annotator(**dict(options))


def _read(task: Task) -> Document | Result:
    try:
        return task.record.read()
    except CorefError as error:
        return Result(error=str(error))
    except Exception as error:
        return Result(error=f"{task.record.name}: {_cause(error)}")


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, CorefError) else f"{type(error).__name__} {error}"


def _render(document: Document, task: Task, job: Job) -> Result:
    format = formats.FORMATS[task.format]
    result = Result(dropped=sorted(format.dropped(document)))
    if task.own_files:
        result.files = format.files(document, Path(task.name).name)
    elif job.colour and format is chains.FORMAT:
        result.text = chains.render(document, task.number, colour=True)
    else:
        result.text = format.render(document, task.number)
    return result
