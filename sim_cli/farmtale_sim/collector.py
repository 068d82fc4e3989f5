"""Keeping Python's garbage collector from going over what will live on anyway."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_LOOKS = 200_000


def collect_seldom() -> None:
    """Imports, a pack's loading and checks, and a map's reading make many objects that last.

    At Python's own pace, looking for garbage among them is a sixth of a short run, and its share
    grows with the pack. Garbage is still collected, so memory stays bounded.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_LOOKS)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """The same for a while, in a process that may not be ours."""
    usual = gc.get_threshold()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
