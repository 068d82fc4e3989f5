"""How many processes may share a job."""

import sys

MOST_ON_WINDOWS = 61
"""Windows waits on 63 handles at most, so `ProcessPoolExecutor` refuses more workers."""


def allowed_workers(wanted: int) -> int:
    return min(wanted, MOST_ON_WINDOWS) if sys.platform == "win32" else wanted
