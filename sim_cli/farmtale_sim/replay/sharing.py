"""Sharing logs among the cores. The results and their order are those of one process."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

R = TypeVar("R")
START_BYTES = 5_000
"""Starting a game and comparing its first and last states cost about as much as this much log."""
WORTH_SHARING_BYTES = 100_000
"""Less than this is played in the time that workers take to start."""


def each_log(
    logs: Sequence[Path],
    work: Callable[[Path], R],
    give_up: Callable[[Path, str], R],
    workers: int | None = None,
) -> Iterator[R]:
    """Each worker keeps its own copy of `work`. `give_up` is told why a log has no result."""
    count = min(workers or (os.cpu_count() if _is_worth_sharing(logs) else 1) or 1, len(logs))
    if count <= 1:
        yield from map(work, logs)
        return
    from farmtale_sim.parallel.pool import DIED, Pool, by_number  # one log need not wait for it

    with closing(
        Pool(count, partial(_with_cleanup_on_sigterm, work), lambda log: give_up(log, DIED))
    ) as pool:
        yield from by_number(pool.as_finished(enumerate(logs)))


def _is_worth_sharing(logs: Sequence[Path]) -> bool:
    """The longest log takes its time however many workers there are."""
    sizes = [START_BYTES + _size(log) for log in logs]
    return sum(sizes) - max(sizes, default=0) >= WORTH_SHARING_BYTES


def _size(log: Path) -> int:
    with suppress(OSError):  # which playing it will report
        return log.stat().st_size
    return 0


def _with_cleanup_on_sigterm(work: Callable[[Path], R], log: Path) -> R:
    """Ctrl-C makes the pool end its workers. Unwinding first leaves no half-written file."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return work(log)
    except KeyboardInterrupt:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
