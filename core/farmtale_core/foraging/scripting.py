"""The wild things that a player sees, and can gather."""

from collections.abc import Iterable
from typing import Self

from farmtale_core.foraging.gathering import FORAGE, Forage, finds_near
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Cell, Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class FindSeen:
    x: int
    y: int
    item: str


@define
class Finds(Sight):
    layers = ("find",)
    finds: list[FindSeen]
    """Those under water are hidden."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        found = finds_near(world, *world.player.tile, window.radius).items()
        return cls([FindSeen(*tile, item) for tile, item in found if world.here.is_open(*tile)])

    def cells(self) -> Iterable[Cell]:
        return [(it.x, it.y, (it.item,)) for it in self.finds]


def _finds(world: World, near: Nearby) -> list[Command]:
    tile, reach = near.aim or world.player.tile, 0 if near.aim else world.stats.work[FORAGE].reach
    return [Forage(x, y) for x, y in finds_near(world, *tile, reach)]


OFFERS: dict[type[Command], Offer] = {Forage: Offer(_finds)}
