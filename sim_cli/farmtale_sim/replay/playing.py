"""Playing a log from top to bottom, checking its `expect` lines on the way."""

from collections.abc import Iterator

import attrs

from farmtale_core import BadInput, Event, Pack, Timeline
from farmtale_core.rules.world import NEVER
from farmtale_core.storage.logs import Expect, Log
from farmtale_core.timeline import Entry, refusal
from farmtale_sim.replay.expectations import mismatches

Played = tuple[Entry, list[Event]]


@attrs.frozen
class Unmet:
    """An `expect` line that failed."""

    mismatches: list[str]

    def text(self) -> str:
        return "the expect line failed" + "".join(f"\n    {text}" for text in self.mismatches)


class Playthrough:
    """An iterator over what each line did. Its attributes describe the latest line."""

    def __init__(self, log: Log, timeline: Timeline, last_line: int | None = None) -> None:
        self.log, self.timeline, self._last_line = log, timeline, last_line or NEVER
        self.line = log.header_line
        self.refused: str | None = None
        self.expects = 0
        self.named_refusals = 0
        """How many `expect` lines have had the key `refused`."""
        self._steps = self._play()

    @classmethod
    def begin(cls, log: Log, pack: Pack) -> "Playthrough":
        return cls(log, Timeline(log.start(pack)))

    def __iter__(self) -> Iterator[Played | Unmet]:
        return self._steps

    def commands(self) -> Iterator[Played]:
        """The rest of the commands, whatever the `expect` lines say."""
        return (step for step in self._steps if not isinstance(step, Unmet))

    def _play(self) -> Iterator[Played | Unmet]:
        timeline = self.timeline
        try:
            for number, entry in self.log.lines():
                if number > self._last_line:
                    return
                self.line = number
                if isinstance(entry, Expect):
                    self.expects += 1
                    self.named_refusals += "refused" in entry.expect
                    if found := mismatches(entry.expect, timeline.game, self.refused):
                        yield Unmet(found)
                else:
                    events = timeline.play(entry)
                    refused = refusal(events)
                    self.refused = refused.reason.value if refused else None
                    yield entry, events
        except BadInput as error:
            raise error.at(self.log.path, self.line) from None
