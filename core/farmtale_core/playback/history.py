"""A long run of play that can be entered at any point, for viewers and the console."""

from bisect import bisect_right

from farmtale_core.engine.game import Game
from farmtale_core.playback.timeline import Entry, Timeline

KEYFRAME_EVERY = 250


class History:
    """Going back is playing the log again, from the nearest fork that was kept."""

    def __init__(self, game: Game) -> None:
        self.entries: list[Entry] = []
        self._counts, self._forks = [0], [game.fork()]

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)

    def cut(self, count: int) -> None:
        """Forget all but the first entries."""
        kept = bisect_right(self._counts, count)
        del self.entries[count:], self._counts[kept:], self._forks[kept:]

    def at(self, count: int) -> Timeline:
        """A new timeline that has played the first `count` entries."""
        nearest = bisect_right(self._counts, count) - 1
        timeline = Timeline(self._forks[nearest].fork())
        for played in range(self._counts[nearest] + 1, count + 1):
            timeline.play(self.entries[played - 1])
            self.mark(played, timeline)
        return timeline

    def mark(self, count: int, timeline: Timeline) -> None:
        """Offer a timeline that has played the first `count` entries, to be gone back to."""
        # Never inside a dialogue, since a `back` line needs the commands since it opened.
        if count >= self._counts[-1] + KEYFRAME_EVERY and not timeline.game.state.scene:
            self._counts.append(count)
            self._forks.append(timeline.game.fork())
