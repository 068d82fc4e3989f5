"""Putting furniture down, by the player's hand or the story's."""

import attrs

from farmtale_core.building.events import Built
from farmtale_core.building.furniture import furniture_of
from farmtale_core.building.tables import SpawnFurniture
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carries, take
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import check_site, nearest_tile, put_thing
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import ItemId
from farmtale_core.state.goods import Goods

BUILD = "build"


@attrs.frozen
class Build(Command):
    """Put one piece of furniture on free ground, with its top left on this tile."""

    waits = True
    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        piece = furniture_of(world.pack, Goods(self.item))
        nearest = nearest_tile(world, piece, self.x, self.y)
        if reason := check_work(world, "build", *nearest):
            return reason
        if not piece.suits(world.pack):
            return Reason.BAD_TARGET
        return check_site(world, world.here, piece, self.x, self.y)

    def perform(self, world: World) -> None:
        goods, _ = take(world, self.item, 1, BUILD)[0]
        _put(world, world.here, goods, self.x, self.y)
        spend_effort(world, "build")


def spawn_furniture(step: SpawnFurniture, world: World) -> None:
    location, goods, at = world.location(step.at.level), Goods(step.spawn_furniture), step.at
    if not check_site(world, location, furniture_of(world.pack, goods), at.x, at.y):
        _put(world, location, goods, at.x, at.y)


def _put(world: World, location: Location, goods: Goods, x: int, y: int) -> None:
    world.emit(Built(world.tick, location.name, x, y, goods.item))
    put_thing(world, location, furniture_of(world.pack, goods), x, y)
