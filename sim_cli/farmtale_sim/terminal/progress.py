"""The progress bar."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from farmtale_core.storage.safe_output import unguarded

T = TypeVar("T")


def with_progress(things: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Shows a bar on stderr while they are gone through, on a terminal only."""
    if not sys.stderr.isatty():
        return things
    return _with_bar(things, label, total)


def _with_bar(things: Iterable[T], label: str, total: int | None) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import Progress

    # Output that rich redirected would reach the terminal unguarded.
    console = Console(file=unguarded(sys.stderr))
    with Progress(
        console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        yield from bar.track(things, total, description=label)
