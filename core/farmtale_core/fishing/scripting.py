"""The line as the player sees it, and the water and pots in reach."""

from typing import Self

from farmtale_core.fishing import sight
from farmtale_core.fishing.line import Cast
from farmtale_core.fishing.pots import Haul, Pot
from farmtale_core.rules.command import Command
from farmtale_core.rules.inventory import carries_tool
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class LineOut(Sight):
    gauges = ("fish_biting", "fish_hooked", "line_out", "line_strain")
    line: sight.LineSeen | None

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        return cls(sight.sight_of(world) if world.activity else None)

    def readings(self) -> dict[str, float]:
        if not self.line:
            return {}
        if fight := self.line.fight:
            return {"fish_hooked": 1, "line_out": fight.out, "line_strain": fight.strain}
        return {"fish_biting": self.line.biting}


def _waters(world: World, near: Nearby) -> list[Command]:
    has_rod = carries_tool(world, "cast")
    return (
        [Cast(*it) for it in near.tiles(world, world.stats.work["cast"].reach)] if has_rod else []
    )


def _pots(world: World, near: Nearby) -> list[Command]:
    return [Haul(x, y) for x, y, _ in near.things(world, Pot, world.stats.work["haul"].reach)]


OFFERS: dict[type[Command], Offer] = {Cast: Offer(_waters), Haul: Offer(_pots, at_thing=True)}
