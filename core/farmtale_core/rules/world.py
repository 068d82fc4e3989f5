"""What a rule sees: the pack, the state, the current level, and where to put events and timers.

Everything here besides the state is derived from it, and is rebuilt when a game is restored.
"""

from collections.abc import Callable
from heapq import heapify, heappush
from typing import Any, Final

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import Event
from farmtale_core.rules.gliding import speeds
from farmtale_core.rules.place import Place
from farmtale_core.state.land import Land
from farmtale_core.state.player import TILE
from farmtale_core.state.state import State

NEVER = 2**64


class Alarm:
    """Kinds of timer. Those due on one tick ring in this order, then by their arguments."""

    AREA: Final = 0
    BREATH: Final = 1
    ARRIVAL: Final = 2
    """This and those above end within the command that set them, so no state implies them."""
    REST: Final = 3
    CLOCK: Final = 4
    CROP: Final = 5
    SEASON: Final = 6
    PERSON: Final = 7
    STORY: Final = 8
    FOREST: Final = 9


Timer = tuple[int, int, tuple[Any, ...], Callable[..., None] | None]
"""Tick, alarm, arguments, and what to call. One that is out of date must change nothing."""
TimerSource = Callable[["World"], None]


class World:
    __slots__ = (
        "away_until_tick",
        "emit",
        "energy_band",
        "entered_tick",
        "events",
        "here",
        "pack",
        "places",
        "player",
        "state",
        "timer_sources",
        "timers",
        "walk_speeds",
    )

    def __init__(
        self,
        pack: Pack,
        state: State,
        timer_sources: tuple[TimerSource, ...],
        places: dict[str, Place] | None = None,
    ) -> None:
        self.pack, self.state, self.player = pack, state, state.player
        self.timer_sources = timer_sources
        self.timers: list[Timer] = [(NEVER, 0, (), None)]
        self.events: list[Event] = []
        self.emit = self.events.append
        self.places = places or {}
        self.here = self.place(state.player.level)
        self.away_until_tick = 0
        """Asleep or on the boat: the game passes this time at once, and no dialogue opens."""
        self.energy_band: int | None = None
        self.entered_tick = -1
        """When the player last came upon somebody's round. It matters only within that tick."""
        self.walk_speeds = speeds(pack.movement, running=False)

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def quiet_ticks(self) -> int:
        """How long until the next timer rings."""
        return self.timers[0][0] - self.state.tick

    def place(self, level: str) -> Place:
        if level not in self.places:
            land = self.state.levels.setdefault(level, Land())
            self.places[level] = Place(level, self.pack.layout(level), land)
        return self.places[level]

    def reaches(self, x: int, y: int, reach: int) -> bool:
        player = self.player
        return -reach <= x - player.x // TILE <= reach and -reach <= y - player.y // TILE <= reach

    def is_open(self, door: str | None) -> bool:
        return door is None or self.state.story.doors.get(door, self.pack.doors[door].open)

    def set_timer(
        self, tick: int, alarm: int, call: Callable[..., None] | None, *args: Any
    ) -> None:
        heappush(self.timers, (tick, alarm, args, call))

    def set_calendar_timer(
        self, second: int, alarm: int, call: Callable[..., None] | None, *args: Any
    ) -> None:
        """A held calendar never gets there; releasing it resets the timers."""
        state = self.state
        if state.held_second is None:
            heappush(self.timers, (second - state.calendar_lead, alarm, args, call))

    def reset_timers(self) -> None:
        """Derive the timers from the state afresh."""
        self.timers[:] = [timer for timer in self.timers if timer[1] <= Alarm.ARRIVAL]
        heapify(self.timers)
        for source in self.timer_sources:
            source(self)

    def fork(self) -> "World":
        state = self.state.copy()
        places = {
            name: Place(name, place.layout, state.levels[name], place.solid)
            for name, place in self.places.items()
        }
        twin = World(self.pack, state, self.timer_sources, places)
        twin.timers, twin.energy_band = self.timers.copy(), self.energy_band
        return twin
