"""A workbook to grids, within limits. Formulas are never run: their saved results are read."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from farmtale_core import BadInput
from farmtale_core.storage.files import MAX_FILE_BYTES, reporting
from farmtale_core.storage.packs import PackNames, pack_names
from farmtale_sim.sheets.cells import Cell, Unusable
from farmtale_sim.sheets.grid import MAX_SHEETS, Grid, check_size
from farmtale_sim.sheets.numerals import LIST_ADVICE
from farmtale_sim.sheets.tables import PACK_PROPERTY

MAX_UNPACKED_BYTES = 16_000_000
_NO_RESULT = Unusable(
    "holds a formula with no saved result; open the workbook in a spreadsheet program and save it"
)


def read_xlsx(path: Path) -> list[Grid]:
    with _opened(path) as data:
        return _grids(path, data)


def read_pack_name(path: Path) -> PackNames | None:
    with _opened(path) as data:
        workbook: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        named = (it.value for it in workbook.custom_doc_props if it.name.startswith(PACK_PROPERTY))
        return pack_names([str(it) for it in named if it]) or None


@contextmanager
def _opened(path: Path) -> Iterator[bytes]:
    with reporting(path), path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl passes over
            yield data
    except BadInput as error:
        raise error.at(path) from None
    except Exception as error:  # openpyxl has no error of its own for a damaged part
        cause = "not an xlsx workbook: it is damaged, has a password, or is of another format"
        raise BadInput(cause).at(path) from error


def _check_archive(data: bytes) -> None:
    """`zipfile` never unpacks more than the size that an entry states."""
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"a file may have {MAX_FILE_BYTES:,} bytes")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise BadInput(
                f"a workbook may unpack to {MAX_UNPACKED_BYTES:,} bytes; "
                "delete pictures, and formatted rows and columns beyond the tables"
            )


def _grids(path: Path, data: bytes) -> list[Grid]:
    """openpyxl gives formulas or their results, so it takes both to see that one has none."""
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    if len(results.worksheets) > MAX_SHEETS:
        raise BadInput(f"a workbook may have {MAX_SHEETS} sheets")
    grids, cells = [], 0
    for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
        rows: list[list[Cell]] = []
        for row, typed_row in zip(_rows(sheet), _rows(typed), strict=True):
            cells += len(row)
            check_size(sheet.title, len(rows) + 1, cells)
            rows.append([_cell(*pair) for pair in zip(row, typed_row, strict=True)])
        cells = _mark_merged(sheet, rows, cells)
        grids.append(Grid(path, sheet.title, rows))
    return grids


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # the size that a file states is often wrong
    return sheet.iter_rows()


def _mark_merged(sheet: Any, rows: list[list[Cell]], cells: int) -> int:
    """Merged cells look filled but are empty. Returns the count of cells, with these."""
    with sheet._get_source() as xml:  # a streamed sheet has no public list of them
        spans = re.findall(r'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml.read().decode())
    for span in map(CellRange, spans):
        cells += span.size["rows"] * span.size["columns"]
        check_size(sheet.title, span.max_row, cells)
        for y, x in islice(span.cells, 1, None):
            if y <= len(rows):
                rows[y - 1] += [None] * (x - len(rows[y - 1]))
                rows[y - 1][x - 1] = Unusable(f"is merged into {span}; give each cell its value")
    return cells


def _cell(result: Any, typed: Any) -> Cell:
    value = result.value
    if value is None:
        return _NO_RESULT if typed.data_type == "f" and result.data_type != "str" else None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        advice = f"format the cell as a number, or {LIST_ADVICE}"
        return Unusable(f"the spreadsheet turned this into a date or time, {value}; {advice}")
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if "%" in re.sub(r'"[^"]*"|\\.', "", result.number_format):
        return f"{value * 100:.15g}%"
    cell: Cell = value
    return cell
