"""A piece of furniture on its tile, and sleeping in one that is a bed."""

from collections.abc import Sequence

import attrs

from farmtale_core.building.events import FurnitureBroke, FurnitureHit
from farmtale_core.building.tables import furnishing
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Mark
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import Cause
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import ContentsChanged
from farmtale_core.rules.rest import sleep_until
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import saved_as
from farmtale_core.schema.kinds import ItemId, Quality
from farmtale_core.state.goods import Goods, Stack
from farmtale_core.state.placed import Placed


@frozen
class Furniture(Placed):
    item: ItemId = attrs.field(default="", metadata=saved_as("built"))
    """Empty only in an old save whose level has since lost a piece of its own."""
    quality: Quality = 0
    made_of: ItemId | None = None

    @property
    def goods(self) -> Goods:
        return Goods(self.item, self.quality, self.made_of)

    def suits(self, pack: Pack) -> bool:
        return self.item in pack.items and pack.items[self.item].kind is ItemKind.FURNITURE

    def size(self, pack: Pack) -> tuple[int, int]:
        if self.item not in pack.items:
            return 1, 1
        return furnishing(pack, self.item).width, furnishing(pack, self.item).height

    def fits(self, location: Location, x: int, y: int) -> bool:
        levels = furnishing(location.pack, self.item).only_in
        return location.is_open(x, y) and (not levels or location.name in levels)

    def shown_as(self) -> str:
        return self.item

    def is_bed(self, pack: Pack) -> bool:
        return furnishing(pack, self.item).bed

    def is_needed(self, pack: Pack) -> bool:
        return self.is_bed(pack)

    def use(self, world: World, x: int, y: int) -> Command | None:
        return Sleep() if self.is_bed(world.pack) else None

    def yields_to(self, world: World, use: str) -> bool:
        return use == "chop"

    def can_be_struck(self) -> bool:
        return not self.fixed

    def strike(self, world: World, x: int, y: int, cause: str) -> None:
        hits = world.here.land.hits[x, y]
        world.emit(FurnitureHit(world.tick, x, y, self.item, hits))
        if hits >= furnishing(world.pack, self.item).hits:
            self.break_up(world, x, y, cause)

    def take_up(self, world: World, x: int, y: int) -> None:
        """Take it off its tile of the player's level, to be broken or moved."""
        world.here.remove((x, y))

    def break_up(self, world: World, x: int, y: int, cause: str) -> None:
        self.take_up(world, x, y)
        world.emit(FurnitureBroke(world.tick, x, y, self.item))
        let_fall(world, world.here, x, y, self.goods, 1, cause)
        self.spill(world, x, y)

    def spill(self, world: World, x: int, y: int) -> None:
        for stack in self.contents():
            world.emit(
                ContentsChanged(
                    world.tick, world.here.name, x, y, stack.item, -stack.count, Cause.STORE
                )
            )
            let_fall(world, world.here, x, y, stack.goods, stack.count, Cause.STORE)

    def fitted(self, pack: Pack) -> tuple[Placed | None, Sequence[Stack]]:
        """One that is no longer of its particular kind may still be furniture."""
        piece = attrs.evolve(furniture_of(pack, self.goods), fixed=self.fixed)
        if not self.suits(pack) and piece.suits(pack):
            return piece, self.contents()
        return super().fitted(pack)

    def remains(self, pack: Pack) -> Sequence[Stack]:
        return [Stack(self.goods, 1)] if self.item and not self.fixed else []


@frozen
class Passable(Furniture):
    """It can be walked over or through, like a path or a gate."""

    solid = False

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and not furnishing(pack, self.item).solid


@frozen
class FurnitureMark(Mark):
    furniture: ItemId | None = None
    """An item of furniture that stands there."""

    def thing(self) -> Placed:
        return Furniture(self.furniture or "")


def furniture_of(pack: Pack, goods: Goods) -> Furniture:
    """What building these goods puts on a tile."""
    return Furniture(goods.item, goods.quality, goods.made_of).specialised(pack)


@frozen
class Sleep(Command):
    """Sleep in a bed nearby until morning."""

    waits = True

    def check(self, world: World) -> Reason | None:
        (x, y), reach = world.player.tile, world.pack.reach["bed"]
        for ty in range(y - reach, y + reach + 1):
            for tx in range(x - reach, x + reach + 1):
                thing = world.here.thing_at(tx, ty)
                if isinstance(thing, Furniture) and thing.is_bed(world.pack):
                    return None
        return Reason.OUT_OF_REACH

    def perform(self, world: World) -> None:
        sleep_until(world, world.pack.calendar.wake_at)
