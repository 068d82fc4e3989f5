"""Holding a log to its baseline's outcomes, and not to its ticks.

The deeds must be the same, each refused or not as before. All outcomes must come about as often as
they did, though one that the clock brings may come with an earlier or a later command.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.storage.baselines import BaselineReader, describe, event_data
from farmtale_sim.replay.failures import Cause, Divergence, Failure
from farmtale_sim.replay.outcomes import (
    EventData,
    Outcome,
    as_events,
    end_differences,
    is_travel,
    refusal_in,
    tallied,
    tally,
)
from farmtale_sim.replay.playing import Playthrough, Unmet
from farmtale_sim.terminal.text import game_time


class Changed(NamedTuple):
    """A line whose outcomes differ."""

    line: int
    did: str
    time: str
    expected: list[EventData]
    actual: list[EventData]


@attrs.define
class _Surplus:
    """How many more times an outcome has come about than it used to, and where that began."""

    count: int
    place: Changed
    old: int
    new: int


class Balance:
    """Outcomes that have come about more or less often than before. Its size is theirs alone."""

    def __init__(self) -> None:
        self._open: dict[Outcome, _Surplus] = {}

    def add(
        self, line: int, did: str, game: Game, old: list[EventData], new: list[EventData]
    ) -> None:
        then, now = tally(old), tally(new)
        if then == now:
            return
        place = Changed(line, did, game_time(game), [], [])
        for outcome in then | now:
            it = self._open.setdefault(outcome, _Surplus(0, place, then[outcome], now[outcome]))
            it.count += now[outcome] - then[outcome]
            if not it.count:
                del self._open[outcome]

    def changes(self) -> list[Changed]:
        found: dict[int, Changed] = {}
        for outcome, it in self._open.items():
            place = found.setdefault(it.place.line, it.place._replace(expected=[], actual=[]))
            place.expected.extend(as_events(outcome, it.old))
            place.actual.extend(as_events(outcome, it.new))
        return [found[line] for line in sorted(found)]


def outcome_failures(play: Playthrough, path: Path) -> list[Failure]:
    """By line. Once a deed is refused, or is another one, the rest is not compared."""
    baseline, balance = BaselineReader(path), Balance()
    old_deeds = _deeds(baseline)
    unmet: list[Failure] = []
    events: list[EventData] = []
    line, did = play.line, ""
    for step in play:
        game = play.timeline.game
        if isinstance(step, Unmet):
            unmet.append(Failure(play.line, game_time(game), step.text()))
            continue
        line, did = play.line, describe(step[0])
        events += map(event_data, step[1])
        if not is_travel(did):
            old_did, old = next(old_deeds)
            if old_did != did:
                held = f"`{old_did}`" if old_did else "no more deeds"
                return [_edited(play, f"`{did}` stands where the baseline has {held}")]
            if refusal_in(old) != refusal_in(events):
                then, now = (tallied(it) for it in (old, events))
                changed = Changed(line, did, game_time(game), then, now)
                return _in_order([*balance.changes(), changed], unmet)
            balance.add(line, did, game, old, events)
            events = []
    old_did, old = next(old_deeds)
    if old_did:
        return [_edited(play, f"the log ends, but its baseline goes on with `{old_did}`")]
    balance.add(line, did, game := play.timeline.game, old, events)
    found = _in_order(balance.changes(), unmet)
    if state := end_differences(baseline.parse()[1], game):
        what = "it ends differently"
        found.append(Divergence(line, game_time(game), what, state_line=line, state=state))
    return found


def _deeds(baseline: BaselineReader) -> Iterator[tuple[str, list[EventData]]]:
    """Each with its events and those on the way to it. What follows the last has no name."""
    events: list[EventData] = []
    for record in baseline.records():
        events += record["events"]
        if not is_travel(did := str(record["did"])):
            yield did, events
            events = []
    yield "", events


def _edited(play: Playthrough, what: str) -> Divergence:
    return Divergence(play.line, game_time(play.timeline.game), what, cause=Cause.LOG_CHANGED)


def _in_order(changes: list[Changed], unmet: list[Failure]) -> list[Failure]:
    changed = [
        Divergence(
            it.line,
            it.time,
            f"`{it.did}` had another outcome",
            expected={"events": it.expected},
            actual={"events": it.actual},
        )
        for it in changes
    ]
    return sorted([*changed, *unmet], key=lambda it: it.line)
