"""Trying some steps through a stretch on a copy of the game, and judging how near it came."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import attrs

from farmtale_core import BadInput, Game, Reason, Timeline
from farmtale_core.api.data import MINUTE
from farmtale_core.api.packs import Spot
from farmtale_core.api.tools import Entry
from farmtale_core.commands import AdvanceTime, Move, WalkTo
from farmtale_core.storage.event_text import event_data
from farmtale_core.storage.logs import Expect
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.replay.outcomes import EventData, Outcome, outcomes, refusal_in, tally
from farmtale_sim.replay.repair.stretches import Reading, Step, Stretch, gist
from farmtale_sim.terminal.text import event_text

Travel = Move | WalkTo | AdvanceTime
_A_DIALOGUE: Outcome = (("event", "scene_opened"),)


class TrialCrashed(Exception):
    """The game raised an error, which is this one's cause. It holds the line and the entry."""


def wait(ticks: int) -> Step:
    return Step(AdvanceTime(ticks) if ticks % MINUTE else AdvanceTime(minutes=ticks // MINUTE))


@attrs.frozen
class Branch:
    """Some steps from the start of a stretch, and the game after them, which never changes."""

    timeline: Timeline
    surplus: Mapping[Outcome, int] = attrs.Factory(dict)
    """How much more often than before each outcome came about in the earlier stretches."""
    refused: str | None = None
    """The latest command's reason."""
    steps: tuple[Step, ...] = ()
    events: tuple[EventData, ...] = ()

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def tick(self) -> int:
        return self.game.state.tick

    @property
    def spot(self) -> Spot:
        player = self.game.state.player
        return Spot(player.level, *player.tile)

    def then(self, *steps: Step) -> "Branch":
        """A walk, wait or `next` that would be refused is left out. New waits join old ones."""
        if not steps:
            return self
        timeline, refused = self.timeline.fork(), self.refused
        taken, events = list(self.steps), list(self.events)
        for step in steps:
            entry = step.entry
            assert not isinstance(entry, Expect)
            if isinstance(entry, Travel | Reading) and _is_refused(timeline.game, entry):
                continue
            events += outcomes(told := _play(timeline, entry, step.line), self.game.pack)
            refused, last = refusal_in(told), taken[-1].entry if taken else None
            if not step.line and isinstance(entry, AdvanceTime) and isinstance(last, AdvanceTime):
                taken[-1] = wait(last.total_ticks + entry.total_ticks)
            else:
                taken.append(step)
        return Branch(timeline, self.surplus, refused, tuple(taken), tuple(events))


class Trial(NamedTuple):
    steps: tuple[Step, ...]
    after: Branch
    """The start of the next stretch."""
    missed: str
    """Why the deed did not happen again, if it did not."""
    cost: int
    """How many outcomes and expected values it got wrong."""
    tiles_off: int = 0
    """How far it ends from a place that it should keep."""
    reason: str | None = None
    """The game's own, if the deed was missed because it is now refused."""
    withdrawn: bool = False
    """The deed is left out, as it was interrupted then and would not be now."""

    @property
    def is_too_far(self) -> bool:
        return self.reason == Reason.OUT_OF_REACH

    @property
    def is_perfect(self) -> bool:
        return not (self.missed or self.cost or self.withdrawn or self.tiles_off)


def finish(branch: Branch, stretch: Stretch) -> Trial:
    """Do the deed at the end of a branch."""
    timeline, refused, told = branch.timeline, branch.refused, list[EventData]()
    entry, missed, cost = stretch.end.entry if stretch.end else None, "", 0
    withdrawn, reason, is_elsewhere = False, None, branch.spot.level != stretch.goal.spot.level
    if isinstance(entry, Expect):
        cost = len(mismatches(entry.expect, branch.game, refused))
    elif entry and stretch.end:
        timeline = timeline.fork()
        try:
            told = _play(timeline, entry, stretch.end.line)
        except BadInput as error:
            return Trial(branch.steps, branch, f"is no longer possible: {error}", 0)
        refused = refusal_in(told)
        reason = None if refusal_in(stretch.end_events) else refused
        missed = f"is refused ({reason})" if reason else _lost_point(stretch, told)
        if withdrawn := stretch.was_interrupted and refused != refusal_in(stretch.end_events):
            timeline, refused, missed = branch.timeline, branch.refused, ""
            told = stretch.end_events[-1:]  # its comment stands for the refusal
        elif is_elsewhere and not missed and stretch.aim:
            missed = f"cannot get back to {stretch.goal.spot.level}"
    elif stretch.opens_a_dialogue:
        is_over = branch.surplus.get(_A_DIALOGUE, 0) > 0  # the clock opened it on an earlier line
        missed = "" if branch.game.state.scene or is_over else "no longer opens a dialogue"
    elif is_elsewhere and not stretch.is_reading:
        cost = 1
    surplus, now = branch.surplus, tally([*branch.events, *told], stretch.pack)
    if now != stretch.outcomes:
        now.subtract(stretch.outcomes)
        now.update(surplus)
        surplus = {outcome: count for outcome, count in now.items() if count}
        cost += max(0, sum(map(abs, surplus.values())) - sum(map(abs, branch.surplus.values())))
    after = Branch(timeline, surplus, refused)
    tiles_off = _tiles_off(branch.spot, stretch)
    return Trial(branch.steps, after, missed, cost, tiles_off, reason, withdrawn)


def _tiles_off(spot: Spot, stretch: Stretch) -> int:
    goal = stretch.goal.spot
    if not stretch.keeps_place:
        return 0
    return abs(spot.x - goal.x) + abs(spot.y - goal.y) if spot.level == goal.level else sys.maxsize


def _lost_point(stretch: Stretch, told: list[EventData]) -> str:
    """A complaint if the deed no longer gives the event that it was done for, or else ""."""
    if not stretch.point or gist(stretch.point) in map(gist, told):
        return ""
    now = f", but `{event_text(gist(found[0]))}`" if (found := outcomes(told, stretch.pack)) else ""
    return f"no longer gives `{event_text(gist(stretch.point))}`{now}"


def _play(timeline: Timeline, entry: Entry, line: int) -> list[EventData]:
    try:
        return [event_data(event) for event in timeline.play(entry)]
    except BadInput:
        raise
    except Exception as error:
        raise TrialCrashed(line, entry) from error


def _is_refused(game: Game, travel: Travel | Reading) -> bool:
    try:
        return game.check(travel) is not None
    except BadInput:  # its level is gone
        return True
