"""The forest, as the kernel sees it: an activity, and the ways into it."""

from collections.abc import Mapping
from typing import Any

import attrs

from farmtale_core.forest import commands as c
from farmtale_core.forest import events, screen, scripting, stages
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.conversions import conversions
from farmtale_core.forest.fitting import go_on_or_call_off
from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.pack_checks import check_pack
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import PLAYER, ForestState, expedition_in
from farmtale_core.forest.state_checks import check_state
from farmtale_core.forest.tables import ForestTables, StartExpedition, forest_tables
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Seed
from farmtale_core.state.state import State


@attrs.frozen
class Embark(Command):
    """Start an expedition from anywhere. Seeds that are not given are drawn."""

    debug_only = True
    mode: Mode = Mode.POLLING
    difficulty: Difficulty = Difficulty.NORMAL
    map_seed: Seed | None = None
    seed: Seed | None = None

    def validate(self) -> None:
        # A log gives these as text.
        object.__setattr__(self, "mode", Mode(self.mode))
        object.__setattr__(self, "difficulty", Difficulty(self.difficulty))

    def check(self, world: World) -> Reason | None:
        return None if forest_tables(world.pack).forest else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        stages.begin(world, self.mode, self.difficulty, self.map_seed, self.seed)


@attrs.frozen
class ExpeditionActivity(Activity):
    def is_on(self, state: State) -> bool:
        return expedition_in(state) is not None

    def check(self, world: World, command: Command) -> Reason | None:
        assert isinstance(command, c.Action)
        return why_not(view_of(ForestWorld(world), PLAYER), command)

    def perform(self, world: World, command: Command) -> None:
        assert isinstance(command, c.Action)
        stages.play(ForestWorld(world), command)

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


def _start(step: StartExpedition, world: World) -> None:
    stages.begin(world, step.expedition, step.difficulty, step.map_seed, None)


def _set_timers(world: World) -> None:
    if expedition_in(world.state):
        stages.set_timer(ForestWorld(world))


def _achievements(world: World) -> dict[str, Any]:
    seen = screen.summary(world)
    return {"forest": seen and {"outcome": seen["outcome"]}}


SYSTEM = System(
    "forest",
    parts=(ForestTables, ForestState),
    commands=(
        *(c.Go, c.Explore, c.Lurk, c.Ambush, c.Equip, c.Reload, c.Bandage, c.Discard),
        *(c.Attack, c.FallBack, c.Leave, Embark),
    ),
    offers=scripting.OFFERS,
    sight=scripting.ForestSight,
    events=events_in(events),
    steps={StartExpedition: _start},
    activities=(ExpeditionActivity(c.EXPEDITION),),
    set_timers=_set_timers,
    hooks=ForestHooks(),
    check_pack=check_pack,
    check_state=check_state,
    summarise=lambda world: {"forest": screen.summary(world)},
    achievements=_achievements,
    conversions=conversions,
)
