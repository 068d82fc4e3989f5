"""Blades: chopping whatever can be broken, and swinging the sword."""

import attrs

from farmtale_core.forestry.events import SwordSwung
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carries_tool
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World

CHOP = "chop"


@attrs.frozen
class Chop(Command):
    """Strike a tree, a stump or something that the player built."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "chop"):
            return Reason.NO_TOOL
        thing = world.here.thing_at(self.x, self.y)
        if thing and not thing.yields_to(world):
            return Reason.NO_TOOL
        if reason := check_work(world, "chop", self.x, self.y):
            return reason
        return None if thing and thing.can_be_struck() else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        here = world.here
        tile, thing = here.anchor_of(self.x, self.y), here.thing_at(self.x, self.y)
        assert thing
        here.land.hits[tile] = here.land.hits.get(tile, 0) + 1
        thing.strike(world, *tile, CHOP)
        spend_effort(world, "chop")


@attrs.frozen
class Swing(Command):
    """Swing the sword, anywhere and for no energy."""

    def check(self, world: World) -> Reason | None:
        return None if carries_tool(world, "swing") else Reason.NO_TOOL

    def perform(self, world: World) -> None:
        world.emit(SwordSwung(world.tick))
