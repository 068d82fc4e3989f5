"""A pool of processes that outlives a dead worker, and that no worker outlives.

Only a few jobs are out at a time, so memory does not grow with their number.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, Generic, TypeVar

K = TypeVar("K")
Job = TypeVar("Job")
Result = TypeVar("Result")
OUT_PER_WORKER = 2
DIED = "its worker died each time that it was tried"
MOST_ON_WINDOWS = 61
"""Windows waits on 63 handles at most, so `ProcessPoolExecutor` refuses more workers."""
_work: Callable[[Any], Any]
"""In a worker, what it does with each job."""


def allowed_workers(wanted: int) -> int:
    return min(wanted, MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


class Pool(Generic[Job, Result]):
    """`work` does a job in a worker. `give_up` is the result of one that kills its worker twice.

    A worker is given `work` once, so what that keeps, such as a pack, lasts from job to job.
    """

    def __init__(
        self, count: int, work: Callable[[Job], Result], give_up: Callable[[Job], Result]
    ) -> None:
        self._count, self._work, self._give_up = allowed_workers(count), work, give_up
        self._executor: ProcessPoolExecutor | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        """For the workers' temporary files, as a worker that is stopped cannot tidy up."""

    def as_finished(self, jobs: Iterator[tuple[K, Job]]) -> Iterator[tuple[K, Result]]:
        out: dict[Future[Result], tuple[K, Job]] = {}
        while True:
            for key, job in islice(jobs, self._count * OUT_PER_WORKER - len(out)):
                out[self._submit(job)] = key, job
            if not out:
                return
            done = wait(out, return_when=FIRST_COMPLETED).done
            if any(isinstance(future.exception(), BrokenProcessPool) for future in done):
                done = wait(out).done
                self.close()
            for future in sorted(done, key=lambda future: future.exception() is not None):
                key, job = out.pop(future)
                broken = isinstance(future.exception(), BrokenProcessPool)
                yield key, self._alone(job) if broken else future.result()

    def close(self) -> None:
        """Stop the workers. A later job starts new ones."""
        if self._executor:
            # Before Python 3.14 there is no public way to stop a job that is under way.
            for process in list(self._executor._processes.values()):
                process.terminate()
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
        if self._scratch:
            self._scratch.cleanup()

    def _alone(self, job: Job) -> Result:
        """A dead worker takes the whole pool with it. Trying each by itself finds the culprit."""
        try:
            return self._submit(job).result()
        except BrokenProcessPool:
            self.close()
            return self._give_up(job)

    def _submit(self, job: Job) -> Future[Result]:
        if not self._executor:
            self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self._executor = ProcessPoolExecutor(
                self._count, initializer=_start_worker, initargs=(self._work, self._scratch.name)
            )
        try:
            return self._executor.submit(_do, job)
        except BrokenProcessPool as error:
            lost = Future[Result]()
            lost.set_exception(error)
            return lost


def by_number(finished: Iterable[tuple[int, Result]]) -> Iterator[Result]:
    """Results numbered from 0, put back in order as they come."""
    early, due = {}, 0
    for number, result in finished:
        early[number] = result
        while due in early:
            yield early.pop(due)
            due += 1


def _do(job: Any) -> Any:
    return _work(job)


def _start_worker(work: Callable[[Any], Any], scratch: str) -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that is killed."""
    global _work
    _work, tempfile.tempdir = work, scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
