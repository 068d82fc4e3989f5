"""Whether fewer commands still fail in the same way."""

from collections.abc import Callable

from farmtale_core import BadInput, Event, Game, Timeline
from farmtale_core.api.game import ceiling
from farmtale_core.api.tools import Entry, refusal
from farmtale_core.storage.baselines import record, vitals
from farmtale_core.storage.event_text import event_data
from farmtale_core.storage.logs import Expect, Hold
from farmtale_sim.fuzz.shrinking import Judge
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.replay.outcome_state import end_differences
from farmtale_sim.replay.outcomes import tally


def unmet(expect: Expect, game: Game, events: list[Event]) -> list[str]:
    refused = refusal(events)
    return mismatches(expect.expect, game, refused.reason.value if refused else None)


def ends_alike(
    start: Game, entries: list[Entry], observe: Callable[[Game, list[Event]], object]
) -> Judge:
    def ending(played: list[Entry]) -> object:
        timeline, events = Timeline(start.fork()), list[Event]()
        try:
            for entry in played:
                events = timeline.play(entry)
            return observe(timeline.game, events)
        except BadInput:  # a `back` that has lost its dialogue, or an `expect` its subject
            return None

    wanted = ending(entries)
    return lambda played: len(played) if ending(played) == wanted else None


def differs(old: Game, new: Game, hold: Hold) -> Judge:
    def result(timeline: Timeline, entry: Entry) -> object:
        events = timeline.play(entry)
        if hold is Hold.OUTCOMES:
            return tally(map(event_data, events), timeline.game.pack), ceiling(timeline.game.world)
        return record(entry, events, vitals(timeline.game))

    def end_apart(then: Game, now: Game) -> bool:
        if hold is Hold.OUTCOMES:
            return bool(end_differences(then.snapshot(), now))
        return then.digest() != now.digest()

    def judge(entries: list[Entry]) -> int | None:
        both = Timeline(old.fork()), Timeline(new.fork())
        try:
            for count, entry in enumerate(entries, 1):
                if result(both[0], entry) != result(both[1], entry):
                    return count
        except BadInput:
            return None
        return len(entries) if end_apart(both[0].game, both[1].game) else None

    return judge
