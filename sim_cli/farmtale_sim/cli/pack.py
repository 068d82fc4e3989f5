"""`farmtale-sim pack`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click
import tomli_w

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, plain, shown, unknown
from farmtale_core.api.packs import needs_of
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import write_file
from farmtale_core.storage.packs import BUNDLED, PackSource, pack_names
from farmtale_core.storage.packs.places import stem_of
from farmtale_core.storage.toml import without_nulls
from farmtale_sim.terminal.options import force_option, json_option, pack_options, print_json
from farmtale_sim.terminal.text import counted

if TYPE_CHECKING:
    from farmtale_sim.content.translations import Completeness
    from farmtale_sim.sheets.comparison import Comparison

pack_argument = click.argument("names", metavar="[PACK]...", nargs=-1)
a_path = click.Path(path_type=Path)
sheet_argument = click.argument("sheet", type=a_path)
rules_option = click.option(
    "--rules", "rules_only", is_flag=True, help="Ask for no art, sound or text."
)
table_option = click.option(
    "--table", metavar="TABLE", help="What SHEET holds, if its name and headings do not say."
)


def choice_of(names: tuple[str, ...], choice: PackChoice) -> PackChoice:
    if names and choice.pack not in (None, pack_names(names)):
        raise click.UsageError("give the pack once: as the argument, or with --pack")
    return attrs.evolve(choice, pack=names or choice.pack)


def source_of(names: tuple[str, ...], choice: PackChoice) -> PackSource:
    return choice_of(names, choice).source()


@click.group()
def pack() -> None:
    """Start, check and zip a pack, look into one, and edit its tables in a spreadsheet."""


@pack.command()
@click.argument("folder", type=a_path)
@click.option(
    "--extend",
    "extends",
    metavar="PACK",
    multiple=True,
    default=["island"],
    help="The pack that it changes, by default island. Repeat it for several.",
)
@json_option
def new(folder: Path, extends: tuple[str, ...], as_json: bool) -> None:
    """Start a mod in FOLDER."""
    from farmtale_sim.content.starter import start_pack

    file = start_pack(folder, extends)
    print_json({"file": str(file)}) if as_json else click.echo(f"wrote {file}")


@pack.command()
@click.argument("folder", type=a_path)
@click.option("-o", "--out", type=a_path, help="By default FOLDER.zip, beside the folder.")
@rules_option
@force_option
@json_option
def build(folder: Path, out: Path | None, rules_only: bool, force: bool, as_json: bool) -> None:
    """Check the pack in FOLDER and zip it. Exits 1, and writes nothing, if anything is wrong."""
    from farmtale_sim.content.building import build_zip

    built = build_zip(folder, out, force, rules_only)
    if as_json:
        written = None if built.problems else str(built.file)
        print_json(_verdict(built.problems, built.notes) | {"zip": written})
    else:
        last = counted(len(built.problems), "problem") if built.problems else f"wrote {built.file}"
        notes = (f"note: {it}" for it in built.notes)
        click.echo("\n".join([*map(str, built.problems), *notes, last]))
    raise click.exceptions.Exit(int(bool(built.problems)))


def _verdict(problems: list[Problem], notes: list[str]) -> dict[str, Any]:
    rows = [{"file": p.file, "line": p.line, "key": p.key, "cause": p.cause} for p in problems]
    return {"ok": not problems, "problems": rows, "notes": notes}


@pack.command()
@pack_argument
@click.option(
    "--where",
    metavar="KEY",
    multiple=True,
    help="Say which pack, file and line gave each value at or under this --set path.",
)
@pack_options
@json_option
def show(names: tuple[str, ...], where: tuple[str, ...], choice: PackChoice, as_json: bool) -> None:
    """Print the merged pack, with each value under its --set path."""
    source = source_of(names, choice)
    if where:
        from farmtale_sim.content.provenance import sources_of

        found = sources_of(source, where)
        rows = json.dumps({"values": [it._asdict() for it in found]}, default=str)
        click.echo(rows if as_json else "\n".join(map(str, found)))
        return
    built = source.build()
    data = plain.write(built, defaults=True)
    if as_json:
        print_json(data)
    else:
        brief = plain.write(built) | {key: data[key] for key in ("items", "crops", "trees")}
        click.echo(tomli_w.dumps(without_nulls(brief), multiline_strings=True), nl=False)


@pack.command()
@pack_argument
@rules_option
@pack_options
@json_option
def check(names: tuple[str, ...], rules_only: bool, choice: PackChoice, as_json: bool) -> None:
    """List everything that is wrong with a pack. Exits 1 if anything is."""
    from farmtale_sim.content.check import check_pack
    from farmtale_sim.content.overlaps import overlaps

    notes: list[str] = []
    languages: list[Completeness] = []
    try:
        problems = check_pack(source := source_of(names, choice), notes, languages, rules_only)
    except BadInput as error:  # with files that are not even TOML, there is no more to find out
        for problem in error.problems[:-1]:
            click.echo(f"error: {problem}", err=True)
        raise BadInput(error.problems[-1]) from None
    if given := [problem for problem in problems if problem.file == "--set"]:
        raise BadInput(*given)
    found = list(overlaps(source))
    notes += map(str, found)
    if as_json:
        shares = {it.language: attrs.asdict(it) for it in languages}
        more = {"languages": shares, "overlaps": [it.as_data() for it in found]}
        print_json(_verdict(problems, notes) | more)
    else:
        lines = [*map(str, problems), *(f"note: {note}" for note in notes)]
        click.echo("\n".join([*lines, counted(len(problems), "problem")]))
    raise click.exceptions.Exit(int(bool(problems)))


@pack.command()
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


@pack.command()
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


@pack.command("import")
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


@pack.command()
@pack_argument
@click.option(
    "--for",
    "files",
    default="rules",
    metavar="FILES",
    help="rules (the default), art, looks, sound, tunes, instruments, effects or accepted.",
)
@click.option("--install", is_flag=True, help="Write every schema into PACK, for editors to find.")
@click.option("--markdown", is_flag=True, help="Print every key as the manual's reference page.")
@force_option
@pack_options
@json_option
def schema(
    names: tuple[str, ...],
    files: str,
    install: bool,
    markdown: bool,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Print a JSON Schema of a pack's files, with the keys of any systems that PACK needs."""
    from farmtale_sim.reference.editor_files import install_schemas, schema_text
    from farmtale_sim.reference.file_kinds import FILE_KINDS
    from farmtale_sim.reference.page import reference_page

    if files not in FILE_KINDS:
        raise BadInput(unknown("kind of file", files, FILE_KINDS)).at("--for")
    if markdown and (install or as_json):
        raise click.UsageError("--markdown goes with neither --install nor --json")
    source = source_of(names, choice)
    needs = needs_of(source.data)
    if not install:
        click.echo(reference_page(needs) if markdown else schema_text(files, needs), nl=False)
        return
    if (folder := source.packs[-1]).parent == BUNDLED or not folder.is_dir():
        raise click.UsageError("--install needs the folder of your own pack")
    written = [str(it) for it in install_schemas(folder, needs, force)]
    if as_json:
        print_json({"files": written})
    else:
        click.echo(f"wrote {written[0]} and {counted(len(written) - 1, 'schema')}")


@pack.command()
@click.argument("language")
@pack_argument
@click.option("-o", "--out", type=a_path, help="A new .ftl file. By default, print the lines.")
@click.option("--own", is_flag=True, help="Only the lines that PACK itself brings.")
@force_option
@pack_options
@json_option
def translate(
    language: str,
    names: tuple[str, ...],
    out: Path | None,
    own: bool,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Give every line that LANGUAGE still lacks, as Fluent to write over.

    LANGUAGE is a tag, such as ja or pt-BR. The interface and scripts' dialogue are included.
    """
    from farmtale_presentation.languages import tag_of
    from farmtale_sim.content.text_checks import TextCheck
    from farmtale_sim.content.translations import as_fluent

    if not (tag := tag_of(language)):
        raise BadInput(f"expected a language's tag, such as ja or pt-BR, not {shown(language)}")
    source = source_of(names, choice)
    texts = TextCheck(source.build(), source.folders)
    if texts.unread:  # what they hold would be given as missing
        raise BadInput(*texts.unread)
    entries = texts.translations.lacking(tag, own)
    if out and entries:
        write_file(out, as_fluent(entries), force=force)
    if as_json:
        print_json({"language": tag, "missing": [it.name for it in entries]})
    elif not entries:
        click.echo(f"{tag} lacks nothing", err=not out)
    else:
        click.echo(
            f"wrote {out} with {counted(len(entries), 'message')}" if out else as_fluent(entries)
        )
