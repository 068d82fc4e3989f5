"""A list that is kept in a temporary file, so that its length costs no memory."""

import os
import pickle
from collections.abc import Iterator
from typing import IO, Generic, TypeVar

T = TypeVar("T")


class Spool(Generic[T]):
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._count = file, 0

    def append(self, value: T) -> None:
        self._file.seek(0, os.SEEK_END)
        pickle.dump(value, self._file)
        self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[T]:
        """One pass at a time."""
        self._file.seek(0)
        for _ in range(self._count):
            yield pickle.load(self._file)
