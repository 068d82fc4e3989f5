"""Two pieces of JSON data compared field by field."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from farmtale_core import Game
from farmtale_core.api.game import TILE
from farmtale_core.api.story import keys_in_rules
from farmtale_sim.terminal.text import field_text


class Difference(NamedTuple):
    """None stands for a field that is absent, which is to say at its default."""

    path: tuple[str, ...]
    old: Any
    new: Any

    @property
    def key(self) -> str:
        return ".".join(self.path)

    def text(self) -> str:
        values = [self.old, self.new]
        if self.key in ("player.x", "player.y"):  # in tiles, as a baseline's records are
            values = [round(it / TILE, 5) if isinstance(it, int) else it for it in values]
        name, old, new = field_text(self.key, *values)
        old, new = ("unset" if text == "null" else text for text in (old, new))
        return f"{name}: {old} → {new}"

    def data(self) -> dict[str, Any]:
        return {"key": self.key, "old": self.old, "new": self.new}


def differences(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[Difference]:
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and _rows_alike(old, new):
        old, new = ({str(index): row for index, row in enumerate(rows)} for rows in (old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted({*old, *new}):
            yield from differences(old.get(key), new.get(key), (*path, key))
    else:
        yield Difference(path, old, new)


def state_differences(old: dict[str, Any], game: Game) -> list[Difference]:
    """But for what only hints remember: a baseline holds no hints, so they are free to change."""
    kept = keys_in_rules(game.pack)

    def in_play(state: dict[str, Any]) -> dict[str, Any]:
        story = state.get("story", {})
        if not isinstance(story, dict) or not isinstance(lately := story.get("lately", {}), dict):
            return state
        return state | {"story": story | {"lately": {key: lately.get(key) for key in kept}}}

    return list(differences(in_play(old), in_play(game.snapshot())))


def _rows_alike(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and all(isinstance(row, dict) for row in (*old, *new))
