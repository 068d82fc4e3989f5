"""Lists, which merging would replace: adding to them, and telling their entries apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, KeyPath, Problem, shown
from farmtale_core.schema.lookup import children, path_of, value_at
from farmtale_core.storage.overrides import changed

KEY = "add"


@frozen
class Addition:
    written_at: KeyPath
    """Where its file has the values. The list's path may be one quoted key, or several."""
    values: list[Any]

    @property
    def dotted(self) -> str:
        return ".".join(map(str, self.written_at[1:]))

    def made(self, data: dict[str, Any], dotted: str) -> tuple[dict[str, Any], KeyPath, int]:
        """A copy of the data with the values added, the list's path, and the first one's place.

        `dotted` is where the list now stands.
        """
        above, _, key = dotted.rpartition(".")
        holder = value_at(data, above.split(".") if above else ())
        try:
            left_out = isinstance(holder, dict) and key not in holder  # and so is empty
            found = [] if left_out else value_at(data, path_of(data, dotted))
        except BadInput as error:
            raise BadInput(Problem(error.problems[0].cause, self.written_at)) from None
        if not isinstance(found, list):
            raise BadInput(Problem("is no list, so nothing can be added to it", self.written_at))
        return *changed(data, dotted, [*found, *self.values]), len(found)


def additions_in(written: object, at: KeyPath = (KEY,)) -> Iterator[Addition]:
    if isinstance(written, dict):
        for key, inner in written.items():
            yield from additions_in(inner, (*at, key))
    elif isinstance(written, list) and len(at) > 1:
        yield Addition(at, written)
    else:
        raise BadInput(Problem(f"expected PATH = [VALUES], not {shown(written)}", at))


def both_lengthen(
    base: Any, theirs: Any, own: dict[str, Any], at: KeyPath = ()
) -> Iterator[tuple[KeyPath, int]]:
    """Each list of the base's that both leave whole and go on from, with its length in the base.

    Not numbers or a story's steps, where two endings in a row would be what neither meant.
    """
    for key, mine in own.items():
        was, now = children(base).get(key), children(theirs).get(key)
        if was is now or not was or key == "steps":
            continue
        if isinstance(mine, dict):
            yield from both_lengthen(was, now, mine, (*at, key))
        elif isinstance(mine, list) and isinstance(was, list) and isinstance(now, list):
            whole = mine[: len(was)] == now[: len(was)] == was != now
            if whole and not isinstance(was[0], int | float):
                yield (*at, key), len(was)


Mark = tuple[int, int]
"""The `id` of the list in a pack's file that an entry came from, and its place there."""


class Entries:
    """Knows which entry of a list is which, however packs have since moved or changed it."""

    def __init__(self) -> None:
        self._lists: dict[int, tuple[Sequence[Any], list[Mark]]] = {}
        """By each list's `id`. The list is kept, so that no other gets that `id`."""

    def without(self, data: dict[str, Any], dotted: str) -> Any:
        after, path = changed(data, dotted, None)
        self.follow(data, after, path)
        return after

    def follow(self, old: Any, new: Any, path: KeyPath, added: Sequence[Any] | None = None) -> None:
        """Note a change: values were `added` to the list at this path, or else it was removed."""
        for depth, key in enumerate(path, 1):
            if isinstance(old, list):
                gone = key if added is None and depth == len(path) else None
                marks = [it for place, it in enumerate(self._marks(old)) if place != gone]
                self._lists[id(new)] = new, marks
            old, new = value_at(old, [key]), value_at(new, [key])
        if added is not None:
            self._lists[id(new)] = new, [*self._marks(old or []), *self._marks(added)]

    def moved(self, dotted: str, base: Any, data: Any) -> str:
        """Where something of the base's now stands. In a list set anew, an equal will do."""
        keys = []
        for key in dotted.split("."):
            entry, now = value_at(base, [key]), key
            if entry is not None and isinstance(base, list) and isinstance(data, list):
                mark, marks = self._marks(base)[int(key)], self._marks(data)
                if mark in marks:
                    now = str(marks.index(mark))
                elif entry in data and mark[0] not in {it[0] for it in marks}:
                    now = str(data.index(entry))
                else:
                    raise BadInput("another pack has removed or replaced that entry of the list")
            keys.append(now)
            base, data = entry, value_at(data, [now])
        return ".".join(keys)

    def _marks(self, entries: Sequence[Any]) -> list[Mark]:
        if id(entries) not in self._lists:
            marks = [(id(entries), place) for place in range(len(entries))]
            self._lists[id(entries)] = entries, marks
        return self._lists[id(entries)][1]
