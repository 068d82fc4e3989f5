"""Whether some conditions could all hold at one moment, and if not, why not.

They are worked through as cases, each a set of ranges. An `any` splits a case, and a case in which
some number has no value left is dropped.
"""

from math import inf

from farmtale_core import Pack
from farmtale_core.api.packs import conditions as c
from farmtale_sim.content.facts import needed_by
from farmtale_sim.content.quantities import (
    ANY,
    Quantity,
    Ranges,
    Spans,
    common,
    meet,
    opposite,
    ranges_of,
)
from farmtale_sim.content.story_limits import StoryLimits

_MOST_CASES = 64
"""A condition that would make more is taken on trust."""
_PARTICIPLES = {
    "flag": "set", "stage": "reached", "level": "reached", "area": "reached", "item": "obtained",
    "dialogue": "played", "chain": "run", "task": "given", "ability": "unlocked", "door": "opened",
    "foe": "defeated", "signal": "raised", "counter": "changed", "event": "heard by the story",
    "finish": "finished",
}  # fmt: skip
_CLASHES = {
    "in_level": "the player cannot be in two levels at once, nor both in one and out of it",
    "task": "a task cannot be in two states at once",
    "time": "its times of day do not overlap",
    "day": "the calendar has no such date",
}
_COUNTED = {"counter": "counter", "carried": "the number carried of", "collected": "the total of"}


class ConditionSolver:
    def __init__(self, pack: Pack, limits: StoryLimits) -> None:
        self._pack, self._limits = pack, limits
        self._reasons: list[str] = []

    def why_never(self, conditions: tuple[c.Condition, ...]) -> str | None:
        cases: list[Ranges] = [{}]
        for condition in conditions:
            self._reasons.clear()
            if not (cases := self._narrow(cases, condition, True)):
                return next(iter(self._reasons), "an empty `any` is never met")
        return None

    def _narrow(self, cases: list[Ranges], condition: c.Condition, holds: bool) -> list[Ranges]:
        """Those of the cases in which the condition holds or, if not `holds`, fails."""
        match condition:
            case c.Not(inner):
                return self._narrow(cases, inner, not holds)
            case c.AnyOf(options) if holds:
                return _either(cases, [self._narrow(cases, option, True) for option in options])
            case c.AnyOf(options):
                for option in options:
                    cases = self._narrow(cases, option, False)
                return cases
        asked = ranges_of(self._pack, condition).items()
        if not holds:
            return _either(cases, [self._within(cases, it, opposite(spans)) for it, spans in asked])
        for kind, name in needed_by(condition):
            if not self._limits.holds((kind, name)):
                noun = kind.replace("finish", "task")
                self._reasons.append(f"{noun} {name!r} is never {_PARTICIPLES[kind]}")
                return []
        for quantity, spans in asked:
            cases = self._within(cases, quantity, spans)
        return cases

    def _within(self, cases: list[Ranges], quantity: Quantity, spans: Spans) -> list[Ranges]:
        """A case holds only what was asked for, which is short, while a limit may be long."""
        limit, kept = self._limits.of(quantity), []
        for case in cases:
            if meet(limit, left := common(case.get(quantity, ANY), spans)):
                kept.append(case | {quantity: left})
            else:
                self._limits.wanted(quantity, left)
        if cases and not kept:
            beyond = spans and not meet(limit, spans)
            self._reasons.append(_beyond(quantity, limit) if beyond else _clash(quantity))
        return kept


def _either(cases: list[Ranges], branches: list[list[Ranges]]) -> list[Ranges]:
    split = [case for branch in branches for case in branch]
    return split if len(split) <= _MOST_CASES else cases


def _beyond(quantity: Quantity, limit: Spans) -> str:
    kind, name = quantity
    if kind in _COUNTED:
        return f"{_COUNTED[kind]} {name!r} is only ever {', '.join(map(_span_text, limit))}"
    if name is None:
        return _clash(quantity)
    if kind == "task":
        return f"task {name!r} is past that from the start"
    return f"{kind} {name!r} is {_PARTICIPLES[kind]} from the start, and stays so"


def _clash(quantity: Quantity) -> str:
    kind, name = quantity
    if kind in _CLASHES:
        return _CLASHES[kind]
    if kind == "counter":
        return f"no value of counter {name!r} meets its conditions"
    if name is None:
        return f"no {kind} meets its conditions"
    return "it needs a condition to hold and not to hold"


def _span_text(span: tuple[float, float]) -> str:
    low, high = span
    if inf in (-low, high):
        return f"{low} or more" if high == inf else f"{high} or less"
    return f"{low} to {high}" if low < high else str(low)
