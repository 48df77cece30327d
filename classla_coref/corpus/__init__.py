"""Any number of documents from files to files: streaming, in order, on any workers, and resuming after a kill."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack

from classla_coref.batching import batches
from classla_coref.corpus.journal import Journal, batch_key
from classla_coref.corpus.plan import Plan
from classla_coref.corpus.work import Job, Result, Task, work
from classla_coref.corpus.workers import Workers, in_order
from classla_coref.corpus.writing import Writer

__all__ = ["Job", "Plan", "Result", "Workers", "run"]

# Batches depend on the input alone, so that the output depends on neither the workers nor an interruption.
BATCH_CHARACTERS = 40_000
BATCH_DOCUMENTS = 100


def run(plan: Plan, job: Job, workers: Workers) -> Iterator[Result]:
    """Write the outputs, and give each document's result on the way."""
    with ExitStack() as stack:
        journal = stack.enter_context(Journal(plan.scratch))
        writer = stack.enter_context(Writer(plan))
        stack.enter_context(workers)
        identity = job.identity()

        def start(tasks: list[Task]) -> tuple[tuple[str, list[Task]], Future[list[Result]] | list[Result]]:
            key = batch_key(identity, tasks)
            return (key, tasks), journal.recall(key) or workers.submit(work, job, tasks)

        started = map(start, batches(plan.tasks(), Task.size, BATCH_CHARACTERS, BATCH_DOCUMENTS))
        for (key, tasks), results in in_order(started, workers):
            journal.keep(key, results)
            for task, result in zip(tasks, results, strict=True):
                writer.write(task, result)
                yield result
