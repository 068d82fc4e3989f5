"""A page has no threads, so long work is done a slice at a time, between frames."""

from collections import deque
from concurrent.futures import Future
from time import monotonic
from typing import Any, TypeVar

from farmtale_core.storage.resumable import Steps

T = TypeVar("T")
SLICE_SECONDS = 0.012


class BetweenFrames:
    def __init__(self) -> None:
        self._jobs: deque[tuple[Steps[Any], Future[Any]]] = deque()

    def __call__(self, work: Steps[T], patience_seconds: float = 0) -> Future[T]:
        """The latest comes first, since that is what the player is looking at."""
        self._jobs.appendleft((work, outcome := Future[T]()))
        self.work(patience_seconds)
        return outcome

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def work(self, seconds: float = SLICE_SECONDS) -> None:
        until = monotonic() + seconds
        while self._jobs and monotonic() < until:
            steps, outcome = self._jobs[0]
            try:
                steps.close() if outcome.cancelled() else next(steps)
            except StopIteration as end:
                outcome.set_result(end.value)
            except Exception as error:  # it is raised again where the result is taken
                outcome.set_exception(error)
            if outcome.done():
                self._jobs.popleft()
