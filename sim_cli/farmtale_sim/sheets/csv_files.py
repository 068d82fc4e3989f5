"""A table to CSV, and CSV as any spreadsheet saves it to a grid."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.files import NOT_UTF8, read_text
from farmtale_sim.sheets.cells import Cell, Value, text_of
from farmtale_sim.sheets.formulas import escape_formula, unescape_formula
from farmtale_sim.sheets.grid import MAX_TITLE_ROWS, Grid, check_size, heading_row
from farmtale_sim.sheets.tables import Table

SEPARATORS = ",;\t|"


def csv_text(table: Table) -> str:
    rows = ([_written(cell) for cell in row] for row in table.cells())
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel does not read UTF-8


def read_csv(path: Path) -> Grid:
    text = read_text(path)
    if "\0" in text:
        raise BadInput(NOT_UTF8).at(path)
    stated = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    separator = next((it for it in (stated[1] if stated else SEPARATORS) if _fits(text, it)), ",")
    lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[list[Cell]] = []
    cells, line = 0, 1
    try:
        for row in lines:
            cells, line = cells + len(row), lines.line_num + 1
            check_size(path.stem, len(rows) + 1, cells)
            rows.append([unescape_formula(cell) for cell in row])
    except csv.Error as error:
        raise BadInput(f"not valid CSV ({error}); check this row's quotes").at(path, line) from None
    except BadInput as error:
        raise error.at(path) from None
    return Grid(path, path.stem, rows, separator)


def _fits(text: str, separator: str) -> bool:
    """The right separator is the one that brings out the headings."""
    top: list[list[Cell]] = []
    with suppress(csv.Error, ValueError):
        lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        top.extend([*row[:1000]] for row in islice(lines, MAX_TITLE_ROWS + 1))
    return heading_row(top) is not None


def _written(cell: Value) -> str:
    return escape_formula(cell) if isinstance(cell, str) else text_of(cell)
