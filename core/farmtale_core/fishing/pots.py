"""Pots that stand on the flats. One holds something once a high water has passed over it."""

import attrs

from farmtale_core.building.furniture import Passable
from farmtale_core.fishing.catches import take_catch
from farmtale_core.fishing.events import PotHauled
from farmtale_core.fishing.line import FishingReason
from farmtale_core.fishing.tables import fishing_tables
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import draw_weighted
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.quality import graded
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Refusal
from farmtale_core.schema.names import Season
from farmtale_core.tides.tables import tide_of
from farmtale_core.tides.water import cycle_at


@frozen
class Pot(Passable):
    set_in_cycle: int = 0
    """The tide's, which runs from one high water to the next."""

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in fishing_tables(pack).pots

    def is_full(self, world: World) -> bool:
        return self.set_in_cycle != _cycle(world)

    def begin(self, world: World, level: str, x: int, y: int) -> None:
        """A pot that is moved keeps what it holds, as anything does."""
        if not self.set_in_cycle:
            world.location(level).update((x, y), attrs.evolve(self, set_in_cycle=_cycle(world)))

    def use(self, world: World, x: int, y: int) -> Command | None:
        return Haul(x, y)


@frozen
class Haul(Command):
    """Empty a pot that the tide has left bare, and set it again."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Refusal | None:
        if reason := check_work(world, "haul", self.x, self.y):
            return reason
        if not isinstance(pot := world.here.thing_at(self.x, self.y), Pot):
            return Reason.BAD_TARGET
        if not world.here.is_open(self.x, self.y):
            return FishingReason.POT_UNDER_WATER
        return None if pot.is_full(world) and _in_season(world, pot) else FishingReason.POT_EMPTY

    def perform(self, world: World) -> None:
        tile, pot = world.here.expect(Pot, self.x, self.y)
        item = draw_weighted(world.state, "pots", _in_season(world, pot))
        world.here.update(tile, attrs.evolve(pot, set_in_cycle=_cycle(world)))
        world.emit(PotHauled(world.tick, *tile, item))
        take_catch(world, graded(world, item))
        spend_effort(world, "haul")


def pot_weights(pack: Pack, pot: str, season: Season) -> dict[str, int]:
    catches = fishing_tables(pack).pots[pot].items()
    return {name: it.weight for name, it in catches if not it.seasons or season in it.seasons}


def _in_season(world: World, pot: Pot) -> dict[str, int]:
    season = world.date.season
    return pot_weights(world.pack, pot.item, season)


def _cycle(world: World) -> int:
    """Counted from 1, so that 0 stands for a pot that was never set."""
    pack = world.pack
    return 1 + cycle_at(pack, world.state.second) - cycle_at(pack, 0) if tide_of(pack) else 1
