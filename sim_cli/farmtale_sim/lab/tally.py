"""The mean and spread of a stream of numbers, in constant memory."""

import math

import attrs


@attrs.define
class Tally:
    """The spread is by Welford's method, which stays exact when every value is the same."""

    count: int = 0
    least: float = math.inf
    most: float = -math.inf
    _total: float = 0
    _squares: float = 0.0

    def add(self, value: float) -> None:
        gap = value - self.mean
        self.count += 1
        self._total += value
        self.least, self.most = min(self.least, value), max(self.most, value)
        self._squares += gap * (value - self.mean)

    @property
    def mean(self) -> float:
        """From the total: a running mean drifts, and misses a target that is met exactly."""
        return float(self.least) if self.least == self.most else self._total / max(1, self.count)

    @property
    def deviation(self) -> float:
        return math.sqrt(self._squares / (self.count - 1)) if self.count > 1 else 0.0

    @property
    def margin(self) -> float:
        """Two standard errors: about how far luck may have moved the mean."""
        return 2 * self.deviation / math.sqrt(max(1, self.count))


def may_be_luck(a: Tally, b: Tally) -> bool:
    return abs(a.mean - b.mean) < math.hypot(a.margin, b.margin)
