"""Playing a log from top to bottom, checking its `expect` lines on the way."""

from collections.abc import Iterator
from itertools import chain, repeat

import attrs

from farmtale_core import BadInput, Event, Pack, Timeline
from farmtale_core.api.game import NEVER
from farmtale_core.api.tools import Entry, refusal
from farmtale_core.storage.baselines import describe
from farmtale_core.storage.logs import Expect, Log
from farmtale_sim.replay.batches import BATCH_LINES, batches
from farmtale_sim.replay.expectations import mismatches

Played = tuple[Entry, list[Event]]


@attrs.frozen
class Unmet:
    """An `expect` line that failed."""

    mismatches: list[str]

    def text(self) -> str:
        return "the expect line failed" + "".join(f"\n    {text}" for text in self.mismatches)


class Crashed(Exception):
    """The game raised an error, which is this one's cause, on a line of a log."""

    def __init__(self, log: Log, line: int, entry: Entry) -> None:
        self.line, self.what = line, f"`{describe(entry)}` crashed the game"
        super().__init__(f"{log.path}:{line}: {self.what}")


class LogPlayer:
    """An iterator over what each line did. Its attributes describe the latest line."""

    def __init__(self, log: Log, timeline: Timeline, last_line: int | None = None) -> None:
        self.log, self.timeline, self._last_line = log, timeline, last_line or NEVER
        self.line = log.header_line
        self.refused: str | None = None
        self.stopped_early = False
        self.expects = 0
        self.named: set[int] = set()
        """The lines of the commands after which an `expect` line has had the key `refused`."""
        self._steps = self._play()

    @classmethod
    def begin(cls, log: Log, pack: Pack, last_line: int | None = None) -> "LogPlayer":
        return cls(log, Timeline(log.start(pack)), last_line)

    def __iter__(self) -> Iterator[Played | Unmet]:
        return self._steps

    def commands(self) -> Iterator[Played]:
        """The rest of the commands, whatever the `expect` lines say."""
        return (step for step in self._steps if not isinstance(step, Unmet))

    def _apply(self, entry: Entry) -> list[Event]:
        return self.timeline.play(entry)

    def _play(self) -> Iterator[Played | Unmet]:
        timeline, command_line = self.timeline, self.line
        lines = chain.from_iterable(batches(self.log.lines(), repeat(BATCH_LINES)))
        try:
            for number, entry in lines:
                if number > self._last_line:
                    self.stopped_early = True
                    return
                self.line = number
                if isinstance(entry, Expect):
                    self.expects += 1
                    if "refused" in entry.expect:
                        self.named.add(command_line)
                    if found := mismatches(entry.expect, timeline.game, self.refused):
                        yield Unmet(found)
                else:
                    try:
                        events = self._apply(entry)
                    except BadInput:
                        raise
                    except Exception as error:
                        raise Crashed(self.log, number, entry) from error
                    command_line, refused = number, refusal(events)
                    self.refused = refused.reason.value if refused else None
                    yield entry, events
        except BadInput as error:
            raise error.at(self.log.path, self.line) from None
