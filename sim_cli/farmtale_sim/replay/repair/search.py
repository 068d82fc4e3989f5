"""Finding steps for every stretch of a log, and then doing without the changes that it can."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from farmtale_core import Game, Timeline
from farmtale_core.api.data import MINUTE
from farmtale_sim.replay.repair.candidates import Pace, best_trial
from farmtale_sim.replay.repair.stretches import Step, Stretch
from farmtale_sim.replay.repair.trials import Branch, Trial, finish

_GO_BACK = (1, 4, 16, 64, 256)
"""How many stretches to play again at another pace, when one cannot be mended by itself."""
_MOST_DEEDS_PUT_OFF = 6
_DELAYS = (0, 10 * MINUTE, 30 * MINUTE)
_MOST_FAILED_RETRIES = 2
"""Where outcomes only differ, stop retrying from further back after this many retries that did
not help: no retry mends a changed price."""
_MOST_STRETCHES_TO_PRUNE = 20_000


class StretchSteps(NamedTuple):
    """The steps for one stretch."""

    steps: tuple[Step, ...]
    cost: int
    tiles_off: int
    withdrawn: bool
    is_even: bool
    """By its end, every outcome has come about as often as it used to."""
    refused: str | None
    late_ticks: int

    @classmethod
    def of(cls, trial: Trial, stretch: Stretch) -> "StretchSteps":
        after = trial.after
        faults = trial.cost, trial.tiles_off, trial.withdrawn
        return cls(
            trial.steps, *faults, not after.surplus, after.refused, after.tick - stretch.end_tick
        )


class Stuck(NamedTuple):
    stretch: Stretch
    trial: Trial
    game: Game
    """Just before the deed."""
    plans: list[StretchSteps]
    """For the stretches before it."""


def search(stretches: Sequence[Stretch], game: Game) -> list[StretchSteps] | Stuck:
    start = Branch(Timeline(game))
    plans: list[StretchSteps] = []
    starts = deque([start], _GO_BACK[-1] + 1)
    patience = _MOST_FAILED_RETRIES
    for at, stretch in enumerate(stretches):
        trials = [best_trial(starts[-1], stretch, Pace.AS_PLAYED)]
        if trials[0].missed or (trials[0].cost and patience):
            if better := _from_further_back(stretches, at, starts, plans, trials[0]):
                trials = better
            elif trials[0].missed:
                return Stuck(stretch, trials[0], starts[-1].then(*trials[0].steps).game, plans)
            else:
                patience -= 1
        if starts[-1].surplus and not trials[-1].after.surplus:
            patience = _MOST_FAILED_RETRIES  # those outcomes were only early or late
        for _ in trials[1:]:
            plans.pop()
            starts.pop()
        plans += map(StretchSteps.of, trials, stretches[len(plans) : at + 1])
        starts += (it.after for it in trials)
    return _pruned(stretches, plans, start)


def _from_further_back(
    stretches: Sequence[Stretch],
    at: int,
    starts: deque[Branch],
    plans: list[StretchSteps],
    failed: Trial,
) -> list[Trial] | None:
    """The player may be too late by now, or have set off something on the way."""
    for back, pace, delay in _returns(stretches[max(0, at + 1 - len(starts)) : at + 1], failed):
        branch, trials = starts[-1 - back], list[Trial]()
        to_beat = failed.cost + sum(plan.cost for plan in plans[-back:])
        for stretch in stretches[at - back : at + 1]:
            trial = best_trial(branch, stretch, pace, 0 if trials else delay)
            to_beat -= trial.cost
            if trial.missed or (to_beat <= 0 and not failed.missed):
                break
            trials.append(trial)
            branch = trial.after
        else:
            return trials
    return None


def _returns(recent: Sequence[Stretch], failed: Trial) -> Iterator[tuple[int, Pace, int]]:
    """How far to go back from the last stretch, the pace from there, and a wait to begin with."""
    backs = sorted({min(back, len(recent) - 1) for back in _GO_BACK} - {0})
    yield from product(backs, (Pace.ON_TIME, Pace.HURRIED), [0])
    # An earlier deed on the same tile may be better done later, as a watering is.
    if failed.missed and (aim := recent[-1].aim):
        backs = [back for back, it in enumerate(reversed(recent)) if back and it.aim == aim]
        yield from product(backs[:_MOST_DEEDS_PUT_OFF], [Pace.HURRIED], _DELAYS)


def _pruned(
    stretches: Sequence[Stretch], plans: list[StretchSteps], branch: Branch
) -> list[StretchSteps]:
    """Each change is undone if the rest of the log goes as well without it."""
    budget = _MOST_STRETCHES_TO_PRUNE
    for at, stretch in enumerate(stretches):
        if budget <= 0:
            break
        if plans[at].steps != stretch.steps:
            rest = _played(
                stretches[at:], [plans[at]._replace(steps=stretch.steps), *plans[at + 1 :]], branch
            )
            budget -= len(rest)
            if at + len(rest) == len(plans):
                plans[at:] = rest
        branch = finish(branch.then(*plans[at].steps), stretch).after
    return plans


def _played(
    stretches: Sequence[Stretch], plans: list[StretchSteps], branch: Branch
) -> list[StretchSteps]:
    """As many of the plans as go no worse than they did."""
    found = []
    for stretch, plan in zip(stretches, plans, strict=True):
        trial = finish(branch.then(*plan.steps), stretch)
        if trial.missed or trial.cost > plan.cost or trial.tiles_off > plan.tiles_off:
            break
        if trial.withdrawn > plan.withdrawn:
            break
        found.append(StretchSteps.of(trial, stretch))
        branch = trial.after
    return found
