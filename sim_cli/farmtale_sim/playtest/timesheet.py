"""Where a player's hours go: by place and activity, and by tile."""

from collections import Counter, defaultdict

from farmtale_core import Command, Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived
from farmtale_core.api.game import World
from farmtale_sim.lab.hours import ASLEEP, TRAVEL, Timesheet


class PlacedTimesheet(Timesheet):
    """`ticks` holds only the stretch that is being counted."""

    def __init__(self, start_tick: int, end_tick: int) -> None:
        super().__init__(start_tick, end_tick)
        self.by_place = Counter[tuple[str, str]]()
        """Ticks by level and activity."""
        self.awake = Counter[str]()
        """Ticks by level."""
        self.heat: dict[str, Counter[Tile]] = defaultdict(Counter)
        """Waking ticks by level and tile, without journeys and activities that are elsewhere."""
        self._level, self._tile = "", (0, 0)
        self._activity: str | None = None
        self._is_on_the_map = True

    def stand(self, world: World, tile: Tile | None = None) -> None:
        """The coming ticks are spent here."""
        self._level, self._tile = world.player.level, tile or world.player.tile
        self._activity = world.activity.name if world.activity else None
        self._is_on_the_map = not world.activity or world.activity.in_world

    def begin(self, command: Command) -> None:
        """To wait with a fish on the line is to fish."""
        super().begin(command)
        self._otherwise = self._activity or self._otherwise

    def note(self, event: Event) -> None:
        super().note(event)
        if isinstance(event, Arrived):
            self._level, self._tile = event.level, (event.x, event.y)

    def pass_to(self, tick: int) -> None:
        super().pass_to(tick)
        for activity, ticks in self.ticks.items():
            if ticks:
                self.by_place[self._level, activity] += ticks
            if ticks and activity != ASLEEP:
                self.awake[self._level] += ticks
                if self._is_on_the_map and activity != TRAVEL:
                    self.heat[self._level][self._tile] += ticks
        self.ticks.clear()
