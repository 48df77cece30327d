"""This process, local processes and a Dask cluster behind one interface."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

from classla_coref.errors import CorefError, require
from classla_coref.memory import tune_own_process

CLUSTER_TIMEOUT = 30  # seconds to wait for the scheduler, and for its first worker


class Workers(ExitStack):
    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        super().__init__()
        if scheduler and jobs > 1:
            raise CorefError("give --jobs or --scheduler, not both")
        self.count, self._scheduler = jobs, scheduler
        self._executor: Executor | None = None

    def __enter__(self) -> Workers:
        if self._scheduler:
            self._connect(self._scheduler)
        elif self.count > 1:
            # A forked child of a process that has used torch hangs.
            threads = max(_cores() // self.count, 1)
            pool = ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _start_child, (threads,))
            self.callback(pool.shutdown, cancel_futures=True)
            self.enter_context(_reporting_loss(BrokenExecutor))
            self._executor = pool
        return self

    @property
    def backlog(self) -> int:
        """How many batches may wait while the oldest is at work."""
        return 2 * self.count if self._executor else 0

    def submit[T](self, function: Callable[..., T], *arguments: Any) -> Future[T] | T:
        return self._executor.submit(function, *arguments) if self._executor else function(*arguments)

    def _connect(self, url: str) -> None:
        distributed = require("distributed", "cluster")
        try:
            client = self.enter_context(distributed.Client(url, timeout=CLUSTER_TIMEOUT, set_as_default=False))
            client.wait_for_workers(1, timeout=CLUSTER_TIMEOUT)
        except (OSError, ValueError, distributed.TimeoutError) as error:
            self.close()
            raise CorefError(f"no Dask scheduler with a worker answers at {url}: {error}") from error
        self.count = sum(client.nthreads().values())
        self._executor = client.get_executor(pure=False)
        self.enter_context(_reporting_loss(distributed.KilledWorker, CancelledError))


def in_order[Label, T](started: Iterable[tuple[Label, Future[T] | T]], workers: Workers) -> Iterator[tuple[Label, T]]:
    """The results in the order in which they were started. It starts no more than the workers' backlog ahead."""
    waiting: deque[tuple[Label, Future[T] | T]] = deque()

    def oldest() -> tuple[Label, T]:
        label, outcome = waiting.popleft()
        return label, outcome.result() if isinstance(outcome, Future) else outcome

    for item in started:
        waiting.append(item)
        if len(waiting) > workers.backlog:
            yield oldest()
    while waiting:
        yield oldest()


@contextmanager
def _reporting_loss(*errors: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise CorefError("a worker died, perhaps for lack of memory; run the same command again to go on") from error


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_child(threads: int) -> None:
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = str(threads)
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))  # without a traceback from each child
    tune_own_process()
    if multiprocessing.current_process().name.rpartition("-")[2] != "1":
        logging.getLogger("classla_coref").setLevel(logging.ERROR)  # one child's notices will do
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
