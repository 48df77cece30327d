"""Python's cycle collector would spend a fifth of a run scanning the words of live documents."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_garbage_less_often() -> None:
    """For our own processes only."""
    gc.set_threshold(20_000)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Of several threads, the one that paused it starts it again, so that it is never off for good."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
