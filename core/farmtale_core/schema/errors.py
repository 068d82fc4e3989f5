"""Bad input: what is wrong and where, in words that a user can act on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self

import attrs

from farmtale_core.schema.classes import frozen

KeyPath = tuple[str | int, ...]
_MOST_NAMES_LISTED = 80
_stand_ins: dict[str, str] = {}


def stands_for(copy: object, original: object) -> None:
    """From now on, every problem names the original in place of this temporary copy."""
    _stand_ins[str(copy)] = str(original)


def as_given(text: str) -> str:
    """With any temporary file named as its user knows it: `berries.zip/pack.toml`."""
    for copy, original in _stand_ins.items():
        text = text.replace(copy, original)
    return text


@frozen
class Problem:
    """One fault, with as much of its address as is known."""

    cause: str
    path: KeyPath = ()
    file: str | None = None
    line: int | None = None

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "cause", as_given(self.cause))
        object.__setattr__(self, "file", self.file and as_given(self.file))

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


@contextmanager
def noting(problems: list[Problem]) -> Iterator[None]:
    """Add any bad input to the list and carry on, so that all faults are told in one go."""
    try:
        yield
    except BadInput as error:
        problems += error.problems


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


def nearest(name: object, known: Iterable[str]) -> str | None:
    """The known name that this is a typo of: a letter may be wrong, or one in five."""
    from difflib import get_close_matches
    from unicodedata import normalize

    typed = normalize("NFKC", str(name)[:100]).strip().lower()  # as with full-width letters
    spelt = {it.lower(): it for it in sorted(known)}
    length = max(len(typed), 3)
    near = get_close_matches(typed, spelt, n=1, cutoff=min(0.8, (length - 1) / length))
    return spelt[near[0]] if near else None


def unknown(noun: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is not known, and offer a close spelling or else the valid names."""
    names = sorted(set(known))
    message = f"unknown {noun} {shown(name)}"
    if near := nearest(name, names):
        return f"{message}; did you mean {near!r}?"
    listed = 0 < len(names) <= _MOST_NAMES_LISTED
    return f"{message}; expected one of: {', '.join(names)}" if listed else message
