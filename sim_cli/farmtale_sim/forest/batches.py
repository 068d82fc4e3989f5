"""Many expeditions, summed up by mode, difficulty and strategy."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any, NamedTuple

from farmtale_core import Game, Pack
from farmtale_core.commands import Embark
from farmtale_core.forest import Difficulty, Mode, Outcome
from farmtale_sim.forest.expedition import TICKS_PER_REAL_MINUTE, Metrics, play_to_end
from farmtale_sim.fuzz.law_checker import LawBroken, LawChecker
from farmtale_sim.parallel.pool import DIED, Pool, by_number

_Z = NormalDist().inv_cdf(0.975)
_BATCH = 100


class ExpeditionPlan(NamedTuple):
    mode: Mode
    difficulty: Difficulty
    strategy: str
    map_seed: int
    seed: int

    @property
    def embark(self) -> Embark:
        return Embark(self.mode, self.difficulty, self.map_seed, self.seed)


class Broken(NamedTuple):
    plan: ExpeditionPlan
    fault: str


def play_all(
    pack: Pack, scenario: str, plans: list[ExpeditionPlan], workers: int, checks_laws: bool
) -> Iterator[Metrics | Broken]:
    """In order, and the same for any number of workers."""
    batches = [plans[start : start + _BATCH] for start in range(0, len(plans), _BATCH)]
    play = partial(_play_batch, pack, scenario, checks_laws)
    if min(workers, len(batches)) <= 1:
        yield from (result for batch in batches for result in play(batch))
        return
    with closing(Pool(min(workers, len(batches)), play, _give_up)) as pool:
        for results in by_number(pool.as_finished(enumerate(batches))):
            yield from results


def _give_up(plans: list[ExpeditionPlan]) -> list[Metrics | Broken]:
    return [Broken(plan, f"in a batch of {len(plans)}: {DIED}") for plan in plans]


def _play_batch(
    pack: Pack, scenario: str, checks_laws: bool, plans: list[ExpeditionPlan]
) -> list[Metrics | Broken]:
    results: list[Metrics | Broken] = []
    for plan in plans:
        game = Game.new(pack, scenario, plan.seed, debug=True)
        apply = partial(LawChecker(game).play, deep=False) if checks_laws else None
        try:
            results.append(play_to_end(game, plan.embark, plan.strategy, apply))
        except LawBroken as broken:
            results.append(Broken(plan, str(broken)))
    return results


def rows(played: Iterable[tuple[ExpeditionPlan, Metrics]]) -> list[dict[str, Any]]:
    groups: dict[tuple[str, str, str], list[Metrics]] = {}
    for plan, metrics in played:
        key = plan.mode.value, plan.difficulty.value, plan.strategy
        groups.setdefault(key, []).append(metrics)
    return [
        {"mode": mode, "difficulty": difficulty, "strategy": strategy} | _figures(runs)
        for (mode, difficulty, strategy), runs in groups.items()
    ]


def _figures(runs: list[Metrics]) -> dict[str, Any]:
    """Intervals are at 95%. A failed expedition counts, with no loot."""
    count, ends = len(runs), Counter(run.outcome for run in runs)
    loot = [run.loot_gold for run in runs]
    return {
        "runs": count,
        "outcomes": {outcome.value: ends[outcome] for outcome in Outcome},
        "survival": round(ends[Outcome.ESCAPED] / count, 4),
        "survival_interval": [round(end, 4) for end in wilson(ends[Outcome.ESCAPED], count)],
        "stages": round(fmean(run.stages for run in runs), 1),
        "real_minutes": round(fmean(run.ticks for run in runs) / TICKS_PER_REAL_MINUTE, 1),
        "loot_gold": round(fmean(loot), 1),
        "loot_gold_margin": round(_Z * stdev(loot) / sqrt(count), 1) if count > 1 else None,
        "kills": round(fmean(run.kills for run in runs), 2),
    }


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's interval for a share, which stays honest at 0% and 100%."""
    middle = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max(0.0, (middle - spread) / (trials + _Z**2)), (middle + spread) / (trials + _Z**2)
