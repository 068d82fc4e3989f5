"""Putting a thing on free ground, whoever does it."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from farmtale_core.rules.collision import overlaps
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.enclosure import kept_clear, would_trap
from farmtale_core.rules.event import PLACED, Event, Transfer
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import CauseId, ItemId, LevelId, Tile
from farmtale_core.state.goods import Stack
from farmtale_core.state.placed import Placed


@define
class ContentsChanged(Event):
    """What a placed thing holds rose or, with a count below 0, fell."""

    level: LevelId
    x: int
    y: int
    item: ItemId
    count: int
    cause: CauseId

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer(PLACED, self.item, self.count, self.cause)]


def check_site(world: World, location: Location, thing: Placed, x: int, y: int) -> Reason | None:
    """Whether the thing may be put with its top left on this tile."""
    player, tiles = world.player, thing.tiles(world.pack, x, y)
    reserved, blockers = kept_clear(world, location), world.systems.hooked(Hooks.blocks_tile)
    for tile in tiles:
        if (
            not thing.fits(location, *tile)
            or location.thing_at(*tile)
            or tile in reserved
            or any(hooks.blocks_tile(location, thing, tile) for hooks in blockers)
            or (location is world.here and overlaps(player.x, player.y, *tile))
        ):
            return Reason.BAD_TARGET
    traps = thing.solid and would_trap(world, location, tiles, reserved)
    return Reason.WOULD_TRAP if traps else None


def put_thing(world: World, location: Location, thing: Placed, x: int, y: int) -> None:
    """The caller has checked the site and announced the thing."""
    location.put((x, y), thing)
    for hooks in world.systems.hooked(Hooks.tiles_filled):
        hooks.tiles_filled(world, location, thing.tiles(world.pack, x, y))
    thing.begin(world, location.name, x, y)


def nearest_tile(world: World, thing: Placed, x: int, y: int) -> Tile:
    """The thing's tile that is nearest to the player, if its top left is on this one."""
    (width, height), (from_x, from_y) = thing.size(world.pack), world.player.tile
    return min(max(from_x, x), x + width - 1), min(max(from_y, y), y + height - 1)


def reaches_thing(world: World, x: int, y: int, reach: int) -> bool:
    """Whether the player is near that tile, or any other of the thing that covers it."""
    if thing := world.here.thing_at(x, y):
        x, y = nearest_tile(world, thing, *world.here.anchor_of(x, y))
    return world.reaches(x, y, reach)


def use_of(world: World, x: int, y: int) -> Command | None:
    """The obvious thing to do with whatever stands on a tile of the player's level."""
    thing = world.here.thing_at(x, y)
    return thing.use(world, *world.here.anchor_of(x, y)) if thing else None


def offer_to(world: World, x: int, y: int, held: Stack) -> Command | None:
    """The obvious thing to do at a tile of the player's level, with this in the hand."""
    thing = world.here.thing_at(x, y)
    return thing.offer(world, *world.here.anchor_of(x, y), held) if thing else None


def tiles_around(x: int, y: int, reach: int) -> list[Tile]:
    """All within reach, that one too: the nearest first, and then by y and x."""
    return [(x + dx, y + dy) for dx, dy in _offsets(reach)]


@cache
def _offsets(reach: int) -> list[Tile]:
    span = range(-reach, reach + 1)
    return sorted(product(span, span), key=lambda it: (it[0] ** 2 + it[1] ** 2, it[::-1]))
