"""Long work that can be put down and taken up again, for a browser, which has no threads."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]
"""It yields wherever it may be put down, and returns its result."""


def finished(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
