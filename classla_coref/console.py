"""Messages and progress bars. They go to standard error, so that standard output holds only results."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager

lazy from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn


def report(message: str) -> None:
    """Print one line, whatever line breaks or terminal escapes a file's name or content brought into it."""
    print("".join(char if char.isprintable() else " " for char in message), file=sys.stderr)


@contextmanager
def progress(description: str, total: int | None = None, *, show: bool = True) -> Iterator[Callable[[int], None]]:
    """Give a function that advances a bar. The bar is drawn only on a terminal, and erased at the end."""
    if not (show and sys.stderr.isatty()):
        yield lambda _steps: None
        return

    columns = *Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total)
        yield lambda steps: bar.advance(task, steps)


def track[T](items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Iterate with a progress bar."""
    with progress(description, len(items) if isinstance(items, Sized) else total) as advance:
        for item in items:
            yield item
            advance(1)
