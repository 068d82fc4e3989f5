"""A game together with its log: recording what is played, and going back within a dialogue."""

from collections.abc import Callable, Iterator

from farmtale_core.engine.game import Game
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.clock import AdvanceTime
from farmtale_core.rules.command import Command, Refused
from farmtale_core.rules.event import Event
from farmtale_core.rules.movement import MAX_RUN_TICKS, Move
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, Problem, shown
from farmtale_core.schema.kinds import DAY, Count
from farmtale_core.story.events import SceneOpened

MOST_PARTS = 400
"""The most parts that a wait is cut into: one a day for a year, and no more for a century."""


@frozen
class Back:
    """The log line that undoes the last commands of the open dialogue."""

    back: Count

    def __attrs_post_init__(self) -> None:
        if type(self.back) is not int:
            raise BadInput(Problem(f"expected a whole number, not {shown(self.back)}", ("back",)))


Entry = Command | Back
Listener = Callable[[Entry, list[Event], Game], None]
"""Told of each entry once it has been played, with its events and the game as it then stands."""


def refusal(events: list[Event]) -> Refused | None:
    return events[-1] if events and type(events[-1]) is Refused else None


class Timeline:
    """Going back replaces `game`, so read it afresh after every call."""

    __slots__ = (
        "_rewinds",
        "_undone",
        "daily_listeners",
        "game",
        "listeners",
        "opening",
        "since_opening",
    )

    def __init__(self, game: Game, rewinds: bool = True) -> None:
        """One that never `rewinds` is spared a copy of the game for each dialogue."""
        self.game, self._rewinds = game, rewinds
        self.listeners: list[Listener] = []
        self.daily_listeners: list[Listener] = []
        """These are told of a long wait in its `parts`, so that they see each morning."""
        self.opening: Game | None = None
        """The game as the open dialogue began, once there is something to go back from."""
        self.since_opening: list[Command] = []
        self._undone: list[Command] = []

    def fork(self) -> "Timeline":
        """An independent copy, with no listeners."""
        twin = Timeline(self.game.fork(), self._rewinds)
        twin.opening, twin.since_opening = self.opening, self.since_opening.copy()
        return twin

    def play(self, entry: Entry) -> list[Event]:
        if isinstance(entry, Back):
            events = self._rewind(entry.back)
        elif self.game.world.state.scene and self._rewinds:
            events = self._apply_in_dialogue(entry)
        elif self.daily_listeners and _is_long_wait(entry):
            return self._wait_in_parts(entry)
        else:
            events = self.game.apply(entry)
        for listener in self.listeners:
            listener(entry, events, self.game)
        for listener in self.daily_listeners:
            listener(entry, events, self.game)
        return events

    def parts(self, entry: Entry) -> Iterator[Entry]:
        """A wait is cut at each daybreak but its last. Play each part before taking the next."""
        if not isinstance(entry, AdvanceTime) or not _is_long_wait(entry) or self.game.state.scene:
            yield entry
            return
        left, daybreak = entry.total_ticks, self.game.pack.calendar.day_starts
        passed_over = (left - 1) // (MOST_PARTS * DAY) * DAY
        while left and not (state := self.game.state).scene:  # a dialogue ends a wait
            ticks = next_time(state.second, daybreak) - state.second + passed_over
            ticks = ticks if left - ticks >= DAY else left
            yield AdvanceTime(ticks)
            left -= ticks

    @property
    def can_go_back(self) -> bool:
        return bool(self.since_opening)

    @property
    def can_go_forward(self) -> bool:
        return bool(self._undone)

    def back(self, commands: int = 1) -> None:
        """Whatever those commands gave or changed is taken back with them."""
        self.play(Back(commands))

    def forward(self) -> list[Event]:
        """Play again the command that was last undone. The log gets it as an ordinary line."""
        if not self._undone:
            raise BadInput("there is nothing to go forward to")
        return self.play(self._undone[-1])

    def _wait_in_parts(self, wait: Command) -> list[Event]:
        events: list[Event] = []
        for part in self.parts(wait):
            assert isinstance(part, Command)
            events += (latest := self.game.apply(part))
            for listener in self.daily_listeners:
                listener(part, latest, self.game)
        for listener in self.listeners:
            listener(wait, events, self.game)
        return events

    def _apply_in_dialogue(self, command: Command) -> list[Event]:
        opening = self.opening or self.game.fork()
        events = self.game.apply(command)
        if refusal(events):
            return events
        self._undone = self._undone[:-1] if self._undone[-1:] == [command] else []
        if self.game.state.scene and not any(type(event) is SceneOpened for event in events):
            self.opening = opening
            self.since_opening.append(command)
        else:
            self.opening, self.since_opening, self._undone = None, [], []
        return events

    def _rewind(self, count: int) -> list[Event]:
        kept = len(self.since_opening) - count
        if count < 1 or kept < 0 or self.opening is None:
            raise BadInput(
                f"cannot go back {count}: an open dialogue has "
                f"{len(self.since_opening)} commands to take back"
            )
        self._undone += reversed(self.since_opening[kept:])
        del self.since_opening[kept:]
        self.game = self.opening.fork()
        for command in self.since_opening:
            self.game.apply(command)
        return []


def _is_long_wait(entry: Entry) -> bool:
    return type(entry) is AdvanceTime and entry.total_ticks > DAY


def may_merge(events: list[Event], game: Game) -> bool:
    """Whether the entry just played may share a line with its neighbours."""
    return not (game.state.scene or refusal(events))


def merged(first: Entry, second: Entry) -> Command | None:
    """One command that does what these two do in a row, if splitting makes them the same."""
    if type(first) is AdvanceTime and type(second) is AdvanceTime:
        ticks = first.total_ticks + second.total_ticks
        return AdvanceTime(ticks) if ticks <= MAX_RUN_TICKS else None
    if type(first) is Move and type(second) is Move:
        ticks = first.ticks + second.ticks
        same = (first.dx, first.dy, first.run) == (second.dx, second.dy, second.run)
        return (
            Move(first.dx, first.dy, ticks, first.run) if same and ticks <= MAX_RUN_TICKS else None
        )
    return None
