"""Which refused attempts are worth a line of the log."""

from farmtale_core import Event, Game, Timeline
from farmtale_core.api.data import Tile
from farmtale_core.api.tools import Entry
from farmtale_core.commands import AdvanceTime, Move
from farmtale_core.storage.attempts import Attempt


class AttemptNotes:
    """The same attempt is news again only once the player has done something or left the tile."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._noted: set[Attempt] = set()
        self._place: tuple[str, Tile] | None = None
        timeline.listeners.append(self._note)

    def is_news(self, attempt: Attempt) -> bool:
        player = self._timeline.game.world.player
        if (place := (player.level, player.tile)) != self._place:
            self._place, self._noted = place, set()
        is_new = attempt not in self._noted
        self._noted.add(attempt)
        return is_new

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        if self._place and (
            not isinstance(entry, Move | AdvanceTime) or game.world.player.tile != self._place[1]
        ):
            self._place = None
