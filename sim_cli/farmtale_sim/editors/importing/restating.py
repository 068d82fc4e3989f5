"""What a map replaces keeps every field that a map has no way to state."""

from typing import Any, TypeVar

import attrs

T = TypeVar("T")


def restated(kind: type[T], old: T | None, **stated: Any) -> T:
    return kind(**stated) if old is None else attrs.evolve(old, **stated)  # type: ignore[misc]
