"""Bad input: what is wrong and where, in words that a user can act on."""

from collections.abc import Iterable
from typing import Self

import attrs

KeyPath = tuple[str | int, ...]


@attrs.frozen
class Problem:
    """One fault, with as much of its address as is known."""

    cause: str
    path: KeyPath = ()
    file: str | None = None
    line: int | None = None

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class BadInput(ValueError):
    """A command, pack, snapshot or file that cannot be used. Nothing was changed."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return str(self.problems[0]) + (f" (and {more} more)" if more else "")

    def at(self, file: object, line: int | None = None) -> Self:
        """The same error, placed in a file unless it already names one."""
        return type(self)(
            *(p if p.file else attrs.evolve(p, file=str(file), line=line) for p in self.problems)
        )

    def under(self, *path: str | int) -> "BadInput":
        """The same error, seen from the table that holds the faulty value."""
        return BadInput(*(attrs.evolve(p, path=(*path, *p.path)) for p in self.problems))


def shown(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(noun: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is not known, and offer the nearest spelling."""
    from difflib import get_close_matches

    names = sorted(set(known))
    message = f"unknown {noun} {shown(name)}"
    spelt = {known.lower(): known for known in names}
    if near := get_close_matches(str(name)[:100].strip().lower(), spelt, n=1, cutoff=0.5):
        return f"{message}; did you mean {spelt[near[0]]!r}?"
    return f"{message}; expected one of: {', '.join(names)}" if 0 < len(names) <= 12 else message
