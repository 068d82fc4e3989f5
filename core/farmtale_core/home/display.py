"""Things on show: pictures on walls, and small things on tables."""

from collections.abc import Sequence

import attrs

from farmtale_core.building.commands import BUILD
from farmtale_core.building.furniture import Furniture
from farmtale_core.home.tables import HomeTables, home_keys
from farmtale_core.pack.layout import footprint
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import Cause, carries, room_for, stow, take
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import ContentsChanged, reaches_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import saved_as
from farmtale_core.schema.kinds import ItemId
from farmtale_core.state.goods import Goods, Stack


@frozen
class Hanging(Furniture):
    """The wall is solid without it, and stays so when it is gone."""

    solid = False

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and home_keys(pack, self.item).hangs

    def fits(self, location: Location, x: int, y: int) -> bool:
        layout, pack = location.layout, location.pack
        if not layout.holds(x, y) or layout.terrain[y][x] not in pack.parts[HomeTables].walls:
            return False
        props = (footprint(*tile, pack.props[prop]) for tile, prop in layout.props.items())
        return (x, y) not in layout.exits and not any((x, y) in tiles for tiles in props)


@frozen
class Surface(Furniture):
    holds: Goods | None = attrs.field(default=None, metadata=saved_as("on_top"))

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and home_keys(pack, self.item).surface

    def use(self, world: World, x: int, y: int) -> Command | None:
        return TakeOff(x, y) if self.holds else None

    def offer(self, world: World, x: int, y: int, held: Stack) -> Command | None:
        fits = not self.holds and home_keys(world.pack, held.item).small
        return PutOn(x, y, held.item) if fits else None

    def contents(self) -> Sequence[Stack]:
        return [Stack(self.holds, 1)] if self.holds else []


@frozen
class PutOn(Command):
    """Stand one small thing on an empty table."""

    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if not reaches_thing(world, self.x, self.y, world.stats.work[BUILD].reach):
            return Reason.OUT_OF_REACH
        table = world.here.thing_at(self.x, self.y)
        is_free = isinstance(table, Surface) and not table.holds
        return None if is_free and home_keys(world.pack, self.item).small else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        [(goods, _)] = take(world, self.item, 1, Cause.STORE)
        _swap(world, self.x, self.y, goods)


@frozen
class TakeOff(Command):
    """Take back what stands on a table."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not reaches_thing(world, self.x, self.y, world.stats.work[BUILD].reach):
            return Reason.OUT_OF_REACH
        table = world.here.thing_at(self.x, self.y)
        if not (isinstance(table, Surface) and table.holds):
            return Reason.BAD_TARGET
        return None if room_for(world, table.holds) else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        stow(world, _swap(world, self.x, self.y, None), 1, Cause.STORE)


def _swap(world: World, x: int, y: int, goods: Goods | None) -> Goods:
    """Put goods on the table, or with none clear it. Returns whichever moved."""
    here = world.here
    tile, table = here.expect(Surface, x, y)
    moved = goods or table.holds
    assert moved
    here.update(tile, attrs.evolve(table, holds=goods))
    change = 1 if goods else -1
    world.emit(ContentsChanged(world.tick, here.name, *tile, moved.item, change, Cause.STORE))
    return moved
