"""Holding a log to its baseline's outcomes, and not to its ticks.

The deeds must be the same, each refused or not as before. All outcomes must come about as often as
they did, though one that the clock brings may come with an earlier or a later command. Each
deed must leave the same energy, running aside, and the last the same state.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from farmtale_core import Pack
from farmtale_core.storage.baselines import BaselineReader, describe
from farmtale_core.storage.event_text import event_data
from farmtale_sim.replay.failures import Cause, Divergence, Failure
from farmtale_sim.replay.outcome_state import EnergyCheck, end_differences
from farmtale_sim.replay.outcomes import (
    EventData,
    Outcome,
    as_events,
    is_deed,
    is_travel,
    refusal_in,
    tallied,
    tally,
)
from farmtale_sim.replay.playing import LogPlayer, Unmet
from farmtale_sim.replay.reworded import reworded
from farmtale_sim.replay.withdrawn import records_for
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
    """It keeps only the outcomes whose counts differ from before, so its memory stays small."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._open: dict[Outcome, _Surplus] = {}

    def add(
        self, line: int, did: str, time: str, old: list[EventData], new: list[EventData]
    ) -> None:
        then, now = tally(old, self._pack), tally(new, self._pack)
        if then == now:
            return
        place = Changed(line, did, time, [], [])
        for outcome in then | now:
            it = self._open.setdefault(outcome, _Surplus(0, place, then[outcome], now[outcome]))
            it.count += now[outcome] - then[outcome]
            if not it.count:
                del self._open[outcome]

    @property
    def is_even(self) -> bool:
        return not self._open

    def changes(self) -> list[Changed]:
        found: dict[int, Changed] = {}
        for outcome, it in self._open.items():
            place = found.setdefault(it.place.line, it.place._replace(expected=[], actual=[]))
            place.expected.extend(as_events(outcome, it.old))
            place.actual.extend(as_events(outcome, it.new))
        return [found[line] for line in sorted(found)]


class _Part(NamedTuple):
    """A command that is no walk or wait, with its events and those on the way to it."""

    did: str
    events: list[EventData]
    line: int = 0
    time: str = ""


def outcome_failures(play: LogPlayer, path: Path) -> list[Failure]:
    """By line. Once a deed is refused, or is another one, the rest is not compared."""
    baseline, balance = BaselineReader(path), Balance(play.timeline.game.pack)
    energy, is_energy_right = EnergyCheck(baseline.parse()[1]), True
    records = reworded(records_for(play.log, baseline), baseline, play.timeline.game.pack)
    old_deeds, others = _deeds(records, energy), list[Failure]()
    parts, events = list[_Part](), list[EventData]()
    line, did = play.line, ""
    for step in play:
        game = play.timeline.game
        if isinstance(step, Unmet):
            others.append(Failure(play.line, game_time(game), step.text()))
            continue
        line, did = play.line, describe(step[0])
        events += map(event_data, step[1])
        if is_travel(did):
            continue
        parts.append(_Part(did, events, line, game_time(game)))
        if is_deed(did):
            if (old := next(old_deeds))[-1].did != did:
                held = f"`{old[-1].did}`" if old[-1].did else "no more deeds"
                return [_edited(play, f"`{did}` stands where the baseline has {held}")]
            if refusal_in(old[-1].events) != refusal_in(events):
                then, now = tallied(old[-1].events, game.pack), tallied(events, game.pack)
                changed = Changed(line, did, game_time(game), then, now)
                return _in_order([*balance.changes(), changed], others)
            _add(balance, old, parts)
            parts = []
            if is_energy_right and balance.is_even and (wrong := energy.difference(game)):
                is_energy_right, what = False, f"`{did}` leaves the player with other energy"
                others.append(
                    Divergence(line, game_time(game), what, state_line=line, state=[wrong])
                )
        events = []
    if (old := next(old_deeds))[-1].did:
        return [_edited(play, f"the log ends, but its baseline goes on with `{old[-1].did}`")]
    time = game_time(play.timeline.game)
    _add(balance, old, [*parts, _Part(did, events, line, time)])
    found = _in_order(balance.changes(), others)
    if state := end_differences(baseline.parse()[1], play.timeline.game):
        found.append(Divergence(line, time, "it ends differently", state_line=line, state=state))
    return found


def _deeds(records: Iterable[dict[str, Any]], energy: EnergyCheck) -> Iterator[list[_Part]]:
    """Each after the reading that came before it. What follows the last has no name."""
    parts, events = list[_Part](), list[EventData]()
    for record in records:
        energy.note(record)
        events += record["events"]
        if not is_travel(did := str(record["did"])):
            parts.append(_Part(did, events))
            events = []
        if is_deed(did):
            yield parts
            parts = []
    yield [*parts, _Part("", events)]


def _add(balance: Balance, old: list[_Part], new: list[_Part]) -> None:
    """Reading that has no counterpart is put down to the deed that follows it."""
    pairs = [*zip(old[:-1], new[:-1], strict=False)]
    for then, now in pairs:
        balance.add(now.line, now.did, now.time, then.events, now.events)
    was, rest = ([it for part in parts[len(pairs) :] for it in part.events] for parts in (old, new))
    balance.add(new[-1].line, new[-1].did, new[-1].time, was, rest)


def _edited(play: LogPlayer, what: str) -> Divergence:
    return Divergence(play.line, game_time(play.timeline.game), what, cause=Cause.LOG_CHANGED)


def _in_order(changes: list[Changed], others: list[Failure]) -> list[Failure]:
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
    return sorted([*changed, *others], key=lambda it: it.line)
