"""`compare`: two setups on the same seeds, and whether their difference is more than noise."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import attrs

from farmtale_core import BadInput
from farmtale_sim.lab.extras import require
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.setup import Setup, check_size
from farmtale_sim.lab.tally import Tally
from farmtale_sim.lab.workers import Workers

CONFIDENCE = 0.95


@attrs.frozen
class Difference:
    """The means, and B less A with the bounds of its confidence interval."""

    a: float
    b: float
    change: float
    low: float
    high: float
    reached_a: float = 1.0
    reached_b: float = 1.0
    """The shares of runs that reached a milestone. The rest count as the day after the last."""

    @property
    def verdict(self) -> str:
        if not (self.reached_a or self.reached_b):
            return "never"
        if self.low == self.high == 0:
            return "same"
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "noise"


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
    on_pair: Callable[[int, str, float, float], None] | None = None,
) -> Comparison:
    """By Student's t on each seed's difference. `on_pair` is given a seed, a metric, A and B."""
    require("compare", "scipy")
    from scipy.special import stdtrit

    if runs < 2:
        raise BadInput("telling a difference from noise takes at least 2 runs")
    check_size(2 * runs)
    tallies = {name: (Tally(), Tally(), Tally()) for name in metrics or a.subject.headline}
    for setup in (a, b):
        setup.check(tallies)
    workers, seeds, pairs = workers or Workers(0), range(seed, seed + runs), 0
    failures = Failures(workers.failure_logs)
    missed_a, missed_b = Counter[str](), Counter[str]()
    done = workers.in_order(setup.trial(it) for it in seeds for setup in (a, b))
    paired = workers.progress(zip(done, done, strict=True), "Comparing", runs)
    for (one, other), its_seed in zip(paired, seeds, strict=True):
        for setup, run in ((a, one), (b, other)):
            if run.error:
                failures.add(setup, its_seed, run)
        if one.error or other.error:
            continue
        pairs += 1
        missed_a.update(one.unreached)
        missed_b.update(other.unreached)
        for name, three in tallies.items():
            x, y = one.metrics[name], other.metrics[name]
            for tally, value in zip(three, (x, y, y - x), strict=True):
                tally.add(value)
            if on_pair:
                on_pair(its_seed, name, x, y)
    differences = {}
    for name, (first, second, gap) in tallies.items() if pairs > 1 else ():
        half = float(stdtrit(pairs - 1, (1 + CONFIDENCE) / 2)) * gap.deviation / math.sqrt(pairs)
        low, high = gap.mean - half, gap.mean + half
        reached = ((pairs - missed[name]) / pairs for missed in (missed_a, missed_b))
        differences[name] = Difference(first.mean, second.mean, gap.mean, low, high, *reached)
    return Comparison(pairs, differences, failures)
