from collections.abc import Callable, Iterable, Iterator

# About 10,000 words: enough to fill the parser's batches with sentences of one length.
BATCH_CHARACTERS = 60_000
BATCH_DOCUMENTS = 500


def batches[T](
    items: Iterable[T], size: Callable[[T], int], capacity: int = BATCH_CHARACTERS, most: int = BATCH_DOCUMENTS
) -> Iterator[list[T]]:
    """Group items lazily and in order; a group closes when its sizes reach the capacity or it has `most` items."""
    batch: list[T] = []
    filled = 0
    for item in items:
        batch.append(item)
        filled += size(item)
        if filled >= capacity or len(batch) == most:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
