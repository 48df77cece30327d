"""Memory settings that suit documents: very many small objects, and batches that never have the same shape twice."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


def tune_own_process() -> None:
    """For the commands and their workers; a user's program keeps its own settings."""
    gc.set_threshold(20_000)  # by default, a fifth of a run goes to scanning the words of live documents
    # torch's CPU kernels would keep 1,024 shapes each, in hundreds of megabytes.
    for cache in "ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY":
        os.environ.setdefault(cache, "16")


@contextmanager
def collector_paused() -> Iterator[None]:
    """A full collection in a long document costs more than linear time.

    Of several threads, the one that paused it starts it again, so that it is never off for good.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
