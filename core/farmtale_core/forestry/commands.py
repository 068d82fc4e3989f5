"""Chopping and mining whatever can be broken, and swinging the sword."""

from farmtale_core.forestry.events import SwordSwung
from farmtale_core.forestry.tables import CHOP, MINE
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carries_tool
from farmtale_core.rules.stats import Stat, stat
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen

BLOWS = {use: Stat(f"{use}_blows", lambda _: 1, least=1, most=100) for use in (CHOP, MINE)}
"""How many blows one stroke counts for."""


@frozen
class Strike(Command):
    """Its name is also that of its work, its tool's use and its cause."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, self.cmd):
            return Reason.NO_TOOL
        thing = world.here.thing_at(self.x, self.y)
        if thing and not thing.yields_to(world, self.cmd):
            return Reason.NO_TOOL
        if reason := check_work(world, self.cmd, self.x, self.y):
            return reason
        return None if thing and thing.can_be_struck() else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        here, tile = world.here, world.here.anchor_of(self.x, self.y)
        for _ in range(stat(world, BLOWS[self.cmd])):
            if thing := here.thing_at(*tile):
                here.land.hits[tile] = here.land.hits.get(tile, 0) + 1
                thing.strike(world, *tile, self.cmd)
        spend_effort(world, self.cmd)


@frozen
class Chop(Strike):
    """Strike a tree, a stump or something that the player built."""


@frozen
class Mine(Strike):
    """Strike a rock with a pickaxe."""


@frozen
class Swing(Command):
    """Swing the sword, anywhere and for no energy."""

    def check(self, world: World) -> Reason | None:
        return None if carries_tool(world, "swing") else Reason.NO_TOOL

    def perform(self, world: World) -> None:
        world.emit(SwordSwung(world.tick))
