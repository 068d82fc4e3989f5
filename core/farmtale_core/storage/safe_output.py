"""Whatever a program prints stays text, so a stranger's file cannot command the terminal."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

_CONTROLS = {*range(0x20), *range(0x7F, 0xA0)} - {ord("\n"), ord("\t")}
_DIRECTION_OVERRIDES = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
_SPELT_OUT = {code: f"\\u{code:04x}" for code in _CONTROLS | _DIRECTION_OVERRIDES}


def printable(text: str) -> str:
    """Control characters are spelt as JSON and TOML spell them, so those stay valid."""
    return text.translate(_SPELT_OUT)


class _TextOnly(io.TextIOBase):
    """It has no `buffer` or `fileno`, by which click would write round it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(printable(text))
        return len(text)

    def flush(self) -> None:
        self.stream.flush()

    def isatty(self) -> bool:
        return self.stream.isatty()

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """The stream is only borrowed."""


@contextmanager
def text_only_output() -> Iterator[None]:
    """Guards `sys.stdout` and `sys.stderr` within the block."""
    # Both are None in a program that Windows starts without a console.
    out, err = (cast(TextIO, it and _TextOnly(it)) for it in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def unguarded(stream: TextIO) -> TextIO:
    """For the program's own colours and cursor. Any other text must be made `printable` first."""
    return stream.stream if isinstance(stream, _TextOnly) else stream
