"""The kernel's own commands, events and terms, declared as a system's are."""

from farmtale_core.rules import (
    clock,
    command,
    dozing,
    energy,
    ground,
    inventory,
    overnight,
    placing,
    rest,
    travel,
    weather,
    work,
)
from farmtale_core.rules.event import events_in
from farmtale_core.rules.inventory import Cause
from farmtale_core.rules.kernel_offers import OFFERS
from farmtale_core.rules.movement import Move
from farmtale_core.rules.stats import (
    BAG_SLOTS,
    CROSSING_PERCENT,
    ENERGY_MAX,
    EXTRA_PERCENT,
    FOOD_PERCENT,
    QUALITY_PERCENT,
    WALK_TICKS,
)
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.walking import WalkTo
from farmtale_core.rules.world import World

_MOVING = (Cause.PICK_UP, Cause.PICK_UP_DROPPED, Cause.DROP, Cause.STORE)


def _set_timers(world: World) -> None:
    clock.set_timers(world)
    dozing.set_timers(world)
    energy.watch_thresholds(world)
    overnight.set_timers(world)


KERNEL = System(
    "the kernel",
    commands=(
        *(clock.AdvanceTime, Move, WalkTo, rest.Eat, ground.PickUp, ground.Drop),
        *(ground.Give, travel.Teleport),
    ),
    offers=OFFERS,
    events=events_in(
        clock, command, dozing, energy, ground, inventory, placing, rest, travel, weather, work
    ),
    timing_events=(
        *(travel.Arrived, travel.LevelEntered, travel.AreaEntered, travel.AreaLeft),
        *(travel.DoorTried, travel.JourneyBegan, clock.DayBroke, clock.NightFell, clock.NewDay),
        *(clock.NewSeason, clock.NewYear, clock.CalendarChanged, weather.WeatherChanged),
        *(rest.WokeUp, energy.EnergyPassed, ground.ItemsLifted),
    ),
    timing_state=(
        *("calendar_lead", "weather", "draws", "player.x", "player.y", "player.facing"),
        "player.winded_units",
    ),
    terms=Terms(
        actions={"eat": None},
        reaches={"pick_up": None},
        causes=tuple(it for it in inventory.Cause if it not in _MOVING),
        moving_causes=_MOVING,
        reasons=tuple(command.Reason),
        stats=(
            ENERGY_MAX,
            BAG_SLOTS,
            WALK_TICKS,
            CROSSING_PERCENT,
            QUALITY_PERCENT,
            EXTRA_PERCENT,
            FOOD_PERCENT,
        ),
    ),
    set_timers=_set_timers,
    conversions=rest.conversions,
)
