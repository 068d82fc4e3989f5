"""A fruit tree: it grows by the night, bears in its seasons, and keeps its fruit until picked."""

from collections.abc import Sequence
from enum import StrEnum, auto

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.farming.soil import in_season
from farmtale_core.orchard.events import FruitPicked, SaplingGrew
from farmtale_core.orchard.tables import FruitKind, fruit_trees_of, saplings_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import Yield
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import gathered, give
from farmtale_core.rules.inventory import summed
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import ContentsChanged
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import DAY, Natural, Refusal
from farmtale_core.state.goods import Goods, Stack

FRUIT = "fruit"


class OrchardReason(StrEnum):
    NO_FRUIT = auto()


@frozen
class FruitTree(Furniture):
    age_days: Natural = 0
    fruit: Stack | None = None

    def kind(self, pack: Pack) -> FruitKind:
        return fruit_trees_of(pack)[saplings_of(pack)[self.item]]

    def days_left(self, pack: Pack) -> int:
        """Until it is grown."""
        return max(0, self.kind(pack).days - self.age_days)

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in saplings_of(pack)

    def due_second(self, world: World) -> int | None:
        """When it will be grown."""
        days = self.days_left(world.pack)
        return (world.state.today + days) * DAY if days else None

    def use(self, world: World, x: int, y: int) -> Command | None:
        return Pick(x, y) if self.fruit else None

    def contents(self) -> Sequence[Stack]:
        return [self.fruit] if self.fruit else []


@frozen
class Pick(Command):
    """Take all the fruit from a tree. What does not fit falls at the player's feet."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Refusal | None:
        if reason := check_work(world, "pick", self.x, self.y):
            return reason
        if not isinstance(tree := world.here.thing_at(self.x, self.y), FruitTree):
            return Reason.BAD_TARGET
        return None if tree.fruit else OrchardReason.NO_FRUIT

    def perform(self, world: World) -> None:
        here = world.here
        tile, tree = here.expect(FruitTree, self.x, self.y)
        assert tree.fruit
        item, count = tree.fruit.item, tree.fruit.count
        here.update(tile, attrs.evolve(tree, fruit=None))
        world.emit(FruitPicked(world.tick, *tile, item, count))
        world.emit(ContentsChanged(world.tick, here.name, *tile, item, -count, FRUIT))
        lots = (lot for _ in range(count) for lot in gathered(world, (Yield(item),), FRUIT, 0))
        for goods, number in summed(lots):
            give(world, goods, number, FRUIT)
        spend_effort(world, "pick")


def overnight(world: World, location: Location) -> None:
    for tile, tree in location.things(FruitTree).items():
        kind = tree.kind(world.pack)
        held = tree.fruit or Stack(Goods(kind.fruit), 0)
        if left := tree.days_left(world.pack):
            location.update(tile, attrs.evolve(tree, age_days=tree.age_days + 1))
            world.emit(SaplingGrew(world.tick, location.name, *tile, left - 1))
        elif held.count < kind.holds and in_season(world, location.name, kind.seasons):
            location.update(tile, attrs.evolve(tree, fruit=Stack(held.goods, held.count + 1)))
            world.emit(ContentsChanged(world.tick, location.name, *tile, held.item, 1, FRUIT))
