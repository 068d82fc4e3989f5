"""A spreadsheet's edits as an overlay pack, proved to load before it is written."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import attrs
import tomli_w

from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.storage import overlays
from farmtale_core.storage.files import reporting
from farmtale_core.storage.output import Output, write_file
from farmtale_core.storage.packs import Origin, read_pack, rule_files
from farmtale_sim.sheets.comparison import Comparison, Difference
from farmtale_sim.sheets.tables import Book

PACK_FILE = "pack.toml"
_NOWHERE = (Origin("the sheet", {}),)
"""Spares the search for lines of TOML, since these problems are placed at cells."""


def write_overlay(book: Book, comparison: Comparison, out: Path, *, force: bool = False) -> Path:
    """The overlay also carries the book's overrides, so it plays as the sheet reads."""
    below = book.source.folders[-1].resolve()
    with reporting(out):
        if out.resolve() in [folder.resolve() for folder in book.source.folders]:
            raise BadInput("is a pack that the overlay extends; choose another --out").at(out)
        if out.is_dir() and any(out.iterdir()) and not force:
            raise BadInput("already exists; choose another --out, or pass --force").at(out)
    Output(force=force).check(out / PACK_FILE)
    if problems := _problems(book, comparison.differences):
        raise BadInput(*_at_cells(book, comparison, problems))
    rules = overlays.difference(read_pack(below).data, _edited(book, comparison.differences))
    _try_out({"extend": str(below)} | rules, out)
    text = _toml({"extend": overlays.parent_name(below, out)} | rules)
    write_file(out / PACK_FILE, text, force=force)
    return out / PACK_FILE


def _toml(rules: dict[str, Any]) -> str:
    return tomli_w.dumps(rules, multiline_strings=True)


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
            row[difference.column] = difference.in_sheet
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


def _try_out(rules: dict[str, Any], out: Path) -> None:
    """Load the overlay in a scratch folder, together with any rules that `out` already has."""
    with reporting(out), TemporaryDirectory() as scratch:
        files = {file.relative_to(out): file.read_bytes() for file in rule_files(out)}
        with Output(within=Path(scratch)) as output:
            for path, data in (files | {Path(PACK_FILE): _toml(rules).encode()}).items():
                output.write(scratch / path, data)
        try:
            read_pack(Path(scratch)).build()
        except BadInput as error:
            cause = str(error).replace(scratch, str(out))
            raise BadInput(f"the overlay would not load: {cause}") from None
