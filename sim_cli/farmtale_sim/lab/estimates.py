"""A figure from many runs, of which some may have ended before they reached its milestone."""

import math
from collections.abc import Mapping

import attrs


@attrs.frozen
class Estimate:
    at_least: float
    """The figure itself if every run got there; otherwise the least that it could be."""
    reached: float = 1.0
    """The share of runs that got there."""

    @property
    def exact(self) -> bool:
        return self.reached == 1

    @property
    def value(self) -> float | None:
        return self.at_least if self.exact else None

    def data(self) -> dict[str, float | None]:
        bound = self.at_least if math.isfinite(self.at_least) else None
        return {"reached": self.reached, "at_least": bound}


def values(estimates: Mapping[str, Estimate]) -> dict[str, float | None]:
    return {name: it.value for name, it in estimates.items()}


def unreached(estimates: Mapping[str, Estimate]) -> dict[str, dict[str, float | None]]:
    """All that is known of those that have no value."""
    return {name: it.data() for name, it in estimates.items() if not it.exact}
