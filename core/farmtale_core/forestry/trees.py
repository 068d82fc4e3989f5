"""A tree on its tile: how it falls, and how it comes to stand there."""

import attrs

from farmtale_core.forestry.events import TreeAppeared, TreeFell, TreeHit, TreeRemoved
from farmtale_core.forestry.tables import SpawnTree, TreeId, trees_of
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Mark
from farmtale_core.rules.ground import drop_from_table
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.inventory import carries
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import check_site, put_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part, saved_as
from farmtale_core.schema.kinds import Natural, Tile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.story.events import FoeDefeated


@define
class Regrowth(Part):
    holder = Land
    regrow_on_day: dict[Tile, Natural] = attrs.Factory(dict)


@frozen
class Tree(Placed):
    wild = True
    kind: TreeId = attrs.field(metadata=saved_as("trees"))

    def shown_as(self) -> str:
        return self.kind

    def yields_to(self, world: World, use: str) -> bool:
        for tool in _tools_for(world.pack)[self.kind]:
            if world.pack.tool_uses[tool] == use and carries(world, tool):
                return True
        return False

    def can_be_struck(self) -> bool:
        return True

    def strike(self, world: World, x: int, y: int, cause: str) -> None:
        here, tree = world.here, trees_of(world.pack)[self.kind]
        hits = here.land.hits[x, y]
        world.emit(TreeHit(world.state.tick, x, y, self.kind, hits))
        if hits == tree.fall_hits:
            world.emit(TreeFell(world.state.tick, x, y, self.kind))
            drop_from_table(world, here, x, y, tree.fall_drops, cause)
        if hits >= tree.stump_hits:
            here.remove((x, y))
            if self.fixed and tree.regrow_days:
                day = world.state.today + tree.regrow_days
                here.land.parts[Regrowth].regrow_on_day[x, y] = day
            world.emit(TreeRemoved(world.state.tick, x, y, self.kind))
            drop_from_table(world, here, x, y, tree.stump_drops, cause)
            if tree.foe:
                world.emit(FoeDefeated(world.state.tick, tree.foe))


@per_pack
def _tools_for(pack: Pack) -> dict[str, tuple[str, ...]]:
    return {name: tree.tool_items(pack) for name, tree in trees_of(pack).items()}


@frozen
class TreeMark(Mark):
    tree: TreeId | None = None
    """A tree or rock that stands there."""

    def thing(self) -> Placed:
        return Tree(self.tree or "")


def is_stump(location: Location, x: int, y: int) -> bool:
    tree, hits = location.thing_at(x, y), location.land.hits.get((x, y), 0)
    return isinstance(tree, Tree) and hits >= trees_of(location.pack)[tree.kind].fall_hits


def spawn_tree(step: SpawnTree, world: World) -> None:
    plant(world, world.location(step.at.level), Tree(step.spawn_tree), step.at.x, step.at.y)


def regrows(pack: Pack) -> bool:
    return any(tree.regrow_days for tree in trees_of(pack).values())


def regrowing_levels(world: World) -> list[str]:
    return [name for name, it in world.state.levels.items() if it.parts[Regrowth].regrow_on_day]


def regrow(world: World, location: Location) -> None:
    """A tree waits for as long as its tile is in use, or it would shut the player in."""
    due = location.land.parts[Regrowth].regrow_on_day
    today, users = world.state.today, world.systems.hooked(Hooks.tiles_in_use)
    for tile, day in sorted(due.items()):
        if day <= today and not any(tile in it.tiles_in_use(location.land) for it in users):
            tree = location.layout.fixtures[tile]
            if isinstance(tree, Tree) and plant(world, location, tree, *tile):
                del due[tile]


def plant(world: World, location: Location, tree: Tree, x: int, y: int) -> bool:
    if check_site(world, location, tree, x, y):
        return False
    world.emit(TreeAppeared(world.state.tick, location.name, x, y, tree.kind))
    put_thing(world, location, tree, x, y)
    return True
