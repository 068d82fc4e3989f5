"""What a rule sees: the pack, the state, the current level, and where to put events and timers.

Everything here besides the state is derived from it, and is rebuilt when a game is restored.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from heapq import heapify, heappush
from typing import TYPE_CHECKING, Any

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.calendar import Date, date_at
from farmtale_core.rules.event import Event
from farmtale_core.rules.exits import Exits, exits_of
from farmtale_core.rules.location import Cover, Location
from farmtale_core.rules.stats import Stats, stats_of
from farmtale_core.rules.timers import NEVER, Alarm, Phase, Timer
from farmtale_core.schema.copying import copy
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import DAY
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import TILE
from farmtale_core.state.state import State

if TYPE_CHECKING:
    from farmtale_core.rules.system import Systems

_LAST_TIMER: Timer = (NEVER, Alarm(Phase.AREA, "never"), (), None)
_KEPT_PHASES = Phase.AREA, Phase.BREATH, Phase.ARRIVAL, Phase.STORY


@lru_cache(maxsize=4)
def _date_on(pack: Pack, day: int) -> Date:
    return date_at(pack.calendar, day * DAY)


class World:
    __slots__ = (
        "activity", "away_until_tick", "covers", "emit", "energy_band", "events", "exits", "here",
        "locations", "pack", "player", "scratch", "state", "stats", "story_is_due", "systems",
        "timers",
    )  # fmt: skip

    def __init__(
        self, systems: "Systems", pack: Pack, state: State, like: "World | None" = None
    ) -> None:
        """What was derived for `like`, which has an equal state, is not worked out again."""
        self.systems, self.pack, self.state, self.player = systems, pack, state, state.player
        self.events: list[Event] = []
        self.emit = self.events.append
        self.timers: list[Timer] = like.timers.copy() if like else [_LAST_TIMER]
        self.stats: Stats = like.stats if like else stats_of(systems, pack, state)
        self.exits: Exits = like.exits if like else exits_of(systems, pack, state)
        self.activity: Activity | None = like.activity if like else systems.activity_in(state)
        """None while the player is simply in the world."""
        self.energy_band: int | None = like.energy_band if like else None
        self.locations: dict[str, Location] = {
            name: Location(pack, name, state.levels[name], like=it)
            for name, it in (like.locations.items() if like else ())
        }
        self.covers: Mapping[str, Cover] = systems.covers(pack)
        self.here = self.location(state.player.level)
        self.away_until_tick = 0
        """Asleep or on the boat: the game passes this time at once, and no dialogue opens."""
        self.story_is_due = False
        """Something other than an event has happened that the story must see to."""
        self.scratch = Parts()
        """Temporary values that systems keep, by class. They are neither saved nor forked."""

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def date(self) -> Date:
        return _date_on(self.pack, self.state.today)

    @property
    def quiet_ticks(self) -> int:
        """How long until the next timer rings."""
        return self.timers[0][0] - self.state.tick

    def location(self, level: str) -> Location:
        if not (location := self.locations.get(level)):
            land = self.state.levels.setdefault(level, Land())
            location = self.locations[level] = Location(self.pack, level, land)
        if level in self.covers:
            location.cover(self.covers[level], self.state.second)
        return location

    def levels_with(self, kind: type[Placed]) -> list[str]:
        """Those in which such a thing stands, by id."""
        if len(self.locations) < len(self.pack.levels):
            for level in self.pack.levels:
                self.location(level)
        return sorted([name for name, it in self.locations.items() if it.tiles_of(kind)])

    def reaches(self, x: int, y: int, reach: int) -> bool:
        player = self.player
        return abs(x - player.x // TILE) <= reach and abs(y - player.y // TILE) <= reach

    def is_near(self, spot: Spot, reach: int) -> bool:
        return spot.level == self.player.level and self.reaches(spot.x, spot.y, reach)

    def is_open(self, door: str | None) -> bool:
        return door is None or self.state.story.doors.get(door, self.pack.doors[door].open)

    def set_timer(
        self, tick: int, alarm: Alarm, call: Callable[..., None] | None, *args: Any
    ) -> None:
        heappush(self.timers, (tick, alarm, args, call))

    def set_calendar_timer(
        self, second: int, alarm: Alarm, call: Callable[..., None] | None, *args: Any
    ) -> None:
        """A held calendar never gets there; releasing it resets the timers."""
        state = self.state
        if state.held_second is None:
            heappush(self.timers, (second - state.calendar_lead, alarm, args, call))

    def reset_timers(self) -> None:
        """Derive the timers from the state afresh. The story's stay, as it sets those for a time
        of day only when it reads a condition."""
        self.timers[:] = [it for it in self.timers if it[1].phase in _KEPT_PHASES]
        heapify(self.timers)
        for system in self.systems.all:
            system.set_timers(self)

    def refresh_stats(self) -> None:
        self.stats = stats_of(self.systems, self.pack, self.state)

    def refresh_exits(self) -> None:
        self.exits = exits_of(self.systems, self.pack, self.state)

    def refresh_activity(self) -> None:
        self.activity, self.story_is_due = self.systems.activity_in(self.state), True

    def go_away(self, until_tick: int) -> None:
        self.away_until_tick, self.story_is_due = until_tick, True

    def fork(self) -> "World":
        return World(self.systems, self.pack, copy(self.state), like=self)
