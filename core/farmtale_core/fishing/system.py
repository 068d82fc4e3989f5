"""Fishing, as the kernel sees it."""

from farmtale_core.fishing import events, scripting
from farmtale_core.fishing.catches import CATCH
from farmtale_core.fishing.checks import check_pack, check_state, reel_in_if_unfit
from farmtale_core.fishing.conversions import conversions
from farmtale_core.fishing.line import FISHING, Cast, FishingReason, Reel, Slacken, miss, set_timers
from farmtale_core.fishing.pots import Haul, Pot
from farmtale_core.fishing.state import FishingState, line_in
from farmtale_core.fishing.tables import (
    BITE_WAIT_PERCENT,
    REEL_PERCENT,
    STRAIN_PERCENT,
    FishingTables,
)
from farmtale_core.pack.numbers import Work
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import POINT
from farmtale_core.state.state import State


@frozen
class FishingActivity(Activity):
    in_world = True

    def is_on(self, state: State) -> bool:
        return line_in(state) is not None


class FishingHooks(Hooks):
    __slots__ = ()

    def before_arrival(self, world: World, level: str) -> None:
        if line_in(world.state):
            miss(world, events.Miss.MOVED)

    def before_ids_are_checked(self, refit: Refit) -> None:
        reel_in_if_unfit(refit)


SYSTEM = System(
    "fishing",
    parts=(FishingTables, FishingState),
    commands=(Cast, Reel, Slacken, Haul),
    placed=(Pot,),
    offers=scripting.OFFERS,
    sight=scripting.LineOut,
    events=events_in(events),
    timing_events=(events.FishNibbled, events.FishTurned, events.LineStrained),
    timing_state=("player.line", "levels.*.set_in_cycle"),
    activities=(FishingActivity(FISHING),),
    terms=Terms(
        actions={
            "cast": Work(busy_ticks=36, energy=POINT // 4, reach=3, needs_energy=True),
            "haul": Work(busy_ticks=36, energy=POINT // 2, reach=1),
        },
        uses=("cast",),
        causes=(CATCH,),
        reasons=tuple(FishingReason),
        stats=(BITE_WAIT_PERCENT, REEL_PERCENT, STRAIN_PERCENT),
    ),
    set_timers=set_timers,
    hooks=FishingHooks(),
    check_pack=check_pack,
    check_state=check_state,
    conversions=conversions,
)
