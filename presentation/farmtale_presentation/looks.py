"""What a pack's `looks/*.toml` say of how its world is shown. No rule reads them.

The game, `level export` and `pack check` all read them here, so they cannot disagree.
"""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Range, Season, plain, unknown, unknown_ids
from farmtale_core.api.game import World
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
    x: Offset = 0
    """Pixels to the right of its sprite's anchor."""
    y: Offset = 0
    """Pixels below its sprite's anchor."""
    radius: Length = 48
    """The size of its pool of light, in pixels."""
    flickers: bool = False
    """It flickers as a flame does."""
    cold: bool = False
    """It is blue."""


@attrs.frozen
class TerrainLook:
    lies_in: str = ""
    """The terrain that is drawn beneath it, and whose shore it shares. That may lie in another."""
    lapped_by: str = ""
    """The terrain whose water runs a little way up it at high tide."""
    wooded: bool = False
    """Where it meets the level's edge, foliage closes in beyond it, except at exits."""
    decals: dict[str, Annotated[int, Range(0, 100)]] = attrs.Factory(dict)
    """About how many cells in a hundred bear each sprite `decal.NAME`. They come in drifts."""


@attrs.frozen
class Fall:
    sprite: str = ""
    """What falls."""
    count: Annotated[int, Range(0, 1000)] = 20
    """How many are in the usual view."""
    down: Offset = 20
    """Its speed downward, in pixels a second."""
    across: Offset = 0
    """Its speed rightward, in pixels a second."""
    sway: Offset = 0
    """How much it swings from side to side."""


@attrs.frozen
class Looks:
    player: str = ""
    """The player wears the sprites `person.NAME`."""
    ground: str = ""
    """The terrain that lies under every other out of doors."""
    terrains: dict[str, TerrainLook] = attrs.Factory(dict)
    """How each terrain is drawn."""
    lights: dict[str, tuple[Light, ...]] = attrs.Factory(dict)
    """By sprite, its pools of light. They burn after dark and in rain, and always indoors."""
    glow_percent: dict[str, Annotated[int, Range(0, 100)]] = attrs.Factory(dict)
    """By sprite, how solid its `@glow` is, as for a shaft of light."""
    caves: tuple[str, ...] = ()
    """The indoor levels that are dark at every hour, and are seen from as far off as the
    outdoors."""
    heights: dict[str, Length] = attrs.Factory(dict)
    """By sprite, a building's height in pixels. Its whole footprint casts a shadow."""
    falling: dict[str, Fall] = attrs.Factory(dict)
    """By season, or for `rain`, what drifts through the air."""
    shown_while: dict[str, tuple[Condition, ...]] = attrs.Factory(dict)
    """By sprite, a prop that is drawn only while these conditions hold (any but `event`). It needs
    `solid = false`. With `person.ID.idle.down`, it is a person, who can still be talked to."""
    buttons_while: dict[str, tuple[Condition, ...]] = attrs.Factory(dict)
    """The button under the purse for `crafting`, `books`, `almanac`, `catches`, `herd`, `people` or
    `bundles` shows only while these conditions hold. Its key works all the same. The buttons
    stand in the order given here."""
    one_button: bool = False
    """The interact button also harvests, sows, fertilises and eats, a click falls back on it, and
    uprooting needs the run button held. It looks only at scenery that is faced, and asks before an
    early night."""
    rearranging: bool = False
    """Built things can be moved, and a piece in hand shows even where it cannot go."""
    shows_full_health: bool = True
    """With false, the health bar shows only while the player is hurt."""
    tool_tab: bool = True
    """Shops have a tab for selling tools. With false, spare tools are sold with everything else."""
    centred_backgrounds: tuple[str, ...] = ()
    """These backgrounds are cropped evenly in a wide window. Others keep their ground in view, and
    lose their top."""

    def of(self, terrain: str) -> TerrainLook:
        return self.terrains.get(terrain, _BARE)

    def down_from(self, terrain: str) -> list[str]:
        """The terrain, the one that it lies in, the one that that lies in, and so on."""
        found = [terrain]
        while (below := self.of(found[-1]).lies_in) and below not in found:
            found.append(below)
        return found


_BARE = TerrainLook()


def is_raining(world: World) -> bool:
    """In the weather `rain`, and in whichever the pack's `[rain]` names."""
    weather, rain = world.state.weather, world.pack.rain
    return weather == RAIN or (rain is not None and weather == rain.weather)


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
