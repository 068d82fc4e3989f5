"""Breaking text into lines where Unicode allows it, in any language."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from unicodedata import east_asian_width

from uniseg.linebreak import line_break_units  # type: ignore[import-untyped]


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for piece in _pieces(paragraph, width, measure):
            if line and measure((line + piece).rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines


def _pieces(paragraph: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    units = list(_units(paragraph))
    if (
        len(units) > 2
        and measure("".join(units[-2:])) <= width
        and east_asian_width(units[-1][0]) == "W"
    ):
        units[-2:] = ["".join(units[-2:])]  # no hanzi is left alone on the last line
    for unit in units:
        # A word that no line could hold breaks between its letters.
        yield from unit if measure(unit.rstrip()) > width else [unit]


@lru_cache(maxsize=512)
def _units(paragraph: str) -> tuple[str, ...]:
    """Hyphens that begin a word, as in `--repair`, stay with it."""
    units = [""]
    for unit in line_break_units(paragraph):
        units.append(unit if units[-1].strip("-") else units.pop() + unit)
    return tuple(units)
