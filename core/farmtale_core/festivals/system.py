"""Festivals, as the kernel sees them."""

from farmtale_core.festivals import contests, days, events, scripting
from farmtale_core.festivals import tables as t
from farmtale_core.festivals.state import FestivalState, Visit, bout_in
from farmtale_core.friends.tables import friends_of
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.state.state import State


@frozen
class ContestActivity(Activity):
    in_world = True

    def is_on(self, state: State) -> bool:
        return bout_in(state) is not None


class FestivalHooks(Hooks):
    __slots__ = ()

    def before_arrival(self, world: World, level: str) -> None:
        contests.finish(world)

    def before_ids_are_checked(self, refit: Refit) -> None:
        """A bout that the changed rules cannot go on with is dropped, and can be played again."""
        pack, own = refit.pack, refit.state.player.parts[FestivalState]
        if any(contests.check_state(pack, refit.state)):
            own.bout = None
        own.festivals = {
            name: Visit(
                it.year,
                {key: best for key, best in it.bests.items() if key in t.contests_of(pack)},
                tuple(who for who in it.shared_with if who in friends_of(pack)),
            )
            for name, it in own.festivals.items()
            if name in t.festivals_of(pack)
        }


SYSTEM = System(
    "festivals",
    parts=(t.FestivalTables, FestivalState),
    commands=(contests.Join, contests.Press, contests.LetGo, contests.Withdraw),
    offers=scripting.OFFERS,
    sight=scripting.Festivities,
    events=events_in(events),
    timing_state=("player.bout",),
    conditions={
        t.IsFestival: days.read_festival,
        t.FestivalSoon: days.read_festival_soon,
        t.CanShare: days.read_can_share,
    },
    quick_tests={t.FestivalSoon: days.is_soon},
    steps={t.Share: days.share},
    activities=(ContestActivity(contests.CONTEST),),
    terms=Terms(reasons=tuple(contests.ContestReason)),
    set_timers=contests.set_timers,
    hooks=FestivalHooks(),
    check_pack=t.check_pack,
    check_state=contests.check_state,
)
