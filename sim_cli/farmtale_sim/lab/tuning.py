"""`tune`: searching for values that hit targets, and writing them as an overlay pack."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_sim.content.overlay_folder import write_rules
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.parsing import Target, parse_factors
from farmtale_sim.lab.paybacks.metrics import days_to_repay, split_paybacks
from farmtale_sim.lab.running_stats import RunningStats
from farmtale_sim.lab.setup import Setup, check_size
from farmtale_sim.lab.sweeping import check_ends
from farmtale_sim.lab.workers import Workers
from farmtale_sim.terminal.extras import require


@attrs.frozen
class Attempt:
    values: dict[str, Any]
    means: dict[str, Estimate]
    """Empty if a run failed."""
    miss: float
    """How far it is from the targets: 0 if it meets them all."""


@attrs.frozen
class Tuning:
    targets: list[Target]
    attempts: list[Attempt]
    best: Attempt
    recheck: Attempt
    """The best values on as many seeds again, which the search never saw."""
    failures: Failures

    @property
    def met(self) -> bool:
        return not self.best.miss


def tune(
    setup: Setup,
    vary: Sequence[str],
    targets: Sequence[str],
    attempts: int = 60,
    runs: int = 6,
    seed: int = 0,
    workers: Workers | None = None,
) -> Tuning:
    """Stops at the first values whose means over the runs meet every target."""
    require("tune", "optuna")
    import optuna

    setup = setup.pinned()
    factors, goals = parse_factors(list(vary)), [Target.parse(text) for text in targets]
    if not goals:
        raise BadInput("give at least one target, as in affords.axe=3")
    if own := [factor.path for factor in factors if setup.is_parameter(factor.path)]:
        raise BadInput(f"{own[0]} is not a value of the pack, so no overlay could hold it")
    check_size(attempts * runs)
    check_ends(setup, factors, names := list(dict.fromkeys(goal.metric for goal in goals)))
    played, paybacks = split_paybacks(names)
    pool = workers or Workers(0)
    failures = Failures(pool.failure_logs)

    def measure(values: dict[str, Any], seeds: range) -> Attempt:
        changed, tallies = setup.changed(values), {name: RunningStats() for name in names}
        repaid = days_to_repay(changed, paybacks, runs, seeds.start, pool)
        for name in paybacks:
            tallies[name].add_run(repaid, name)
        failed, plain = failures.count, seeds if played else ()
        for its_seed, run in zip(plain, pool.in_order(map(changed.trial, plain)), strict=True):
            if run.error:
                failures.add(changed, its_seed, run)
            for name in () if run.error else played:
                tallies[name].add_run(run, name)
        if failures.count > failed:
            return Attempt(values, {}, math.inf)
        means = {name: tally.estimate for name, tally in tallies.items()}
        return Attempt(values, means, sum(goal.miss(means[goal.metric]) for goal in goals))

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
    tried: dict[tuple[int, ...], Attempt] = {}
    for _ in pool.overall_progress(range(attempts), "Tuning", attempts):
        asked = study.ask()
        picks = tuple(asked.suggest_int(it.path, 0, it.count - 1) for it in factors)
        if picks not in tried:
            values = {it.path: it.value(pick) for it, pick in zip(factors, picks, strict=True)}
            tried[picks] = measure(values, range(seed, seed + runs))
        study.tell(asked, tried[picks].miss)
        if not tried[picks].miss:
            break
    best = min(tried.values(), key=lambda attempt: attempt.miss)
    recheck = measure(best.values, range(seed + runs, seed + 2 * runs))
    return Tuning(goals, list(tried.values()), best, recheck, failures)


def write_overlay(setup: Setup, folder: Path) -> Path:
    """A pack that extends the setup's, and differs from it by the setup's overrides.

    Keys that a designer has set in the folder stay.
    """
    return write_rules(setup.base, setup.source.data, folder, "tune", force=True).file
