"""A whole stage happens within one command. This shows its events one after another."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from farmtale_client.systems.forest.interim_view import WALKS, after
from farmtale_core import Event
from farmtale_core.forest import PLAYER, View
from farmtale_core.forest import events as e

BLOW_LANDS = 0.4
HURRY_AFTER, MOST_WAITING = 10, 40
"""A replay can send events faster than they are shown."""


class QueuedEvent(NamedTuple):
    event: Event
    seconds: float
    lands: float
    """How far through it the event takes effect."""
    last: View | None
    finds: Counter[str]


def _timing(event: Event) -> tuple[float, float] | None:
    match event:
        case e.ExpeditionBegan():
            return 0.9, 0
        case e.ExpeditionEnded():
            return 0.9, 1
        case e.Acted(foiled=True):
            return 0.5, 0
        case e.Acted(action="attack" | "leave"):
            return 0, 0
        case e.Acted(action=action, seat=seat) if action in WALKS:
            return (0.22 if seat == PLAYER else 0.5), 1
        case e.Acted():
            return 0.4, 0
        case e.RoomEntered():
            return 0.24, 0
        case e.Met():
            return 0.55, 0
        case e.TurnLost():
            return 0.8, 0.5
        case e.Struck():
            return 0.7, BLOW_LANDS
        case e.HaulChanged(count=count):
            return (0.45 if count > 0 else 0), 0
        case e.SoundHeard():
            return 0, 0
    return None


class EventQueue:
    def __init__(self, seen: View, announce: Callable[[Event, View], None]) -> None:
        self.seen = seen
        """The player's view, as far as it has been shown."""
        self.before = seen
        """The same, as the present event began."""
        self._announce = announce
        self._waiting: deque[QueuedEvent] = deque()
        self._seconds, self._landed = 0.0, False

    @property
    def event(self) -> Event | None:
        return self._waiting[0].event if self._waiting else None

    @property
    def progress(self) -> float:
        seconds = self._waiting[0].seconds if self._waiting else 0
        return self._seconds / seconds if seconds else 0.0

    @property
    def finds(self) -> Counter[str]:
        """All that the stage on show brings, so that one line can tell of it."""
        return self._waiting[0].finds if self._waiting else Counter()

    def add(self, events: list[Event], last: View | None) -> None:
        ending, finds = not last, Counter[str]()
        for event in events:
            if isinstance(event, e.HaulChanged) and event.count > 0:
                finds[event.item] += event.count
        for event in events:
            # Coming home empties the bag, which is nothing to watch.
            emptying = ending and isinstance(event, e.HaulChanged)
            if (timing := _timing(event)) and not emptying:
                self._waiting.append(QueuedEvent(event, *timing, last, finds))
        while len(self._waiting) > MOST_WAITING:
            self.update(self._waiting[0].seconds)
        self.update(0)

    def update(self, seconds: float) -> None:
        self._seconds += seconds * max(1, len(self._waiting) / HURRY_AFTER)
        while self._waiting:
            queued = self._waiting[0]
            if not self._landed and self._seconds >= queued.seconds * queued.lands:
                self._announce(queued.event, self.seen)
                later = (it.event for it in self._waiting if it.last is queued.last)
                self.seen, self._landed = after(self.seen, queued.event, queued.last, later), True
            if self._seconds < queued.seconds:
                return
            self._waiting.popleft()
            self._seconds, self._landed = self._seconds - queued.seconds, False
            if queued.last and not (self._waiting and self._waiting[0].last is queued.last):
                self.seen = queued.last
            self.before = self.seen
        self._seconds = 0.0

    def settle(self, seen: View) -> None:
        """Once all has been shown, the game's own view takes over."""
        if not self._waiting:
            self.seen = self.before = seen
