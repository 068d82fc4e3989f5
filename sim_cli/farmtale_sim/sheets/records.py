"""Finds the table in a grid: which one it is, and which cell holds each key of each row."""

from collections.abc import Iterator
from difflib import get_close_matches

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import shown, unknown
from farmtale_sim.sheets.cells import CUT_SHORT, Cell, Unusable, folded, text_of
from farmtale_sim.sheets.grid import Address, Grid, heading_row, headings_of
from farmtale_sim.sheets.tables import ID, KEY, NAME, VALUE, Table


@attrs.frozen
class Record:
    """One row of a table, as typed."""

    table: Table
    id: str
    place: Address
    cells: list[tuple[str, Address, Cell]]
    """With the key of each one's column."""


def find_records(
    grid: Grid, tables: dict[str, Table], notes: list[str], given: Table | None = None
) -> list[Record] | None:
    """None if the grid holds none of the tables. What is passed over is added to `notes`."""
    named = given or tables.get(folded(grid.name))
    if (top := heading_row(grid.rows)) is None:
        if named:
            wanted = f"{KEY!r} and {VALUE!r}" if named.single else repr(ID)
            raise BadInput(f"{grid.name}: no row of headings with {wanted} in it").at(grid.file)
        return None
    headings = headings_of(grid.rows[top])
    rows = [(y, row) for y, row in grid.filled_rows(top) if headings_of(row) != headings]
    _check_widths(grid, len(headings), rows)
    single = ID not in headings
    at = headings.index(KEY if single else ID)
    keys = [folded(text_of(_cell(row, at))) for _, row in rows] if single else headings
    alike = [table for table in tables.values() if table.single == single]
    if not (table := named if named in alike else _by_keys(grid, alike, keys)):
        return None
    if single:
        return [_on_its_side(grid, table, rows, at, headings.index(VALUE))]
    _check_headings(grid, table, top, rows, notes)
    return list(_upright(grid, table, headings, rows))


Rows = list[tuple[int, list[Cell]]]


def _cell(row: list[Cell], x: int) -> Cell:
    return row[x] if x < len(row) else None


def _value(grid: Grid, row: list[Cell], x: int) -> Cell:
    return CUT_SHORT if grid.separator and x >= len(row) else _cell(row, x)


def _by_keys(grid: Grid, tables: list[Table], keys: list[str]) -> Table | None:
    scores = [len(table.columns.keys() & set(keys)) for table in tables]
    best = [table for table, score in zip(tables, scores, strict=True) if score == max(scores) > 0]
    if len(best) > 1:
        names = " or ".join(table.name for table in best)
        cause = f"{grid.name}: may be {names}; name it after its table, or pass --table"
        raise BadInput(cause).at(grid.file)
    return best[0] if best else None


def _check_widths(grid: Grid, width: int, rows: Rows) -> None:
    """In text, a row that is longer than the others has had its cells shifted."""
    if not grid.separator:
        return
    all_alike = len(rows) > 1 and len({len(row) for _, row in rows}) == 1
    for y, row in rows:
        if len(row) > width and (any(map(text_of, row[width:])) or not all_alike):
            cause = (
                f"this row has {len(row)} cells, but there are {width} headings; "
                f"put a value that holds {grid.separator!r} in double quotes"
            )
            raise BadInput(grid.place(y, width).problem(cause))


def _check_headings(grid: Grid, table: Table, top: int, rows: Rows, notes: list[str]) -> None:
    """A strange heading is a column of notes, unless it looks like one that is missing."""
    headings = headings_of(grid.rows[top])
    missing = [key for key in table.columns if key not in headings]
    used = {x for _, row in rows for x, cell in enumerate(row) if text_of(cell)}
    for x, heading in enumerate(headings):
        place, typed = grid.place(top, x), text_of(grid.rows[top][x])
        if heading == ID and x != headings.index(ID):
            raise BadInput(place.problem(f"a second {ID!r} column; keep one table to a sheet"))
        if heading in (ID, NAME, *table.columns) or x not in used:
            continue
        near = get_close_matches(heading[:100], missing, n=1, cutoff=0.75)
        if near := near or [key for key in missing if heading.startswith(f"{key}_(")]:
            cause = f"unknown column {shown(typed)}; did you mean {near[0]!r}?"
            raise BadInput(place.problem(f"{cause} If it holds notes, call it 'notes'"))
        notes.append(f"{place}: passed over {shown(typed)}, which is no column of {table.name}")
    if len(missing) == len(table.columns):
        cause = f"none of these headings is a column of {table.name}: {', '.join(missing)}"
        raise BadInput(grid.place(top, 0).problem(cause))


def _upright(grid: Grid, table: Table, headings: list[str], rows: Rows) -> Iterator[Record]:
    at = headings.index(ID)
    read = [(x, key) for x, key in enumerate(headings) if key in (NAME, *table.columns)]
    for y, row in rows:
        cells = [(key, grid.place(y, x), _value(grid, row, x)) for x, key in read]
        name, place = _cell(row, at), grid.place(y, at)
        filled = any(text_of(_cell(row, x)) for x, key in read if key != NAME)
        if isinstance(name, Unusable):
            raise BadInput(place.problem(name.cause))
        if filled and not text_of(name):
            raise BadInput(place.problem("this row has values, but no id"))
        if text_of(name) and not text_of(name).startswith("#"):
            yield Record(table, text_of(name), place, cells)


def _on_its_side(grid: Grid, table: Table, rows: Rows, keys: int, values: int) -> Record:
    cells = []
    for y, row in rows:
        typed, value = text_of(_cell(row, keys)), _cell(row, values)
        if folded(typed) in table.columns:
            cells.append((folded(typed), grid.place(y, values), _value(grid, row, values)))
        elif text_of(value) and not typed.startswith("#"):
            raise BadInput(grid.place(y, keys).problem(unknown("key", typed, table.columns)))
    return Record(table, "", grid.place(rows[0][0] if rows else 0, keys), cells)
