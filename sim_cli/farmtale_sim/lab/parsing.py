"""What designers type: ranges of values, targets, and tables of paths."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import shown
from farmtale_core.storage.overrides import parse_overrides
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.terminal.options import TEXT_PATHS

_NUMBER = r"\s*(-?\d{1,15}(?:\.\d{1,9})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
_TARGET = re.compile(rf"\s*([\w.-]+)\s*(<=|>=|==?|<|>){_NUMBER}(?:\.\.{_NUMBER})?")
_GRID_POINTS, _MOST_GRID_POINTS = 5, 100_000


@attrs.frozen
class Factor:
    """A path and the values that it may take: a list, or a range with or without a step."""

    path: str
    listed: tuple[Any, ...] = ()
    low: Decimal = Decimal(0)
    step: Decimal = Decimal(1)
    count: int = 0
    stepped: bool = True

    @classmethod
    def parse(cls, text: str) -> "Factor":
        """From `PATH=1,2,5`, `PATH=1..9` or `PATH=1..9:2`."""
        path, _, values = (part.strip() for part in text.partition("="))
        if path and (found := _RANGE.fullmatch(values)):
            low, high = Decimal(found[1]), Decimal(found[2])
            step = Decimal(found[3] or ("0.01" if "." in found[1] + found[2] else 1))
            if low >= high or step <= 0:
                raise BadInput(f"a range runs upwards, in steps above 0: {shown(text)}")
            return cls(path, (), low, step, int((high - low) / step) + 1, bool(found[3]))
        for attempt in ([f"[{values}]"], values.split(",")) if path and values else ():
            whole = attempt == [f"[{values}]"]
            try:
                texts = () if whole else TEXT_PATHS
                read = [parse_overrides([f"{path}={it}"], texts=texts)[path] for it in attempt]
            except BadInput:
                continue
            listed = read[0] if whole else read
            return cls(path, tuple(listed), count=len(listed))
        raise BadInput(f"expected PATH=1,2,5 or PATH=1..9 or PATH=1..9:2, not {shown(text)}")

    def value(self, index: int) -> Any:
        if self.listed:
            return self.listed[index]
        value = self.low + index * self.step
        return int(value) if value == int(value) else float(value)

    def grid(self) -> list[Any]:
        """Every value, or five from end to end of a range that has no step."""
        if not self.stepped and self.count > _GRID_POINTS:
            spread = (n * (self.count - 1) / (_GRID_POINTS - 1) for n in range(_GRID_POINTS))
            return [self.value(round(index)) for index in spread]
        if self.count > _MOST_GRID_POINTS:
            raise BadInput(f"{self.path} may take {_MOST_GRID_POINTS:,} values in a grid")
        return [self.value(index) for index in range(self.count)]


def parse_factors(texts: list[str] | tuple[str, ...]) -> list[Factor]:
    factors = [Factor.parse(text) for text in texts]
    paths = [factor.path for factor in factors]
    if twice := [path for path in paths if paths.count(path) > 1]:
        raise BadInput(f"{twice[0]} is varied twice")
    if not factors:
        raise BadInput("give at least one value to vary, as in energy.max=30..50")
    return factors


@attrs.frozen
class Target:
    """Bounds on a metric. `= 3` is met by whatever rounds to 3, and `= 3.0` likewise to 3.0."""

    text: str
    metric: str
    low: float
    high: float

    @classmethod
    def parse(cls, text: str) -> "Target":
        found = _TARGET.fullmatch(text)
        if not found or (
            found[4] and ("=" not in found[2][0] or float(found[4]) < float(found[3]))
        ):
            raise BadInput(
                f"expected a target like gold>=500, goals=3 or goals=2..4: {shown(text)}"
            )
        value, half = float(found[3]), 0.5 * 10 ** -len(found[3].partition(".")[2])
        above, below = math.nextafter(value, math.inf), math.nextafter(value, -math.inf)
        low, high = {
            "<": (-math.inf, below),
            "<=": (-math.inf, value),
            ">": (above, math.inf),
            ">=": (value, math.inf),
        }.get(found[2], (value - half, math.nextafter(value + half, -math.inf)))
        if found[4]:
            low, high = value, float(found[4])
        return cls(text.strip(), found[1], low, high)

    def met_by(self, found: Estimate | None) -> bool:
        return (
            found is not None
            and self.low <= found.at_least <= self.high
            and (found.exact or self.high == math.inf)
        )

    def miss(self, found: Estimate) -> float:
        """How far outside the bounds, as a share of the nearer one.

        A run that never reached a milestone may be any later, so it can meet no upper bound.
        """
        if found.at_least == -math.inf:
            return math.inf
        nearest = min(max(found.at_least, self.low), self.high)
        too_late = 1 - found.reached if self.high < math.inf else 0
        return abs(found.at_least - nearest) / max(1, abs(nearest)) + too_late


def dotted(table: Mapping[str, Any], under: str = "") -> dict[str, Any]:
    """TOML makes tables of unquoted dotted keys; this makes paths of them again."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        nested = isinstance(value, dict) and value
        flat |= dotted(value, f"{under}{key}.") if nested else {f"{under}{key}": value}
    return flat
