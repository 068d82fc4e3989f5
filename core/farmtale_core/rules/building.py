"""Putting furniture down, and breaking it up again."""

import attrs

from farmtale_core.pack.things import ItemKind
from farmtale_core.rules import people
from farmtale_core.rules.chests import ChestChanged, shut_chest
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.enclosure import would_trap
from farmtale_core.rules.event import Event
from farmtale_core.rules.gliding import overlaps
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import Cause, carries, take, totals
from farmtale_core.rules.place import Place
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import ItemId


@attrs.define(repr=False)
class Built(Event):
    level: str
    x: int
    y: int
    item: str


@attrs.define(repr=False)
class TreeAppeared(Event):
    level: str
    x: int
    y: int
    tree: str


@attrs.define(repr=False)
class PlotRemoved(Event):
    level: str
    x: int
    y: int


@attrs.define(repr=False)
class FurnitureHit(Event):
    x: int
    y: int
    item: str
    hits: int


@attrs.define(repr=False)
class FurnitureBroke(Event):
    x: int
    y: int
    item: str


@attrs.frozen(repr=False)
class Build(Command):
    """Put one piece of furniture on a free tile."""

    waits = True
    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if reason := check_work(world, world.pack.actions.build, self.x, self.y):
            return reason
        if world.pack.items[self.item].kind is not ItemKind.FURNITURE:
            return Reason.BAD_TARGET
        return check_site(world, world.here, self.x, self.y)

    def perform(self, world: World) -> None:
        take(world, self.item, 1, Cause.BUILD)
        put_furniture(world, world.here, self.x, self.y, self.item)
        spend_effort(world, "build", world.pack.actions.build)


def check_site(world: World, place: Place, x: int, y: int) -> Reason | None:
    """Whether something solid may be put on a tile."""
    plot, player = place.plots.get((x, y)), world.player
    if (
        not place.is_open(x, y)
        or place.has_brush(x, y)
        or (plot and plot.crop)
        or (x, y) in people.kept_clear(world, place)
        or (place is world.here and overlaps(player.x, player.y, x, y))
    ):
        return Reason.BAD_TARGET
    return Reason.WOULD_TRAP if would_trap(world, place, x, y) else None


def put_furniture(world: World, place: Place, x: int, y: int, item: str) -> None:
    place.land.built[x, y] = item
    world.emit(Built(world.tick, place.name, x, y, item))
    occupy(world, place, x, y)


def put_tree(world: World, place: Place, x: int, y: int, tree: str) -> None:
    place.land.trees[x, y] = tree
    world.emit(TreeAppeared(world.tick, place.name, x, y, tree))
    occupy(world, place, x, y)


def occupy(world: World, place: Place, x: int, y: int) -> None:
    if place.plots.pop((x, y), None):
        world.emit(PlotRemoved(world.tick, place.name, x, y))
    place.set_solid([(x, y)], True)
    people.walk_round(world, place, x, y)


def strike_furniture(world: World, x: int, y: int) -> None:
    here, land = world.here, world.here.land
    item, hits = land.built[x, y], land.hits[x, y]
    world.emit(FurnitureHit(world.tick, x, y, item, hits))
    if hits < world.pack.items[item].hits:
        return
    if world.player.open_chest == (x, y):
        shut_chest(world)
    del land.built[x, y], land.hits[x, y]
    here.set_solid([(x, y)], False)
    world.emit(FurnitureBroke(world.tick, x, y, item))
    let_fall(world, here, x, y, item, 1, Cause.CHOP)
    for held, count in totals(land.chests.pop((x, y), {})).items():
        world.emit(ChestChanged(world.tick, x, y, held, -count))
        let_fall(world, here, x, y, held, count, Cause.CHEST)
