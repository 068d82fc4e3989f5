"""Sitting down. It takes a moment, and once a day it is a real rest."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.home.events import Sat
from farmtale_core.home.tables import home_keys
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.energy import change_energy, energy
from farmtale_core.rules.event import Event
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.work import spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.state.player import Player


@define
class Rested(Part):
    holder = Player
    has_rested: bool = False


@frozen
class Seat(Furniture):
    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and home_keys(pack, self.item).seat is not None

    def use(self, world: World, x: int, y: int) -> Command | None:
        return Sit(x, y)


@frozen
class Sit(Command):
    """Sit on a seat. The first time that it helps after each sleep, it gives back energy."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        work = world.stats.work["sit"]
        if work.needs_energy and not energy(world):
            return Reason.EXHAUSTED
        if not reaches_thing(world, self.x, self.y, work.reach):
            return Reason.OUT_OF_REACH
        return None if isinstance(world.here.thing_at(self.x, self.y), Seat) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        tile, seat = world.here.expect(Seat, self.x, self.y)
        rested = world.player.parts[Rested]
        rest = 0 if rested.has_rested else home_keys(world.pack, seat.item).seat or 0
        before = energy(world)
        gained = change_energy(world, rest) - before
        rested.has_rested |= bool(gained)
        world.emit(Sat(world.tick, *tile, gained))
        spend_effort(world, "sit")


def wake(_: Event, world: World) -> None:
    world.player.parts[Rested].has_rested = False
