"""The subcommands that take a pack's tables to a spreadsheet and back."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import stem_of
from farmtale_sim.cli.pack.options import a_path, choice_of, pack_argument, source_of
from farmtale_sim.terminal.options import force_option, json_option, pack_options, print_json
from farmtale_sim.terminal.text import counted

if TYPE_CHECKING:
    from farmtale_sim.sheets.comparison import Comparison

sheet_argument = click.argument("sheet", type=a_path)
table_option = click.option(
    "--table", metavar="TABLE", help="What SHEET holds, if its name and headings do not say."
)


@click.command()
@pack_argument
@click.option(
    "-o",
    "--out",
    type=a_path,
    help="NAME.xlsx, TABLE.csv, or a folder for a CSV file per table. By default PACK.xlsx.",
)
@click.option("--table", "only", metavar="TABLE", multiple=True, help="Only this table.")
@force_option
@pack_options
@json_option
def export(
    names: tuple[str, ...],
    out: Path | None,
    only: tuple[str, ...],
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Write the tables of items, crops, trees and the like to xlsx or CSV."""
    from farmtale_sim.sheets import files
    from farmtale_sim.sheets.tables import Book

    book = Book.of(source_of(names, choice))
    out = out or Path(f"{stem_of(book.source.packs[-1].resolve())}.xlsx")
    written = files.export(book, out, only, force=force)
    rows = {str(path): {t.name: len(t.rows) for t in tables} for path, tables in written.items()}
    if as_json:
        print_json({"files": rows})
        return
    for file, counts in rows.items():
        held = ", ".join(f"{table} ({counted(count, 'row')})" for table, count in counts.items())
        click.echo(f"wrote {file}: {held}")


@click.command()
@sheet_argument
@pack_argument
@table_option
@pack_options
@json_option
def verify(
    sheet: Path, names: tuple[str, ...], table: str | None, choice: PackChoice, as_json: bool
) -> None:
    """List each cell of SHEET that differs from the pack. Exits 1 if any does.

    SHEET is an xlsx workbook, a CSV file, or a folder of CSV files.
    """
    from farmtale_sim.sheets.origin import hold_against_pack

    _, comparison = hold_against_pack(sheet, choice_of(names, choice), table)
    differences, cells = len(comparison.differences), len(comparison.cells)
    verdict = f"{counted(differences, 'difference')} in {counted(cells, 'cell')}"
    _report(comparison, verdict, {"ok": not differences}, as_json)
    raise click.exceptions.Exit(int(bool(differences)))


@click.command("import")
@sheet_argument
@pack_argument
@click.option("-o", "--out", type=a_path, help="The overlay's folder. By default SHEET_overlay.")
@table_option
@force_option
@pack_options
@json_option
def import_(
    sheet: Path,
    names: tuple[str, ...],
    out: Path | None,
    table: str | None,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Turn the edits in SHEET into an overlay on the pack.

    SHEET is an xlsx workbook, a CSV file, or a folder of CSV files.
    """
    from farmtale_sim.content.overlay_folder import extended_by
    from farmtale_sim.sheets.origin import hold_against_pack
    from farmtale_sim.sheets.overlay import write_overlay

    out = out or Path(f"{sheet.resolve().stem}_overlay")
    choice = choice_of(names, choice)
    extended = extended_by(out) if force and choice.pack is None else None
    book, comparison = hold_against_pack(sheet, choice, table, extended)
    file = write_overlay(book, comparison, out, force=force)
    if any(difference.column is None for difference in comparison.differences):
        comparison.notes.append(f"new rows may need names and art: run `pack check {out}`")
    verdict = f"wrote {file} with {counted(len(comparison.differences), 'change')}"
    _report(comparison, verdict, {"overlay": str(out)}, as_json)


def _report(comparison: "Comparison", verdict: str, facts: dict[str, Any], as_json: bool) -> None:
    from farmtale_sim.sheets.comparison import differences_text

    if as_json:
        rows = [difference.as_data() for difference in comparison.differences]
        cells = len(comparison.cells)
        print_json(facts | {"cells": cells, "differences": rows, "notes": comparison.notes})
        return
    for note in comparison.notes:
        click.echo(f"note: {note}", err=True)
    click.echo("\n".join([*differences_text(comparison.differences), verdict]))
