"""One result laid out for reading. The terminal and the HTML report show the same page."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import attrs

from farmtale_sim.lab.estimates import Estimate

if TYPE_CHECKING:
    from PIL.Image import Image

BOUND_NOTE = ">= marks the least that a figure could be, as some runs ended before they got there."


class Figure(str):
    """A number that is already text, for a column whose rows are of different sizes."""


_Figure = int | float | Figure | Estimate | None


@attrs.frozen
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    commands: Sequence[str] = ()
    """One for each row, to be copied whole."""

    def numeric_columns(self) -> list[int]:
        columns = enumerate(zip(*self.rows, strict=True))
        return [n for n, cells in columns if all(isinstance(c, _Figure) for c in cells)]

    def texts(self) -> list[list[str]]:
        """A column of numbers shares its decimals, so that they line up."""
        places = [_places([row[n] for row in self.rows]) for n in range(len(self.columns))]
        return [[text(*cell) for cell in zip(row, places, strict=True)] for row in self.rows]


@attrs.frozen
class Curve:
    title: str
    across: str
    x: Sequence[float]
    y: Sequence[float]
    band: Sequence[tuple[float, float]] = ()
    joined: bool = True
    band_holds: str = ""


@attrs.frozen
class Bars:
    title: str
    values: dict[str, float]
    intervals: dict[str, tuple[float, float]] = attrs.Factory(dict)
    unit: str = ""


@attrs.frozen
class Flows:
    title: str
    amounts: dict[str, float]
    """Sources are above 0, and uses below."""


@attrs.frozen
class HeatMap:
    title: str
    across: str
    down: str
    cells: dict[tuple[str, str], float | None]
    """One that is not known is left blank."""


@attrs.frozen
class Lines:
    """Each player's line over each bot's band. All count from 1."""

    title: str
    across: str
    lines: Sequence[Sequence[float]]
    bands: Mapping[str, Sequence[tuple[float, float]]]


@attrs.frozen
class MapHeat:
    """Amounts and marks by tile, over a level's picture, which is made only if it is drawn."""

    title: str
    picture: Callable[[], "Image"]
    amounts: Mapping[tuple[int, int], float]
    unit: str
    marks: Sequence[tuple[int, int]]
    marked: str


Chart = Curve | Bars | Flows | HeatMap | Lines | MapHeat


@attrs.frozen
class Page:
    title: str
    answer: Sequence[str]
    """What was found, in sentences."""
    tables: Sequence[Table]
    charts: Sequence[Chart] = ()
    failures: Sequence[str] = ()


def text(value: object, places: int | None = None) -> str:
    if isinstance(value, Estimate):
        if value.at_least == -math.inf:
            return "unknown"
        if not value.reached:
            return "never"
        return ("" if value.exact else ">= ") + text(value.at_least, places)
    if value is None or isinstance(value, str):
        return "-" if value is None else value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return json.dumps(value, ensure_ascii=False, default=str)
    return f"{value:z,.{_places([value]) if places is None else places}f}"


def percent(share: float) -> str:
    return f"{text(round(100 * share, 2))}%"


def _places(values: Sequence[object]) -> int:
    values = [it.at_least if isinstance(it, Estimate) and it.reached else it for it in values]
    numbers = [value for value in values if isinstance(value, int | float) and value > -math.inf]
    if (largest := max(map(abs, numbers), default=0)) >= 1000:
        return 0
    if largest >= 100 and any(number != int(number) for number in numbers):
        return 1
    return next((n for n in (0, 1) if all(abs(it - round(it, n)) < 1e-9 for it in numbers)), 2)
