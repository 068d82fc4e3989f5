"""`compare`: two setups on the same seeds, and whether their difference is more than noise."""

import math
from collections.abc import Callable, Sequence

import attrs

from farmtale_core import BadInput
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.running_stats import RunningStats
from farmtale_sim.lab.setup import Setup, check_size
from farmtale_sim.lab.workers import Workers

CONFIDENCE = 0.95


@attrs.frozen
class Difference:
    """The means, and B less A with the bounds of its confidence interval.

    A run that never reached a milestone may be any later. So `change` is then None, and so is
    `low` if the run was A's, or `high` if it was B's.
    """

    a: Estimate
    b: Estimate
    change: float | None
    low: float | None
    high: float | None

    @property
    def verdict(self) -> str:
        if not (self.a.reached or self.b.reached):
            return "never"
        if self.low is not None and self.low > 0:
            return "higher"
        if self.high is not None and self.high < 0:
            return "lower"
        if self.change is None:
            return "unknown"
        return "same" if self.low == self.high else "noise"


@attrs.frozen
class Comparison:
    pairs: int
    differences: dict[str, Difference]
    """Empty if fewer than two pairs finished."""
    failures: Failures


def compare(
    a: Setup,
    b: Setup,
    metrics: Sequence[str] = (),
    runs: int = 20,
    seed: int = 0,
    workers: Workers | None = None,
    on_pair: Callable[[int, str, float | None, float | None], None] | None = None,
) -> Comparison:
    """By Student's t on each seed's difference. `on_pair` is given a seed, a metric, A and B."""
    if runs < 2:
        raise BadInput("telling a difference from noise takes at least 2 runs")
    check_size(2 * runs)
    tallies = {
        name: (RunningStats(), RunningStats(), RunningStats())
        for name in metrics or a.subject.headline
    }
    for setup in (a, b):
        setup.check(tallies)
    workers, seeds, pairs = workers or Workers(0), range(seed, seed + runs), 0
    failures = Failures(workers.failure_logs)
    done = workers.in_order(setup.trial(it) for it in seeds for setup in (a, b))
    paired = workers.progress(zip(done, done, strict=True), "Comparing", runs)
    for (one, other), its_seed in zip(paired, seeds, strict=True):
        for setup, run in ((a, one), (b, other)):
            if run.error:
                failures.add(setup, its_seed, run)
        if one.error or other.error:
            continue
        pairs += 1
        for name, (first, second, gap) in tallies.items():
            first.add_run(one, name)
            second.add_run(other, name)
            gap.add(other.at_least(name) - one.at_least(name))
            if on_pair:
                on_pair(its_seed, name, one.metrics.get(name), other.metrics.get(name))
    differences = {name: _difference(*it) for name, it in tallies.items()} if pairs > 1 else {}
    return Comparison(pairs, differences, failures)


def _difference(a: RunningStats, b: RunningStats, gap: RunningStats) -> Difference:
    from scipy.special import stdtrit

    t = float(stdtrit(gap.count - 1, (1 + CONFIDENCE) / 2))
    change, half = gap.estimate.at_least, t * gap.deviation / math.sqrt(gap.count)
    return Difference(
        a.estimate,
        b.estimate,
        None if a.missed or b.missed else change,
        None if a.missed else change - half,
        None if b.missed else change + half,
    )
