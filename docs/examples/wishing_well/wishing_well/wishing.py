"""The rule: a wish costs gold, and comes true when its time is up."""

from enum import StrEnum, auto

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.ground import drop_from_table
from farmtale_core.rules.inventory import change_money
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.timers import NEVER, Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import MINUTE, LevelId, Natural, Refusal, Tile
from farmtale_core.state.player import Player
from wishing_well.tables import WishesGranted, wells_of

WISH = "wish"
"""The cause of the gold that goes and the gifts that come, and the name of their random stream."""
_DUE = Alarm(Phase.WORLD, "wish")


class WellReason(StrEnum):
    STILL_WISHING = auto()


@attrs.define
class Luck(Part):
    holder = Player
    wishes_granted: Natural = 0


@attrs.frozen
class Well(Furniture):
    wish_due_second: Natural | None = None

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in wells_of(pack)

    def use(self, world: World, x: int, y: int) -> Command:
        return Wish(x, y)

    def due_second(self, world: World) -> int | None:
        return self.wish_due_second


@attrs.define
class WishMade(Event):
    level: LevelId
    x: int
    y: int


@attrs.define
class WishGranted(Event):
    level: LevelId
    x: int
    y: int


@attrs.frozen
class Wish(Command):
    """Throw gold into a wishing well."""

    x: int
    y: int

    def check(self, world: World) -> Refusal | None:
        if not reaches_thing(world, self.x, self.y, world.pack.reach["well"]):
            return Reason.OUT_OF_REACH
        if not isinstance(well := world.here.thing_at(self.x, self.y), Well):
            return Reason.BAD_TARGET
        if well.wish_due_second is not None:
            return WellReason.STILL_WISHING
        return (
            Reason.NO_MONEY if world.player.money < wells_of(world.pack)[well.item].gold else None
        )

    def perform(self, world: World) -> None:
        here = world.here
        tile, well = here.anchor_of(self.x, self.y), here.thing_at(self.x, self.y)
        assert isinstance(well, Well)
        kind = wells_of(world.pack)[well.item]
        due_second = world.state.second + kind.minutes * MINUTE
        change_money(world, -kind.gold, WISH)
        here.update(tile, attrs.evolve(well, wish_due_second=due_second))
        world.set_calendar_timer(due_second, _DUE, _grant, here.name, tile)
        world.emit(WishMade(world.tick, here.name, *tile))


def set_timers(world: World) -> None:
    for level, land in world.state.levels.items():
        for tile, well in land.placed.items():
            if isinstance(well, Well) and well.wish_due_second is not None:
                # A script may have set the calendar past it.
                due_second = max(well.wish_due_second, world.state.second + 1)
                world.set_calendar_timer(due_second, _DUE, _grant, level, tile)


def _grant(world: World, level: str, tile: Tile) -> None:
    location = world.location(level)
    well = location.thing_at(*tile)
    if not isinstance(well, Well) or (well.wish_due_second or NEVER) > world.state.second:
        return  # the well was broken up since, so this timer is out of date
    location.update(tile, attrs.evolve(well, wish_due_second=None))
    world.player.parts[Luck].wishes_granted += 1
    world.emit(WishGranted(world.tick, level, *tile))
    x, y = location.nearest_open(tile[0], tile[1] + well.size(world.pack)[1])
    drop_from_table(world, location, x, y, wells_of(world.pack)[well.item].gifts, WISH)


def read_wishes_granted(it: WishesGranted, world: World, _: object) -> Reading:
    granted = world.player.parts[Luck].wishes_granted
    return Reading(granted >= it.wishes_granted, granted, ((WishGranted, "", None),))
