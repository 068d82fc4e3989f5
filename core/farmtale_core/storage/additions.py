"""An overlay's `add`: values to go on the end of lists, which merging would replace."""

from collections.abc import Iterator
from typing import Any

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, KeyPath, Problem, shown, unknown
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

    def made(self, data: dict[str, Any]) -> tuple[dict[str, Any], KeyPath, int]:
        """A copy of the data with the values added, the list's path, and the first one's place."""
        found: Any = data
        for depth, key in enumerate(keys := self.dotted.split("."), 1):
            if isinstance(found, list):
                found = {str(place): it for place, it in enumerate(found)}
            elif isinstance(found, dict) and depth == len(keys):
                found = {key: []} | found  # a list that is left out is empty
            if not isinstance(found, dict) or key not in found:
                known = found if isinstance(found, dict) else ()
                raise BadInput(Problem(unknown("key", key, known), self.written_at))
            found = found[key]
        if not isinstance(found, list):
            raise BadInput(Problem("is no list, so nothing can be added to it", self.written_at))
        return *changed(data, self.dotted, [*found, *self.values]), len(found)


def additions_in(written: object, at: KeyPath = (KEY,)) -> Iterator[Addition]:
    if isinstance(written, dict):
        for key, inner in written.items():
            yield from additions_in(inner, (*at, key))
    elif isinstance(written, list) and len(at) > 1:
        yield Addition(at, written)
    else:
        raise BadInput(Problem(f"expected PATH = [VALUES], not {shown(written)}", at))
