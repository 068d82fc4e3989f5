"""Reading a game in play: the player, their goods, the level and the calendar."""

from farmtale_core.rules.calendar import date_at, is_within, next_time, second_at, weekday_at
from farmtale_core.rules.collision import overlaps, stands_clear
from farmtale_core.rules.command import ANY_ACTIVITY, IN_THE_WORLD, DebugCommand
from farmtale_core.rules.crossings import Gate
from farmtale_core.rules.energy import ceiling, energy, run_status
from farmtale_core.rules.inventory import (
    Cause,
    Only,
    carried,
    carries,
    carries_tool,
    own_slots,
    room_for,
    stack_limit,
    totals,
)
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import Path, shortest
from farmtale_core.rules.placing import offer_to, use_of
from farmtale_core.rules.quality import average_multiple
from farmtale_core.rules.rest import nourishment
from farmtale_core.rules.routes import doorsteps, find_route, path_to_gate
from farmtale_core.rules.stats import (
    BAG_SLOTS,
    ENERGY_MAX,
    QUALITY_PERCENT,
    WALK_TICKS,
    Stat,
    Stats,
    stat,
    stats_with,
)
from farmtale_core.rules.timers import NEVER
from farmtale_core.rules.weather import forecast, rains_on
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods, Slots, Stack
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import CURSOR, TILE

__all__ = [
    "ANY_ACTIVITY", "BAG_SLOTS", "CURSOR", "ENERGY_MAX", "IN_THE_WORLD", "NEVER", "QUALITY_PERCENT",
    "TILE", "WALK_TICKS", "Cause", "DebugCommand", "Gate", "Goods", "Location", "Only", "Path",
    "Placed", "Slots", "Stack", "Stat", "Stats", "World", "average_multiple", "carried", "carries",
    "carries_tool", "ceiling", "date_at", "doorsteps", "energy", "find_route", "forecast",
    "is_within", "next_time", "nourishment", "offer_to", "overlaps", "own_slots", "path_to_gate",
    "rains_on", "room_for", "run_status", "second_at", "shortest", "stack_limit", "stands_clear",
    "stat", "stats_with", "totals", "use_of", "weekday_at",
]  # fmt: skip
