"""What has been played in the window since a game was opened, so that it can be taken back."""

from farmtale_core import BadInput, Event, Game, Timeline
from farmtale_core.api.tools import Entry, History, may_merge, merged
from farmtale_core.commands import AdvanceTime, Move


class Rewind:
    """Every frame plays a wait or a step. Those go back with the rest, but are not counted."""

    def __init__(self, timeline: Timeline) -> None:
        self._history = History(timeline.opening or timeline.game)
        for command in timeline.since_opening:
            self._history.add(command)
        self._start = len(timeline.since_opening)
        self._counted: list[int] = []
        """How many entries came before each one that counts."""
        self.typing = False
        """Set while the console plays a line, which counts whatever it is."""
        self._follow(timeline)

    def before(self, commands: int | None) -> int:
        """The place before so many commands or, with None, the start."""
        if commands is None:
            return self._start
        if not 0 < commands <= len(self._counted):
            raise BadInput(f"there are {len(self._counted)} commands to go back")
        return self._counted[-commands]

    def go_to(self, place: int) -> Timeline:
        """A new timeline, which is followed from now on."""
        self._history.cut(place)
        self._counted = [it for it in self._counted if it < place]
        self._follow(self._history.at(place))
        return self.timeline

    def _follow(self, timeline: Timeline) -> None:
        self.timeline, self._may_merge = timeline, False
        timeline.listeners.append(self._note)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        entries = self._history.entries
        counts = self.typing or not isinstance(entry, Move | AdvanceTime)
        plain = not counts and may_merge(events, game)
        if plain and self._may_merge and (both := merged(entries[-1], entry)):
            entries[-1] = both
            return
        self._history.add(entry)
        self._may_merge = plain
        if counts:
            self._counted.append(len(entries) - 1)
            self._history.mark(len(entries), self.timeline)
