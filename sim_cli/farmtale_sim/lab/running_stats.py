"""The mean and spread of a stream of numbers, in constant memory."""

import math

import attrs

from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.subject import Run


@attrs.define
class RunningStats:
    """The spread is by Welford's method, which stays exact when every value is the same."""

    count: int = 0
    missed: int = 0
    """How many of the numbers were only bounds, from runs that never reached the milestone."""
    _least: float = math.inf
    _most: float = -math.inf
    _total: float = 0
    _squares: float = 0.0

    def add(self, value: float) -> None:
        gap = value - self._mean
        self.count += 1
        self._total += value
        self._least, self._most = min(self._least, value), max(self._most, value)
        self._squares += gap * (value - self._mean)

    def add_run(self, run: Run, metric: str) -> None:
        self.add(run.at_least(metric))
        self.missed += metric in run.unreached

    @property
    def mean(self) -> float | None:
        """None if a run never reached the milestone. `estimate` then has what is known."""
        return self.estimate.value

    @property
    def estimate(self) -> Estimate:
        return Estimate(self._mean, (self.count - self.missed) / self.count if self.missed else 1.0)

    @property
    def least(self) -> Estimate:
        """Known once any run has got there, since those that have not could only be later."""
        return Estimate(self._least, float(self.missed < self.count))

    @property
    def most(self) -> Estimate:
        return Estimate(self._most, self.estimate.reached)

    @property
    def _mean(self) -> float:
        """From the total: a running mean drifts, and misses a target that is met exactly."""
        return float(self._least) if self._least == self._most else self._total / max(1, self.count)

    @property
    def deviation(self) -> float:
        return math.sqrt(self._squares / (self.count - 1)) if self.count > 1 else 0.0

    @property
    def margin(self) -> float:
        """Two standard errors: about how far luck may have moved the mean."""
        return 2 * self.deviation / math.sqrt(max(1, self.count))


def may_be_luck(a: RunningStats, b: RunningStats) -> bool:
    return abs(a.estimate.at_least - b.estimate.at_least) < math.hypot(a.margin, b.margin)
