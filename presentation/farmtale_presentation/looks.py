"""What a pack's `looks/*.toml` say of how its world is shown. No rule reads them.

The game, `level export` and `pack check` all read them here, so they cannot disagree.
"""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Range, Season, plain, unknown, unknown_ids
from farmtale_core.api.packs import Condition, Happened, leaves
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating, read_toml
from farmtale_presentation.sound_plan import SOUND_FILE

RAIN = "rain"
BUTTONS = "crafting", "books", "almanac", "catches", "herd", "people", "bundles"
Offset = Annotated[int, Range(-1024, 1024)]
Length = Annotated[int, Range(1, 1024)]


@attrs.frozen
class Light:
    """Placed in pixels from its sprite's anchor."""

    x: Offset = 0
    y: Offset = 0
    radius: Length = 48
    flickers: bool = False
    cold: bool = False


@attrs.frozen
class TerrainLook:
    lies_in: str = ""
    """The terrain that is drawn beneath it, and whose shore it shares."""
    lapped_by: str = ""
    """The terrain whose water runs a little way up it at high tide."""
    wooded: bool = False
    decals: dict[str, Annotated[int, Range(0, 100)]] = attrs.Factory(dict)
    """How many cells in a hundred bear each."""


@attrs.frozen
class Fall:
    """Speeds are in pixels a second."""

    sprite: str = ""
    count: Annotated[int, Range(0, 1000)] = 20
    down: Offset = 20
    across: Offset = 0
    sway: Offset = 0


@attrs.frozen
class Looks:
    player: str = ""
    ground: str = ""
    terrains: dict[str, TerrainLook] = attrs.Factory(dict)
    lights: dict[str, tuple[Light, ...]] = attrs.Factory(dict)
    glow_percent: dict[str, Annotated[int, Range(0, 100)]] = attrs.Factory(dict)
    """How solid a sprite's `@glow` is, where it is not wholly so."""
    caves: tuple[str, ...] = ()
    """The indoor levels that are dark at every hour, and too large to show as a room."""
    heights: dict[str, Length] = attrs.Factory(dict)
    """Of the props whose whole footprint casts a shadow."""
    falling: dict[str, Fall] = attrs.Factory(dict)
    shown_while: dict[str, tuple[Condition, ...]] = attrs.Factory(dict)
    """Props that are drawn only while the story's conditions hold."""
    buttons_while: dict[str, tuple[Condition, ...]] = attrs.Factory(dict)
    """The pages whose buttons under the purse show only while the story's conditions hold."""
    one_button: bool = False
    """The interact button also harvests, sows and eats, and a click falls back on it."""
    rearranging: bool = False
    """Built things can be moved, and a piece in hand shows even where it cannot go."""

    def of(self, terrain: str) -> TerrainLook:
        return self.terrains.get(terrain, _BARE)

    def down_from(self, terrain: str) -> list[str]:
        """The terrain, the one that it lies in, the one that that lies in, and so on."""
        found = [terrain]
        while (below := self.of(found[-1]).lies_in) and below not in found:
            found.append(below)
        return found


_BARE = TerrainLook()


def read_looks(
    folders: Sequence[Path], sprites: Collection[str], pack: Pack | None = None
) -> Looks:
    """Later packs' tables merge into earlier ones', and their other values replace.

    Given the `pack`, the ids in conditions are checked against it.
    """
    whole: dict[str, Any] = {}
    for folder in folders:
        for file in files_in(folder, "looks/*.toml"):
            if file.name.lower() == SOUND_FILE:
                continue
            with locating(file):
                _check(plain.read(data := read_toml(file), Looks), sprites, pack)
            whole = merged(whole, data)
    return plain.read(whole, Looks)


def _check(looks: Looks, sprites: Collection[str], pack: Pack | None) -> None:
    occasions = [*(season.value for season in Season), RAIN]
    for name in looks.falling:
        if name not in occasions:
            raise BadInput(unknown("season or weather", name, occasions)).under("falling", name)
    for index, level in enumerate(looks.caves):
        if pack and level not in pack.levels:
            raise BadInput(unknown("level", level, pack.levels)).under("caves", index)
    for path, sprite in _sprites_named(looks):
        if sprite not in sprites:
            raise BadInput(unknown("sprite", sprite, sprites)).under(*path)
    for name in looks.buttons_while:
        if name not in BUTTONS:
            raise BadInput(unknown("button", name, BUTTONS)).under("buttons_while", name)
    _check_conditions("shown_while", looks.shown_while, pack)
    _check_conditions("buttons_while", looks.buttons_while, pack)


def _check_conditions(key: str, table: dict[str, tuple[Condition, ...]], pack: Pack | None) -> None:
    for name, conditions in table.items():
        for index, condition in enumerate(conditions):
            if any(isinstance(leaf, Happened) for leaf in leaves((condition,))):
                cause = "only a chain's own `when` can wait for an event"
                raise BadInput(cause).under(key, name, index)
            for problem in unknown_ids(condition, pack) if pack else ():
                raise BadInput(problem.cause).under(key, name, index, *problem.path)


def _sprites_named(looks: Looks) -> Iterator[tuple[tuple[str, ...], str]]:
    if looks.player:
        yield ("player",), f"person.{looks.player}.idle.down"
    if looks.ground:
        yield ("ground",), f"ground.{looks.ground}"
    for name, terrain in looks.terrains.items():
        yield ("terrains", name), f"ground.{name}"
        if terrain.lies_in:
            yield ("terrains", name, "lies_in"), f"ground.{terrain.lies_in}"
        if terrain.lapped_by:
            yield ("terrains", name, "lapped_by"), f"ground.{terrain.lapped_by}"
        for decal in terrain.decals:
            yield ("terrains", name, "decals", decal), f"decal.{decal}"
    yield from ((("lights", name), name) for name in looks.lights)
    yield from ((("glow_percent", name), f"{name}@glow") for name in looks.glow_percent)
    yield from ((("heights", name), name) for name in looks.heights)
    yield from ((("shown_while", name), name) for name in looks.shown_while)
    for name, fall in looks.falling.items():
        if fall.sprite:
            yield ("falling", name, "sprite"), fall.sprite
