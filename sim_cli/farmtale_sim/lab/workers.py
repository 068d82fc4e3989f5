"""Sharing trials among processes or a Dask cluster. A run's result never depends on where it ran.

Only a few trials are out at a time, so memory does not grow with the size of a job.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

from farmtale_core import BadInput
from farmtale_sim.lab.extras import require
from farmtale_sim.lab.setup import Trial, run_trial
from farmtale_sim.lab.subject import Run

K = TypeVar("K")
Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]
_OUT_PER_WORKER = 2
_CONNECT_SECONDS = 10
_DIED = Run(error="its worker died each time that it was tried")


class Workers:
    """Use it in a `with` block. `count=0` runs everything in this process, as a debugger needs."""

    def __init__(
        self,
        count: int | None = None,
        cluster: str | None = None,
        failure_logs: Path | None = None,
        progress: Progress = lambda things, label, total: things,
    ) -> None:
        if cluster is not None:
            require("--cluster", "distributed", extra="cluster")
        self.count = (os.cpu_count() or 1) if count is None else count
        self.cluster, self.failure_logs, self.progress = cluster, failure_logs, progress
        self._pool: ProcessPoolExecutor | None = None
        self._client: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_pool()
        if self._client:
            self._client.close()
            self._client = None

    def as_finished(self, trials: Iterable[tuple[K, Trial]]) -> Iterator[tuple[K, Run]]:
        if self.cluster is not None:
            return self._on_cluster(iter(trials))
        if self.count:
            return self._in_pool(iter(trials))
        return ((key, run_trial(trial)) for key, trial in trials)

    def in_order(self, trials: Iterable[Trial]) -> Iterator[Run]:
        early, due = {}, 0
        for number, run in self.as_finished(enumerate(trials)):
            early[number] = run
            while due in early:
                yield early.pop(due)
                due += 1

    def _in_pool(self, trials: Iterator[tuple[K, Trial]]) -> Iterator[tuple[K, Run]]:
        out: dict[Future[Run], tuple[K, Trial]] = {}
        while True:
            for key, trial in islice(trials, self.count * _OUT_PER_WORKER - len(out)):
                out[self._submit(trial)] = key, trial
            if not out:
                return
            done = wait(out, return_when=FIRST_COMPLETED).done
            if any(isinstance(future.exception(), BrokenProcessPool) for future in done):
                done = wait(out).done
                self._stop_pool()
            for future in sorted(done, key=lambda future: future.exception() is not None):
                key, trial = out.pop(future)
                broken = isinstance(future.exception(), BrokenProcessPool)
                yield key, self._alone(trial) if broken else future.result()

    def _alone(self, trial: Trial) -> Run:
        """A dead worker takes the whole pool with it. Trying each by itself finds the culprit."""
        try:
            return self._submit(trial).result()
        except BrokenProcessPool:
            self._stop_pool()
            return _DIED

    def _submit(self, trial: Trial) -> Future[Run]:
        self._pool = self._pool or ProcessPoolExecutor(self.count, initializer=_start_worker)
        try:
            return self._pool.submit(run_trial, trial)
        except BrokenProcessPool as error:
            lost = Future[Run]()
            lost.set_exception(error)
            return lost

    def _stop_pool(self) -> None:
        if self._pool:
            # Before Python 3.14 there is no public way to stop a run that is under way.
            for process in list(self._pool._processes.values()):
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def _on_cluster(self, trials: Iterator[tuple[K, Trial]]) -> Iterator[tuple[K, Run]]:
        import distributed

        try:
            self._client = self._client or distributed.Client(
                self.cluster, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise BadInput(f"no Dask scheduler answers there: {error}").at("--cluster") from None
        client, keys = self._client, dict[Any, K]()
        room = _OUT_PER_WORKER * max(1, sum(client.nthreads().values()))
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


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
