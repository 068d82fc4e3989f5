"""Saving on a computer's own disk, with its threads and its file locks."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event, Thread

from filelock import FileLock, Timeout

from farmtale_core.storage.saves.medium import Lock, Medium

_AT_ONCE = 32


class RealDisk(Medium):
    def lock(self, file: Path) -> Lock | None:
        lock = FileLock(file, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        return lock

    def repeat(self, seconds: float, work: Callable[[], None]) -> Callable[[], None]:
        stopping = Event()

        def run() -> None:
            while not stopping.wait(seconds):
                work()

        def stop() -> None:
            stopping.set()
            thread.join()

        thread = Thread(target=run, name="saver", daemon=True)
        thread.start()
        return stop

    def do_together(self, work: Callable[[Path], None], paths: list[Path]) -> None:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            list(pool.map(work, paths))
