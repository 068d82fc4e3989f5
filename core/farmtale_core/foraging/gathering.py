"""Wild things lie where the seed and the day put them. The state holds only what was taken."""

from functools import lru_cache

import attrs

from farmtale_core.foraging.events import Foraged
from farmtale_core.foraging.tables import PatchId, patches_of, tiles_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import Yield
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.chance import scatter
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import gathered, give
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import DAY, Tile
from farmtale_core.state.state import State
from farmtale_core.tides.water import cycle_at, low_water

FORAGE = "forage"


@frozen
class Taken:
    renewal: int
    """The day, or the tide."""
    tiles: tuple[Tile, ...]


@define
class Foraging(Part):
    holder = State
    foraged: dict[PatchId, Taken] = attrs.Factory(dict)


@frozen
class Forage(Command):
    """Gather the wild thing on a tile."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if reason := check_work(world, FORAGE, self.x, self.y):
            return reason
        item = finds_in(world, world.player.level).get((self.x, self.y))
        return None if item and world.here.is_open(self.x, self.y) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        level, tile = world.player.level, (self.x, self.y)
        name, item = _by_tile(world, level)[tile]
        taken = Taken(_renewal(world, name), (*_taken(world, name), tile))
        world.state.parts[Foraging].foraged[name] = taken
        world.emit(Foraged(world.tick, level, *tile, item))
        for goods, count in gathered(world, (Yield(item),), FORAGE, 0):
            give(world, goods, count, FORAGE)
        spend_effort(world, FORAGE)


def finds_in(world: World, level: str) -> dict[Tile, str]:
    """The items that are there now, those under water too."""
    return {tile: item for tile, (_, item) in _by_tile(world, level).items()}


def finds_near(world: World, x: int, y: int, reach: int) -> dict[Tile, str]:
    """The items within reach of a tile of the player's level. Quick where there are none."""
    level, xs, ys = (
        world.player.level,
        range(x - reach, x + reach + 1),
        range(y - reach, y + reach + 1),
    )
    for name, patch in patches_of(world.pack).items():
        if patch.level == level:
            scattered = _scattered(world.pack, world.state.seed, name, _renewal(world, name))
            if [tile for tile, _ in scattered if tile[0] in xs and tile[1] in ys]:
                found = finds_in(world, level).items()
                return {tile: item for tile, item in found if tile[0] in xs and tile[1] in ys}
    return {}


def _by_tile(world: World, level: str) -> dict[Tile, tuple[str, str]]:
    """Each with its patch. Nothing comes up where the player has built or dug."""
    found: dict[Tile, tuple[str, str]] = {}
    for name, patch in patches_of(world.pack).items():
        if patch.level == level:
            location, taken = world.location(level), _taken(world, name)
            users = world.systems.hooked(Hooks.tiles_in_use)
            in_use = [it for hooks in users if (it := hooks.tiles_in_use(location.land))]
            for tile, item in _scattered(world.pack, world.state.seed, name, _renewal(world, name)):
                if not (
                    tile in taken or location.thing_at(*tile) or any(tile in it for it in in_use)
                ):
                    found.setdefault(tile, (name, item))
    return found


def _renewal(world: World, name: str) -> int:
    second = world.state.second
    return cycle_at(world.pack, second) if patches_of(world.pack)[name].each_tide else second // DAY


def _taken(world: World, name: str) -> tuple[Tile, ...]:
    taken = world.state.parts[Foraging].foraged.get(name)
    return taken.tiles if taken and taken.renewal == _renewal(world, name) else ()


@lru_cache(maxsize=64)
def _scattered(pack: Pack, seed: int, name: str, renewal: int) -> tuple[tuple[Tile, str], ...]:
    patch, tiles, stream = patches_of(pack)[name], tiles_of(pack, name), f"forage.{name}"
    second = max(0, low_water(pack, renewal).second) if patch.each_tide else renewal * DAY
    finds = patch.finds_in(date_at(pack.calendar, second).season)
    found = scatter(seed, stream, renewal + 1, tiles, [it.weight for it in finds], patch.count)
    return tuple((tile, finds[index].item) for tile, index in found)
