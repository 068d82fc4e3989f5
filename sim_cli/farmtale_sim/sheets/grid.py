"""A sheet's cells before they mean anything, their addresses, and how many there may be."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import KeyPath, Problem
from farmtale_sim.sheets.cells import Cell, folded, text_of
from farmtale_sim.sheets.tables import ID, KEY, VALUE

MAX_ROWS = 10_000
MAX_CELLS = 500_000
MAX_SHEETS = 64
MAX_TITLE_ROWS = 50


@attrs.frozen
class Address:
    file: Path
    sheet: str
    row: int
    column: int
    """Both count from 0."""

    @property
    def address(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row + 1}"

    def __str__(self) -> str:
        return f"{self.sheet}!{self.address}"

    def problem(self, cause: str, path: KeyPath = ()) -> Problem:
        return Problem(cause, path, f"{self.file}: {self}")


@attrs.frozen
class Grid:
    file: Path
    name: str
    rows: list[list[Cell]]
    separator: str = ""
    """What parts the cells of a text file, where a stray one shifts the rest of its row."""

    def place(self, row: int, column: int) -> Address:
        return Address(self.file, self.name, row, column)

    def filled_rows(self, after: int) -> Iterator[tuple[int, list[Cell]]]:
        for y, row in enumerate(self.rows):
            if y > after and any(map(text_of, row)):
                yield y, row


def headings_of(row: list[Cell]) -> list[str]:
    return [folded(text_of(cell)) for cell in row]


def heading_row(rows: list[list[Cell]]) -> int | None:
    """The first row that has `id` and something else, or `key` and `value`."""
    for y, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        headings = set(headings_of(row)) - {""}
        if headings > {ID} or headings >= {KEY, VALUE}:
            return y
    return None


def check_size(sheet: str, rows: int, cells: int) -> None:
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise BadInput(
            f"{sheet}: a sheet may have {MAX_ROWS:,} rows and a file {MAX_CELLS:,} cells, counting "
            "empty ones that are formatted; delete the rows and columns beyond the table"
        )
