"""Stopping a designer's bot that is stuck in a loop of its own, and so sends no command."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE_SECONDS = 10.0


class Stuck(BaseException):
    """Not an `Exception`, which the bot's own loop might swallow."""


@contextmanager
def watching(progress: Callable[[], int]) -> Iterator[None]:
    """Raises `Stuck` inside the block if `progress` stays the same for too long."""
    watched, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def watch() -> None:
        seen = progress()
        while not done.wait(PATIENCE_SECONDS):
            if seen == (seen := progress()):
                # A signal would do only in a main thread, and a cluster's workers use others.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(watched, ctypes.py_object(Stuck))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
