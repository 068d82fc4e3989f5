"""Sharing trials among processes or a Dask cluster. A run's result never depends on where it ran.

Only a few trials are out at a time, so memory does not grow with the size of a job.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

from farmtale_core import BadInput
from farmtale_sim.lab.setup import Trial, run_trial
from farmtale_sim.lab.subject import Run
from farmtale_sim.parallel.pool import DIED, OUT_PER_WORKER, Pool, by_number
from farmtale_sim.terminal.extras import require

K = TypeVar("K")
T = TypeVar("T")
Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]
_CONNECT_SECONDS = 10
_DIED = Run(error=DIED)


def _no_progress(things: Iterable[T], label: str, total: int) -> Iterable[T]:
    return things


class Workers:
    """Use it in a `with` block. `count=0` runs everything in this process, as a debugger needs."""

    def __init__(
        self,
        count: int | None = None,
        cluster: str | None = None,
        failure_logs: Path | None = None,
        progress: Progress = _no_progress,
    ) -> None:
        if cluster is not None:
            require("--cluster", "distributed", extra="cluster")
        self.count = (os.cpu_count() or 1) if count is None else count
        self.cluster, self.failure_logs, self.progress = cluster, failure_logs, progress
        self._pool = Pool(self.count, run_trial, lambda trial: _DIED)
        self._client: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()
        if self._client:
            self._client.close()
            self._client = None

    def overall_progress(self, things: Iterable[T], label: str, total: int) -> Iterator[T]:
        """For steps that have bars of their own, which are hidden meanwhile."""
        shown, self.progress = self.progress, _no_progress
        try:
            yield from shown(things, label, total)
        finally:
            self.progress = shown

    def as_finished(self, trials: Iterable[tuple[K, Trial]]) -> Iterator[tuple[K, Run]]:
        if self.cluster is not None:
            return self._on_cluster(iter(trials))
        if self.count:
            return self._pool.as_finished(iter(trials))
        return ((key, run_trial(trial)) for key, trial in trials)

    def in_order(self, trials: Iterable[Trial]) -> Iterator[Run]:
        return by_number(self.as_finished(enumerate(trials)))

    def _on_cluster(self, trials: Iterator[tuple[K, Trial]]) -> Iterator[tuple[K, Run]]:
        import distributed

        try:
            self._client = self._client or distributed.Client(
                self.cluster, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise BadInput(f"no Dask scheduler answers there: {error}").at("--cluster") from None
        client, keys = self._client, dict[Any, K]()
        room = OUT_PER_WORKER * max(1, sum(client.nthreads().values()))
        finished = distributed.as_completed(loop=client.loop)
        while True:
            for key, trial in islice(trials, room - len(keys)):
                future = client.submit(run_trial, trial, pure=False)
                keys[future] = key
                finished.add(future)
            if not keys:
                return
            future = next(finished)
            try:
                run = future.result()
            except distributed.KilledWorker:
                run = _DIED
            yield keys.pop(future), run
