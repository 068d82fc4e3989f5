"""Doing one kind of work on many lines before the next kind.

Replay parses a line, plays it, writes it out and compares it. All but the playing take half as long
when done a batch at a time, since each one's code and tables then stay in the processor's caches.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
BATCH_LINES = 1000


def batches(items: Iterator[T], sizes: Iterable[int]) -> Iterator[list[T]]:
    """An error comes after the items before it, as it would if they were taken one by one."""
    for size in sizes:
        batch: list[T] = []
        try:
            for item in islice(items, size):
                batch.append(item)
        except Exception:
            yield batch
            raise
        if not batch:
            return
        yield batch
