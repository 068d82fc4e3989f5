"""Blades: chopping trees, rocks and furniture, and swinging the sword."""

import attrs

from farmtale_core.rules.building import strike_furniture
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import Cause, carries, carries_tool
from farmtale_core.rules.place import Place
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY


@attrs.define(repr=False)
class TreeHit(Event):
    x: int
    y: int
    tree: str
    hits: int


@attrs.define(repr=False)
class TreeFell(Event):
    x: int
    y: int
    tree: str


@attrs.define(repr=False)
class TreeRemoved(Event):
    """Its stump is gone too."""

    x: int
    y: int
    tree: str


@attrs.define(repr=False)
class FoeDefeated(Event):
    foe: str


@attrs.define(repr=False)
class SwordSwung(Event):
    pass


@attrs.frozen(repr=False)
class Chop(Command):
    """Strike a tree, a stump or something that the player built."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "chop"):
            return Reason.NO_TOOL
        tree = world.here.tree_at(self.x, self.y)
        if tree and not any(carries(world, tool) for tool in world.pack.trees[tree].tools):
            return Reason.NO_TOOL
        if reason := check_work(world, world.pack.actions.chop, self.x, self.y):
            return reason
        return None if tree or (self.x, self.y) in world.here.land.built else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        hits, x, y = world.here.land.hits, self.x, self.y
        hits[x, y] = hits.get((x, y), 0) + 1
        if tree := world.here.tree_at(x, y):
            _strike_tree(world, tree, x, y)
        else:
            strike_furniture(world, x, y)
        spend_effort(world, "chop", world.pack.actions.chop)


def _strike_tree(world: World, name: str, x: int, y: int) -> None:
    here, tree = world.here, world.pack.trees[name]
    hits = here.land.hits[x, y]
    world.emit(TreeHit(world.tick, x, y, name, hits))
    if hits == tree.fall_hits:
        world.emit(TreeFell(world.tick, x, y, name))
        let_fall(world, here, x, y, tree.drops, tree.fall_yield, Cause.CHOP)
    if hits >= tree.stump_hits:
        del here.land.hits[x, y]
        if not here.land.trees.pop((x, y), None):
            here.land.cleared.add((x, y))
            if tree.regrow_days:
                here.land.regrow_on_day[x, y] = world.state.second // DAY + tree.regrow_days
        here.set_solid([(x, y)], False)
        world.emit(TreeRemoved(world.tick, x, y, name))
        let_fall(world, here, x, y, tree.drops, tree.stump_yield, Cause.CHOP)
        if tree.foe:
            world.emit(FoeDefeated(world.tick, tree.foe))


def is_stump(world: World, place: Place, x: int, y: int) -> bool:
    tree = place.tree_at(x, y)
    return tree is not None and place.land.hits.get((x, y), 0) >= world.pack.trees[tree].fall_hits


@attrs.frozen(repr=False)
class Swing(Command):
    """Swing the sword, anywhere and for no energy."""

    def check(self, world: World) -> Reason | None:
        return None if carries_tool(world, "swing") else Reason.NO_TOOL

    def perform(self, world: World) -> None:
        world.emit(SwordSwung(world.tick))
