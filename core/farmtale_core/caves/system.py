"""The caves, as the kernel sees them."""

from collections.abc import Iterator

import attrs

from farmtale_core.caves import events
from farmtale_core.caves.outcrops import (
    CaveState,
    CaveTables,
    check_pack,
    floors_of,
    outcrops_of,
    shift_rocks,
)
from farmtale_core.forestry.conversions import felling
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.conversions import Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, MINUTE
from farmtale_core.tides.flats import conditions_for
from farmtale_core.tides.tables import SHORE


class CaveHooks(Hooks):
    __slots__ = ()

    def game_began(self, world: World) -> None:
        if world.player.level in outcrops_of(world.pack):
            shift_rocks(world, world.player.level)

    def before_arrival(self, world: World, level: str) -> None:
        if level != world.player.level and level in outcrops_of(world.pack):
            shift_rocks(world, level)


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    for level, outcrop in outcrops_of(pack).items():
        spots = [Spot(level, *tile) for tile in floors_of(pack)[level]]
        for kind, weight in outcrop.trees.items() if spots else ():
            for it in felling(pack, stats, kind, spots, None):
                yield attrs.evolve(
                    it,
                    livelihood=SHORE,
                    land=f"{kind} in {level}",
                    land_count=min(outcrop.count, len(spots))
                    * weight
                    / sum(outcrop.trees.values()),
                    minutes=DAY // MINUTE,
                    when=conditions_for(pack, spots),
                )


SYSTEM = System(
    "caves",
    parts=(CaveTables, CaveState),
    events=events_in(events),
    hooks=CaveHooks(),
    check_pack=check_pack,
    conversions=_conversions,
)
