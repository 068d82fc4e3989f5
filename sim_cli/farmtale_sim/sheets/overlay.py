"""A spreadsheet's edits as an overlay pack, proved to load before it is written."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem
from farmtale_core.storage.packs import Origin, read_pack
from farmtale_core.storage.toml import without_nulls
from farmtale_sim.content.overlay_folder import check_folder, write_rules
from farmtale_sim.sheets.comparison import Comparison, Difference
from farmtale_sim.sheets.tables import Book

_NOWHERE = (Origin("the sheet", {}),)
"""Spares the search for lines of TOML, since these problems are placed at cells."""


def write_overlay(book: Book, comparison: Comparison, out: Path, *, force: bool = False) -> Path:
    """The overlay also carries the book's overrides, so it plays as the sheet reads.

    What a designer should know of the result is added to the comparison's notes.
    """
    check_folder(book.source, out, force)
    if problems := _problems(book, comparison.differences):
        raise BadInput(*_at_cells(book, comparison, problems))
    edited = _edited(book, comparison.differences)
    written = write_rules(book.source, edited, out, "pack import", force)
    comparison.notes += written.notes
    if written.mixed and (kept := _unlike_the_sheet(Book.of(read_pack(out)), comparison)):
        some = ", ".join(kept[:5]) + ", ..." * (len(kept) > 5)
        comparison.notes.append(
            f"{out} keeps its own {some}; to take the sheet's, add --pack {out}"
        )
    return written.file


def _unlike_the_sheet(result: Book, comparison: Comparison) -> list[str]:
    return [
        ".".join(path)
        for path, (_, value) in comparison.cells.items()
        if result.tables[path[0]].rows.get("".join(path[1:-1]), {}).get(path[-1]) != value
    ]


def _edited(book: Book, differences: list[Difference]) -> dict[str, Any]:
    data = book.source.data.copy()
    for table in {difference.row[0] for difference in differences}:
        data[table] = data.get(table, {}).copy()
    for difference in differences:
        table, *name = difference.row
        row = data[table]
        if name:
            row = data[table][name[0]] = row.get(name[0], {}).copy()
        if difference.column and difference.in_sheet is None:
            row.pop(difference.column, None)
        elif difference.column:
            row[difference.column] = without_nulls(difference.in_sheet)
    return dict(sorted(data.items()))


def _problems(book: Book, differences: list[Difference]) -> list[Problem]:
    try:
        attrs.evolve(book.source, data=_edited(book, differences), origins=_NOWHERE).build()
    except BadInput as error:
        return [Problem(problem.cause, problem.path) for problem in error.problems]
    return []


def _at_cells(book: Book, comparison: Comparison, problems: list[Problem]) -> Iterator[Problem]:
    """Each problem at the edited cell that has it, or else at the edit of its row."""
    edits: dict[tuple[str | int, ...], Difference] = {}
    for difference in comparison.differences:
        edits.setdefault(difference.row, difference)
        edits.setdefault(difference.path, difference)
    for index, problem in enumerate(problems):
        edit = next((edits[key] for n in (3, 2, 1) if (key := problem.path[:n]) in edits), None)
        if edit is None and index == 0:
            edit = _culprit(book, comparison.differences, problem)
        yield edit.place.problem(problem.cause, problem.path) if edit else problem


def _culprit(book: Book, differences: list[Difference], problem: Problem) -> Difference:
    """The edit that breaks some other part of the pack, by halving. New rows go in whole."""
    new = {it.row for it in differences if it.column is None}
    added = [it for it in differences if it.row in new]
    changed = [it for it in differences if it.row not in new]
    count = bisect_left(
        range(len(changed)), True, key=lambda n: problem in _problems(book, added + changed[:n])
    )
    if count:
        return changed[count - 1]
    named = (
        it for it in added if it.row[0] == problem.path[0] and repr(it.row[-1]) in problem.cause
    )
    return next(named, added[0])
