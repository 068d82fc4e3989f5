"""The forest, as the kernel sees it: an activity, and the ways into it."""

from collections.abc import Mapping
from typing import Any

from farmtale_core.forest import commands as c
from farmtale_core.forest import events, own_clocks, packing, screen, scripting, stages, trips
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.conversions import conversions
from farmtale_core.forest.fitting import go_on_or_call_off
from farmtale_core.forest.kinds import Difficulty, ForestActorId, ForestReason, Mode
from farmtale_core.forest.opening import read_open
from farmtale_core.forest.pack_checks import NEEDS_A_TIMER, check_pack
from farmtale_core.forest.senses import look_around, view_of
from farmtale_core.forest.state import PLAYER, ForestState, expedition_in
from farmtale_core.forest.state_checks import check_state
from farmtale_core.forest.tables import ForestIsOpen, ForestTables, StartExpedition, forest_tables
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.command import Command, Reason, TimeToPass
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Refusal, Seed
from farmtale_core.state.state import State


@frozen
class Embark(Command):
    """Start an expedition from anywhere. Seeds that are not given are drawn."""

    debug_only = True
    mode: Mode = Mode.POLLING
    difficulty: Difficulty = Difficulty.NORMAL
    map_seed: Seed | None = None
    seed: Seed | None = None
    timed: bool = True
    leader: ForestActorId | None = None

    def validate(self) -> None:
        # A log gives these as text.
        object.__setattr__(self, "mode", Mode(self.mode))
        object.__setattr__(self, "difficulty", Difficulty(self.difficulty))
        if not self.timed and self.mode is not Mode.POLLING:
            raise BadInput(NEEDS_A_TIMER).under("timed")

    def check(self, world: World) -> Reason | None:
        return None if forest_tables(world.pack).forest else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        plan = StartExpedition(self.mode, self.difficulty, self.map_seed, self.timed, self.leader)
        _start(plan, world, self.seed)


@frozen
class ExpeditionActivity(Activity):
    def is_on(self, state: State) -> bool:
        return expedition_in(state) is not None

    def check(self, world: World, command: Command) -> Refusal | None:
        forest = ForestWorld(world)
        if isinstance(command, c.Action):
            return why_not(view_of(forest, PLAYER), command)
        if not forest.trip.packing:
            return ForestReason.ALREADY_SET_OUT
        if isinstance(command, c.Bring):
            return packing.why_not_bring(forest, command.item, command.count)
        return None

    def perform(self, world: World, command: Command) -> TimeToPass:
        forest = ForestWorld(world)
        if isinstance(command, c.Bring):
            packing.bring(forest, command.item, command.count)
        elif not isinstance(command, c.Action):
            packing.make_ready(forest)
            look_around(forest, forest.rovers[PLAYER])
            _begin(forest)
        elif forest.trip.mode is Mode.OWN_CLOCK:
            return own_clocks.play(forest, command) or None
        else:
            stages.play(forest, command)
        return None

    def defer_hold(self, world: World, held: bool) -> bool:
        ForestWorld(world).trip.calendar_was_held = held
        return True


class ForestHooks(Hooks):
    __slots__ = ()

    def holdings(self, state: State) -> Mapping[tuple[str, str], int]:
        bag = trip.rovers[PLAYER].bag if (trip := expedition_in(state)) else {}
        return {(events.HAUL, item): count for item, count in bag.items()}

    def before_ids_are_checked(self, refit: Refit) -> None:
        go_on_or_call_off(refit)


def _start(step: StartExpedition, world: World, seed: int | None = None) -> None:
    forest = trips.set_out(world, step, seed)
    if not forest.rules.packing:
        _begin(forest)


def _begin(forest: ForestWorld) -> None:
    (own_clocks if forest.trip.mode is Mode.OWN_CLOCK else stages).begin(forest)


def _set_timers(world: World) -> None:
    if (trip := expedition_in(world.state)) and not trip.packing:
        (own_clocks if trip.mode is Mode.OWN_CLOCK else stages).set_timer(ForestWorld(world))


def _achievements(world: World) -> dict[str, Any]:
    seen = screen.summary(world)
    return {"forest": seen and {"outcome": seen["outcome"]}}


SYSTEM = System(
    "forest",
    parts=(ForestTables, ForestState),
    commands=(
        *(c.Go, c.Explore, c.Lurk, c.Ambush, c.Equip, c.Reload, c.Bandage, c.Discard),
        *(c.Attack, c.FallBack, c.Leave, c.Bring, c.SetOut, Embark),
    ),
    offers=scripting.OFFERS,
    sight=scripting.ForestSight,
    events=events_in(events),
    timing_events=(events.Stirred,),
    timing_state=("expedition", "homecoming.minutes"),
    conditions={ForestIsOpen: read_open},
    steps={StartExpedition: _start},
    activities=(ExpeditionActivity(c.EXPEDITION),),
    terms=Terms(reasons=tuple(ForestReason)),
    set_timers=_set_timers,
    hooks=ForestHooks(),
    check_pack=check_pack,
    check_state=check_state,
    summarise=lambda world: {"forest": screen.summary(world)},
    achievements=_achievements,
    conversions=conversions,
)
