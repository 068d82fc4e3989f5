"""Saves are files in memory, as if on a disk. `store.js` keeps those in the browser."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from farmtale_core.storage.saves.medium import Lock, Medium


class _Lock(NamedTuple):
    release: Callable[[], None]


class BrowserStorage(Medium):
    def __init__(
        self, keep_now: Callable[[], None], open_store: Callable[[], None] | None = None
    ) -> None:
        """With `open_store`, the store is shut until that is called and `note_opened` answers."""
        self._keep_now, self._open_store = keep_now, open_store
        self._once_open: list[Callable[[], object]] = []
        self._trouble: str | None = None
        self._locked: set[Path] = set()
        self._writers: list[Callable[[], None]] = []
        self._waiting: deque[Callable[[], None]] = deque()

    def lock(self, file: Path) -> Lock | None:
        """Against this tab alone, since the store takes the writes of only one."""
        if file in self._locked:
            return None
        self._locked.add(file)
        return _Lock(partial(self._locked.discard, file))

    def repeat(self, seconds: float, work: Callable[[], None]) -> Callable[[], None]:
        """The page sets the pace, so that it can store what was written straight afterwards."""
        self._writers.append(work)
        return partial(self._writers.remove, work)

    def do_together(self, work: Callable[[Path], None], paths: list[Path]) -> None:
        for path in paths:
            work(path)

    @property
    def trouble(self) -> str | None:
        return self._trouble

    def when_kept(self, then: Callable[[], None]) -> None:
        if self.is_open:
            self._waiting.append(then)
            self._keep_now()

    @property
    def is_awaited(self) -> bool:
        """Somebody will hear how the storing went, and tell the player."""
        return bool(self._waiting)

    @property
    def is_open(self) -> bool:
        return self._open_store is None

    def when_open(self, then: Callable[[], object]) -> None:
        if not self._open_store:
            then()
            return
        if not self._once_open:
            self._open_store()
        if then not in self._once_open:
            self._once_open.append(then)

    def note_opened(self) -> None:
        wishes, self._once_open, self._open_store = self._once_open, [], None
        for then in wishes:
            then()

    def write(self) -> None:
        for work in self._writers:
            work()

    def note_kept(self, trouble: str | None, asked: bool) -> None:
        self._trouble = trouble
        if asked:
            self._waiting.popleft()()
