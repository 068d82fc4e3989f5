"""`farmtale-sim level`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from farmtale_core import BadInput
from farmtale_core.api.data import unknown
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import Output
from farmtale_core.storage.packs import bundled_packs
from farmtale_sim.cli.scene import FILE, root_option
from farmtale_sim.terminal.options import force_option, json_option, pack_options, print_json
from farmtale_sim.terminal.text import counted

if TYPE_CHECKING:
    from farmtale_sim.editors.importing.merging import MergedLevel

FORMATS = {".tscn": "godot", ".tmx": "tiled", ".tmj": "tiled", ".png": "png"}
_USUAL_SUFFIXES = {"godot": ".tscn", "tiled": ".tmx", "png": ".png"}
_MOST_LISTED = 40


@click.group()
def level() -> None:
    """Bring levels from Godot or Tiled, and take them there."""


@level.command("import")
@click.argument("maps", metavar="MAP...", nargs=-1, required=True, type=FILE)
@click.option(
    "-o", "--out", type=FILE, required=True, help="A new pack's folder, or your own pack's."
)
@click.option("--mapping", type=FILE, help="A TOML file that says what the map's names mean.")
@click.option("--level", "name", metavar="ID", help="Its id; one of the pack's replaces that.")
@click.option("--title", help="Its name in the game.")
@click.option("--title-zh", help="Its name in Chinese, if that differs.")
@click.option("--strict", is_flag=True, help="Exit 1 if anything could not be mapped.")
@root_option
@force_option
@pack_options
@json_option
def import_(
    maps: tuple[Path, ...],
    out: Path,
    mapping: Path | None,
    name: str | None,
    title: str | None,
    title_zh: str | None,
    strict: bool,
    root: Path | None,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Make a pack that adds a .tscn, .tmx or .tmj map to --pack as a level.

    With --force, -o may be a pack of your own: it gains the level, and keeps its files and
    what it extends. Give several maps at once if their exits lead to each other.
    Exits 1 if the new pack loads but `pack check` finds fault with it.
    """
    from farmtale_sim.editors.importing.importer import ImportOptions, import_maps

    if len(maps) > 1 and (name or title or title_zh):
        raise click.UsageError("--level and --title are for one map; set them as map properties")
    titles = {language: it for language, it in (("en", title), ("zh-CN", title_zh)) if it}
    outcome = import_maps(maps, choice, out, ImportOptions(root, mapping, name, titles, force))
    levels, problems = [_report(it) for it in outcome.levels], [str(it) for it in outcome.problems]
    failed = bool(problems) or (strict and any(it["unmapped"] for it in levels))
    if as_json:
        found = {"levels": levels, "notes": outcome.notes, "problems": problems}
        print_json({"ok": not failed, "pack": str(out), **found})
    else:
        folder = shlex.quote(f"./{out}" if str(out) in bundled_packs() else str(out))
        lines = [line for it in levels for line in _lines(it)]
        lines += [f"note: {it}" for it in outcome.notes]
        lines += [f"problem: {it}" for it in problems]
        lines.append(f"play it: farmtale --pack {folder} --scenario {levels[0]['scenario']}")
        click.echo("\n".join(lines))
    raise click.exceptions.Exit(int(failed))


@level.command()
@click.argument("name", metavar="LEVEL")
@click.option(
    "-o",
    "--out",
    type=FILE,
    required=True,
    help="A .tscn, .tmx, .tmj or .png file; or, with --format, a folder.",
)
@click.option("--format", "kind", type=click.Choice(list(_USUAL_SUFFIXES)))
@force_option
@pack_options
@json_option
def export(
    name: str, out: Path, kind: str | None, force: bool, choice: PackChoice, as_json: bool
) -> None:
    """Write a level as a Godot project, a Tiled map, or a picture."""
    from farmtale_sim.editors.exporting import to_godot, to_png, to_tiled
    from farmtale_sim.editors.exporting.plan import ExportPlan
    from farmtale_sim.editors.images import png_of
    from farmtale_sim.editors.sprites import Sprites

    source = choice.source()
    pack, implied = source.build(), FORMATS.get(out.suffix.lower())
    if name not in pack.levels:
        raise BadInput(unknown("level", name, pack.levels))
    if kind and not implied:
        out /= name + _USUAL_SUFFIXES[kind]
    elif not implied or kind not in (None, implied):
        raise click.UsageError(f"give -o a file ({', '.join(FORMATS)}), or a folder and --format")
    plan = ExportPlan(Sprites(pack, source.folders), pack, name)
    match kind or implied:
        case "godot":
            files = to_godot.godot_files(plan, out)
        case "tiled":
            files = to_tiled.tiled_files(plan, out)
        case _:
            files = {out: png_of(to_png.picture_of(plan))}
    with Output(force=force, within=out.parent) as output:
        for path, data in files.items():
            output.write(path, data)
    if as_json:
        print_json({"level": name, "file": str(out), "files": list(map(str, files))})
    else:
        beside = f", and {counted(len(files) - 1, 'file')} beside it" if len(files) > 1 else ""
        click.echo(f"wrote {out}{beside}")


def _report(imported: "MergedLevel") -> dict[str, Any]:
    draft, made = imported.draft, imported.level
    return {
        "file": str(draft.drawing.file),
        "level": draft.name,
        "scenario": imported.scenario,
        "size": [len(made.rows[0]), len(made.rows)],
        "counts": {
            "tillable tile": imported.tillable,
            "object": len(made.objects),
            "post": sum(it.meaning.person is not None for it in draft.places),
            "exit": len(made.exits),
            "art layer": len(made.art),
        },
        "guides": list(draft.guides),
        "notes": list(imported.notes),
        "unmapped": [
            {"kind": kind, "name": name, "why": why, "count": times}
            for (kind, name, why), times in imported.unmapped.items()
        ],
    }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    counts = ", ".join(counted(n, noun) for noun, n in report["counts"].items())
    yield "{file} is the level {level}: {size[0]}×{size[1]}, ".format(**report) + counts
    if report["guides"]:
        yield f"  hidden, so left out: {', '.join(report['guides'])}"
    yield from (f"  note: {note}" for note in report["notes"])
    if unmapped := report["unmapped"]:
        yield "  not mapped (a --mapping file can say what they are):"
    for it in unmapped[:_MOST_LISTED]:
        times = f" (×{it['count']:,})" if it["count"] > 1 else ""
        yield "    {kind} {name!r}: {why}".format(**it) + times
    if len(unmapped) > _MOST_LISTED:
        yield f"    and {len(unmapped) - _MOST_LISTED:,} more, which --json lists"
