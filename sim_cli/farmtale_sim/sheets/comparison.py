"""Holds a spreadsheet against a pack, cell by cell."""

from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Names, Problem, shown
from farmtale_core.api.packs import ID as VALID_ID
from farmtale_sim.sheets.cells import (
    CUT_SHORT,
    Cell,
    folded,
    from_cell,
    spellings,
    text_of,
    to_cell,
)
from farmtale_sim.sheets.files import read_grids, table_named, unread_files
from farmtale_sim.sheets.grid import Address
from farmtale_sim.sheets.records import Record, find_records
from farmtale_sim.sheets.tables import ID, NAME, Book
from farmtale_sim.terminal.text import counted, value_text

MAX_PROBLEMS = 100


@attrs.frozen
class Difference:
    place: Address
    row: tuple[str, ...]
    """The table and, unless it has a single row, the id."""
    column: str | None
    """None for the id of a new row."""
    in_pack: Any
    in_sheet: Any

    @property
    def path(self) -> tuple[str, ...]:
        return (*self.row, self.column) if self.column else self.row

    @property
    def key(self) -> str:
        return ".".join(self.path)

    def as_data(self) -> dict[str, Any]:
        return {
            "file": str(self.place.file),
            "sheet": self.place.sheet,
            "cell": self.place.address,
            "key": self.key,
            "new_row": self.column is None,
            "in_pack": self.in_pack,
            "in_sheet": self.in_sheet,
        }


@attrs.define
class Comparison:
    differences: list[Difference] = attrs.Factory(list)
    notes: list[str] = attrs.Factory(list)
    """What the sheet holds that was not read, and what it leaves out."""
    cells: dict[tuple[str, ...], tuple[Address, Any]] = attrs.Factory(dict)
    """Every value that was read, by its path in the pack."""


def compare(book: Book, sheet: Path, table: str | None = None) -> Comparison:
    """`table` says which one a lone sheet holds, where neither its name nor its headings do."""
    result, grids = Comparison(), read_grids(sheet)
    if unread := unread_files(sheet):
        some = ", ".join(map(str, unread[:5])) + ", ..." * (len(unread) > 5)
        result.notes.append(f"passed over what lies in subfolders: {some}")
    given = table_named(book, table) if table else None
    if given and len(grids) > 1:
        raise BadInput("--table is for a single sheet; name each sheet after its table").at(sheet)
    found = [find_records(grid, book.tables, result.notes, given) for grid in grids]
    for grid, held in zip(grids, found, strict=True):
        if held is None and any(grid.filled_rows(-1)):
            result.notes.append(f"{grid.name}: passed over, as it has no table's headings")
    if all(held is None for held in found):
        cause = f"found no table: one needs a row of headings, with {ID!r} and keys such as 'price'"
        raise BadInput(cause).at(sheet)
    records = [record for held in found for record in held or ()]
    if not any(record.cells for record in records):
        raise BadInput("has headings, but no rows").at(sheet)
    _Reading(book, records, result).run()
    return result


@attrs.define
class _Reading:
    book: Book
    records: list[Record]
    result: Comparison
    problems: list[Problem] = attrs.Factory(list)
    ids: dict[str, dict[str, str]] = attrs.Factory(dict)
    seen: dict[str, set[str]] = attrs.Factory(dict)

    def run(self) -> None:
        names = [self._enrol(record) for record in self.records]  # a cell may name a later row
        for record, name in zip(self.records, names, strict=True):
            if len(self.problems) < MAX_PROBLEMS:
                self._row(record, name)
        if self.problems:
            raise BadInput(*self.problems)
        for table, seen in self.seen.items():
            if absent := [name for name in self.book.tables[table].rows if name not in seen]:
                some = ", ".join(absent[:5]) + ", ..." * (len(absent) > 5)
                rows = counted(len(absent), "row")
                self.result.notes.append(f"{table}: the pack keeps {rows} not in the sheet: {some}")

    def spell(self, table: str, typed: str) -> str:
        if table not in self.ids:
            self.ids[table] = spellings(self.book.pack.ids(Names(table, "id")))
        return self.ids[table].get(typed) or self.ids[table].get(folded(typed), typed)

    def _enrol(self, record: Record) -> str:
        if record.table.single:
            return ""
        name = self.spell(record.table.name, record.id)
        if name not in record.table.rows:
            self.ids[record.table.name].setdefault(folded(name), name)
        return name

    def _row(self, record: Record, name: str) -> None:
        table = record.table
        row = (table.name,) if table.single else (table.name, name)
        if not (table.single or VALID_ID.fullmatch(name)):
            cause = f"{shown(name)} is no id: one is 1 to 64 letters, digits, '_' or '-'"
            self.problems.append(record.place.problem(cause))
            return
        seen = self.seen.setdefault(table.name, set())
        if name not in table.rows and name not in seen:
            self.result.differences.append(Difference(record.place, row, None, None, name))
        seen.add(name)
        for key, place, cell in record.cells:
            if key in table.columns:
                try:
                    self._value(record, name, (*row, key), place, cell)
                except BadInput as error:
                    self.problems.append(place.problem(error.problems[0].cause, (*row, key)))
            elif folded(text_of(cell)) not in ("", folded(table.names.get(name, ""))):
                note = f"{place}: a {NAME} is not imported; set it in the pack's locales"
                self.result.notes.append(note)

    def _value(
        self, record: Record, name: str, path: tuple[str, ...], place: Address, cell: Cell
    ) -> None:
        column, row = record.table.columns[path[-1]], record.table.rows.get(name)
        value = before = row[column.key] if row else column.default
        if cell is CUT_SHORT and before == column.default:
            cell = None  # some programs leave out a row's last empty cells
        # Text that is as it was exported is unchanged, whatever reading it afresh would trim.
        if not (isinstance(before, str) and isinstance(cell, str) and _same(cell, before)):
            value = from_cell(cell, column, self.spell)
        if path in self.result.cells:
            first, other = self.result.cells[path]
            if other != value:
                raise BadInput(
                    f"is given twice: {value_text(value)}, but {value_text(other)} at {first}"
                )
            return
        self.result.cells[path] = place, value
        # A recipe's first ingredient sets its product's price.
        is_ordered = column.key == "takes" and isinstance(value, dict)
        if value != before or (is_ordered and [*value][:1] != [*before][:1]):
            in_pack = before if row else None
            self.result.differences.append(Difference(place, path[:-1], column.key, in_pack, value))


def _same(typed: str, held: str) -> bool:
    return typed.strip() == held.strip()


def differences_text(differences: list[Difference]) -> list[str]:
    """Lines for a terminal, in columns."""
    rows = [("cell", "key", "pack", "sheet")]
    for it in differences:
        values = (_shown(it.in_pack), _shown(it.in_sheet)) if it.column else ("-", "(new row)")
        rows.append((str(it.place), it.key, *values))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows] if differences else []


def _shown(value: Any) -> str:
    text = text_of(to_cell(value))
    return (text if text.isprintable() else value_text(text)) or "-"
