"""What the player meant, read from a log and its baseline: each deed, and the way to it."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import attrs

from farmtale_core import BadInput, Command, Pack
from farmtale_core.api.game import TILE
from farmtale_core.api.packs import Spot
from farmtale_core.api.tools import Entry
from farmtale_core.commands import Move, Next, Skip, WalkTo
from farmtale_core.storage.attempts import attempts_in
from farmtale_core.storage.baselines import BaselineReader, baseline_of, describe
from farmtale_core.storage.logs import Expect, Log
from farmtale_sim.replay.outcomes import (
    EventData,
    Outcome,
    is_deed,
    is_interrupted,
    outcomes,
    refusal_in,
    tally,
)
from farmtale_sim.replay.reworded import reworded
from farmtale_sim.replay.withdrawn import records_for

Reading = Next | Skip
Walk = Move | WalkTo


class Step(NamedTuple):
    entry: Entry | Expect
    line: int = 0
    """In the old log, or 0 for a step that the repair made."""


class Place(NamedTuple):
    spot: Spot
    tick: int


@attrs.frozen(slots=False)
class Stretch:
    """Walking and waiting, and the deed or `expect` line that they led to."""

    pack: Pack
    steps: tuple[Step, ...]
    """With any commands among them that have no outcome, such as choosing a slot."""
    places: tuple[Place, ...]
    """Where the player was before each step, and after the last."""
    events: list[EventData]
    end: Step | None = None
    """None where the last step opened or read a dialogue, led to a refused attempt, or ended
    the log."""
    end_events: list[EventData] = attrs.Factory(list)
    keeps_place: bool = False
    """It should end on its old tile, even if no deed needs that."""

    @property
    def line(self) -> int:
        return (self.end or self.steps[-1]).line

    @property
    def goal(self) -> Place:
        return self.places[-1]

    @property
    def end_tick(self) -> int:
        """That of the deed's last event, as a deed such as sleep passes time."""
        return int(self.end_events[-1].get("tick", 0)) if self.end_events else self.goal.tick

    @cached_property
    def outcomes(self) -> Counter[Outcome]:
        return tally([*self.events, *self.end_events], self.pack)

    @cached_property
    def was_interrupted(self) -> bool:
        """Its deed was cut off, and did nothing but wait."""
        entry = self.end and self.end.entry
        return isinstance(entry, Command) and is_deed(entry.cmd) and is_interrupted(self.end_events)

    @property
    def aim(self) -> Spot | None:
        """The tile that the deed was done to."""
        deed: Any = self.end and self.end.entry
        is_aimed = getattr(deed, "aims_at_a_tile", False)
        return Spot(self.goal.spot.level, deed.x, deed.y) if is_aimed else None

    @property
    def is_reading(self) -> bool:
        return not self.end and isinstance(self.steps[-1].entry, Reading)

    @cached_property
    def opens_a_dialogue(self) -> bool:
        return not (self.end or self.is_reading) and _leaves_a_dialogue_open(self.events)

    @cached_property
    def point(self) -> EventData | None:
        """The event that the deed was done for. None if the clock's own events came before it."""
        for event in self.end_events:
            if event["event"] in ("chain_started", "new_day", "refused"):
                break
            if outcomes([event], self.pack):
                return event
        return None


def gist(event: EventData) -> EventData:
    """What makes a deed the same deed: a ripe harvest on this tile, whatever it now yields."""
    return {k: v for k, v in event.items() if k in ("event", "x", "y") or isinstance(v, bool)}


class LogEdited(Exception):
    """The log's commands are not the baseline's, which therefore cannot say what they meant."""


def has_the_same_deeds(log: Log) -> bool:
    held = (str(it["did"]) for it in records_for(log, BaselineReader(baseline_of(log.path))))
    sent = (describe(it) for _, it in log.lines() if not isinstance(it, Expect))
    return all(old == new for old, new in zip_longest(filter(is_deed, held), filter(is_deed, sent)))


def stretches(log: Log, pack: Pack) -> list[Stretch]:
    """The last walk before a refused attempt, or before the end of the log, keeps its place."""
    found, last_walk = list[Stretch](), None
    for it in stretches_and_stops(log, pack):
        if it:
            if any(isinstance(step.entry, Walk) for step in it.steps):
                last_walk = len(found)
            found.append(it)
        elif last_walk is not None:
            found[last_walk] = attrs.evolve(found[last_walk], keeps_place=True)
    return found


def stretches_and_stops(log: Log, pack: Pack) -> Iterator[Stretch | None]:
    """With None for each refused attempt, and for the end."""
    baseline = BaselineReader(baseline_of(log.path))
    start = baseline.parse()[1]
    places = [_place(baseline, start.get("player"), start.get("tick", 0), TILE)]
    records = reworded(baseline.records(), baseline, pack)
    steps, events = list[Step](), list[EventData]()
    attempts = deque(line for line, _ in attempts_in(log.path))
    for line, entry in log.lines():
        while attempts and attempts[0] < line:
            attempts.popleft()
            if steps:
                yield Stretch(pack, tuple(steps), tuple(places), events)
                steps, places, events = [], places[-1:], []
            yield None
        step, told, after = Step(entry, line), [], places[-1]
        if isinstance(entry, Expect):
            is_end = True
        else:
            record = next(records, None)
            if not record or record["did"] != (did := describe(entry)):
                raise LogEdited
            told, after = record["events"], _place(baseline, record, record["tick"], 1)
            is_end = bool(refusal_in(told) or (is_deed(did) and (outcomes(told, pack) or not told)))
        if is_end:
            yield Stretch(pack, tuple(steps), tuple(places), events, step, told)
        else:
            steps.append(step)
            places.append(after)
            events += told
            if not (isinstance(entry, Reading) or _leaves_a_dialogue_open(told)):
                continue
            yield Stretch(pack, tuple(steps), tuple(places), events)
        steps, places, events = [], [after], []
    if next(records, None):
        raise LogEdited
    if steps:
        yield Stretch(pack, tuple(steps), tuple(places), events)
    yield None


def _place(baseline: BaselineReader, data: Any, tick: Any, per_tile: int) -> Place:
    try:
        x, y = (int(data.get(key, 0) // per_tile) for key in "xy")
        return Place(Spot(str(data["level"]), x, y), int(tick))
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise BadInput("expected a level, x, y and tick").at(
            baseline.path, baseline.number
        ) from None


def _leaves_a_dialogue_open(events: list[EventData]) -> bool:
    kinds = [it["event"] for it in events if it["event"] in ("scene_opened", "scene_closed")]
    return kinds[-1:] == ["scene_opened"]
