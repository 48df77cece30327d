"""Threads that put the waiting requests through the annotator together, away from the event loop."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from classla_coref.annotator import Annotator
from classla_coref.batching import BATCH_CHARACTERS
from classla_coref.document import Document

# Clients that were answered together come back together, a moment apart. A lone client never waits for this.
GATHER_SECONDS = 0.03


@dataclass
class Job:
    size: int
    read: Callable[[], list[Document]]  # gives fresh documents each time
    write: Callable[[list[Document]], Any]
    answer: Future[Any] = field(default_factory=Future)


class Lane:
    def __init__(self, annotator: Annotator) -> None:
        self.annotator = annotator
        self._waiting: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._expected = 1
        threading.Thread(target=self._work, name="classla-coref lane", daemon=True).start()

    def submit(self, job: Job) -> Future[Any]:
        self._waiting.put(job)
        return job.answer

    def _work(self) -> None:
        while True:
            self._run(self._gather())

    def _gather(self) -> list[Job]:
        jobs = [self._waiting.get()]
        size = jobs[0].size
        deadline = time.monotonic() + GATHER_SECONDS
        while size < BATCH_CHARACTERS:
            patience = max(deadline - time.monotonic(), 0) if len(jobs) < self._expected else 0
            try:
                jobs.append(self._waiting.get(timeout=patience))
            except queue.Empty:
                break
            size += jobs[-1].size
        return [job for job in jobs if job.answer.set_running_or_notify_cancel()]

    def _run(self, jobs: list[Job]) -> None:
        read = []
        for job in jobs:
            try:
                read.append((job, job.read()))
            except Exception as error:
                job.answer.set_exception(error)
        try:
            resolved = list(self.annotator.annotate(document for _, documents in read for document in documents))
        except Exception as error:
            if len(read) == 1:
                read[0][0].answer.set_exception(error)
            else:
                for job, _ in read:  # one by one, so that only the request at fault fails
                    self._run([job])
            return
        self._expected = len(jobs) + self._waiting.qsize()
        start = 0
        for job, documents in read:
            try:
                job.answer.set_result(job.write(resolved[start : start + len(documents)]))
            except Exception as error:
                job.answer.set_exception(error)
            start += len(documents)
