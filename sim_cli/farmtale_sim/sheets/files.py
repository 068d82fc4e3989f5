"""Which files a spreadsheet is: one workbook, one CSV file, or a folder of CSV files."""

import os
from collections.abc import Sequence
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.api.data import unknown
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.output import Output
from farmtale_core.storage.packs import PackNames, relative_names
from farmtale_sim.sheets.csv_files import csv_text, read_csv
from farmtale_sim.sheets.grid import MAX_SHEETS, Grid
from farmtale_sim.sheets.tables import Book, Table
from farmtale_sim.terminal.extras import require

WORKBOOKS, TEXTS = (".xlsx", ".xlsm"), (".csv", ".tsv", ".txt")


def read_grids(path: Path) -> list[Grid]:
    with reporting(path):
        if path.is_dir():
            found = [it for it in _csv_files(path) if it.parent == path]
            if not 0 < len(found) <= MAX_SHEETS:
                raise BadInput(f"a folder must hold 1 to {MAX_SHEETS} CSV files").at(path)
            return [read_csv(file) for file in found]
        path.stat()
    if path.suffix.lower() in TEXTS:
        return [read_csv(path)]
    if path.suffix.lower() not in WORKBOOKS:
        raise BadInput("expected .xlsx, .csv or .tsv; save the sheet as one of those").at(path)
    require("reading xlsx", "openpyxl")
    from farmtale_sim.sheets.xlsx_reading import read_xlsx

    return read_xlsx(path)


def remembered_pack(path: Path) -> PackNames | None:
    """The pack that a workbook was exported from."""
    if path.suffix.lower() not in WORKBOOKS or os.path.isdir(path):  # noqa: PTH112
        return None
    require("reading xlsx", "openpyxl")
    from farmtale_sim.sheets.xlsx_reading import read_pack_name

    return read_pack_name(path)


def unread_files(path: Path) -> list[Path]:
    """A folder is one workbook, so its subfolders are others: older copies, most likely."""
    return [file for file in _csv_files(path) if file.parent != path]


def _csv_files(folder: Path) -> list[Path]:
    return [it for it in find_files(folder, "**/*.?sv") if it.suffix.lower() in TEXTS]


def table_named(book: Book, name: str) -> Table:
    if name not in book.tables:
        raise BadInput(unknown("table", name, book.tables)).at("--table")
    return book.tables[name]


def export(
    book: Book, out: Path, only: Sequence[str] = (), *, force: bool = False
) -> dict[Path, list[Table]]:
    """Write the tables named, or all that have rows. Returns what each file holds."""
    plan = _plan(book, out, [table_named(book, name) for name in dict.fromkeys(only)])
    with Output(force=force) as output:
        for path, tables in plan.items():
            as_csv = path.suffix.lower() == ".csv"
            output.write(path, csv_text(tables[0]) if as_csv else _workbook(book, tables, path))
    return plan


def _plan(book: Book, out: Path, named: list[Table]) -> dict[Path, list[Table]]:
    tables = named or [table for table in book.tables.values() if table.rows]
    match out.suffix.lower():
        case ".xlsx":
            require("writing xlsx (CSV works without it)", "openpyxl")
            return {out: tables}
        case ".csv":
            tables = named or [table for table in tables if table.name == out.stem.lower()]
            if len(tables) != 1:
                advice = "name one with --table, or give a folder for all of them"
                raise BadInput(f"a CSV file holds one table: {advice}").at(out)
            return {out: tables}
        case "":
            return {out / f"{table.name}.csv": [table] for table in tables}
    raise BadInput("expected NAME.xlsx, NAME.csv, or a folder with no dot in its name").at(out)


def _workbook(book: Book, tables: list[Table], path: Path) -> bytes:
    from farmtale_sim.sheets.xlsx_writing import workbook_bytes

    with reporting(path):  # openpyxl drafts each sheet on disk
        return workbook_bytes(tables, relative_names(path.parent, book.source.packs))
