"""Putting furniture down, by the player's hand or the story's, and moving it."""

from enum import StrEnum, auto

from farmtale_core.building.buildings import Building, buildings_in
from farmtale_core.building.events import Built, Relocated
from farmtale_core.building.furniture import Furniture, furniture_of
from farmtale_core.building.tables import SpawnFurniture, furnishing
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carries, take
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import check_site, nearest_tile, put_thing
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import ItemId, Refusal
from farmtale_core.state.goods import Goods

BUILD = "build"


class BuildReason(StrEnum):
    ALREADY_BUILT = auto()
    WRONG_PLACE = auto()
    DOOR_BLOCKED = auto()
    NEEDS_SOIL = auto()


@frozen
class Build(Command):
    """Put one piece of furniture on free ground, with its top left on this tile."""

    waits = True
    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Refusal | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        piece = furniture_of(world.pack, Goods(self.item))
        nearest = nearest_tile(world, piece, self.x, self.y)
        if reason := check_work(world, BUILD, *nearest):
            return reason
        if not piece.suits(world.pack):
            return Reason.BAD_TARGET
        return check_piece(world, world.here, piece, self.x, self.y)

    def perform(self, world: World) -> None:
        goods, _ = take(world, self.item, 1, BUILD)[0]
        _put(world, world.here, goods, self.x, self.y)
        spend_effort(world, BUILD)


@frozen
class Relocate(Command):
    """Move something that was built, with all that it holds, to a site in reach. It is free."""

    waits = True
    x: int
    y: int
    to_x: int
    to_y: int

    def check(self, world: World) -> Refusal | None:
        piece, tile = world.here.thing_at(self.x, self.y), world.here.anchor_of(self.x, self.y)
        if not isinstance(piece, Furniture) or piece.fixed or tile == (self.to_x, self.to_y):
            return Reason.BAD_TARGET
        nearest = nearest_tile(world, piece, self.to_x, self.to_y)
        if not world.reaches(*nearest, world.stats.work[BUILD].reach):
            return Reason.OUT_OF_REACH
        without = world.fork()
        piece.take_up(without, *tile)
        return check_piece(without, without.here, piece, self.to_x, self.to_y)

    def perform(self, world: World) -> None:
        here, to = world.here, (self.to_x, self.to_y)
        tile, piece = here.expect(Furniture, self.x, self.y)
        piece.take_up(world, *tile)
        world.emit(Relocated(world.tick, here.name, *tile, *to, piece.item))
        put_thing(world, here, piece, *to)
        world.reset_timers()  # any that it had were set for its old tile


def check_piece(
    world: World, location: Location, piece: Furniture, x: int, y: int
) -> Refusal | None:
    """Whether it may stand there, wherever the player is."""
    pack, keys, layout = world.pack, furnishing(world.pack, piece.item), location.layout
    if keys.only_in and location.name not in keys.only_in:
        return BuildReason.WRONG_PLACE
    ground = (it for it in piece.tiles(pack, x, y) if location.is_open(*it))
    if keys.on_soil and not all(layout.tillable[ty * layout.stride + tx] for tx, ty in ground):
        return BuildReason.NEEDS_SOIL
    if not isinstance(piece, Building):
        return check_site(world, location, piece, x, y)
    if pack.levels[location.name].indoors:
        return BuildReason.WRONG_PLACE
    if any(it.item == piece.item for *_, it in buildings_in(pack, world.state)):
        return BuildReason.ALREADY_BUILT
    door_x, door_y = piece.door(pack, x, y)
    blocked = None if location.is_open(door_x, door_y + 1) else BuildReason.DOOR_BLOCKED
    return check_site(world, location, piece, x, y) or blocked


def spawn_furniture(step: SpawnFurniture, world: World) -> None:
    location, goods, at = world.location(step.at.level), Goods(step.spawn_furniture), step.at
    if not check_piece(world, location, furniture_of(world.pack, goods), at.x, at.y):
        _put(world, location, goods, at.x, at.y)


def _put(world: World, location: Location, goods: Goods, x: int, y: int) -> None:
    world.emit(Built(world.tick, location.name, x, y, goods.item))
    put_thing(world, location, furniture_of(world.pack, goods), x, y)
