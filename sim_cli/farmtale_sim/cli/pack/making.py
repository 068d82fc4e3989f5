"""The subcommands that start a mod, help to write it, and zip it."""

from pathlib import Path

import click

from farmtale_core import BadInput
from farmtale_core.api.data import shown, unknown
from farmtale_core.api.packs import ID, needs_of
from farmtale_core.storage.finding import real_path
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import Output, write_file
from farmtale_core.storage.packs import BUNDLED, PackSource
from farmtale_sim.cli.pack.options import a_path, pack_argument, rules_option, source_of, verdict_of
from farmtale_sim.terminal.options import (
    force_option,
    json_option,
    pack_options,
    print_json,
    print_result,
)
from farmtale_sim.terminal.text import counted


@click.command()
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
    from farmtale_sim.reference.editor_files import editor_files, schema_file

    file = start_pack(folder, extends, editor_files, schema_file())
    print_result(as_json, {"file": str(file)}, f"wrote {file}")


@click.command()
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
    written = [str(it) for it in install_schemas(_own_folder(source), needs, force)]
    if as_json:
        print_json({"files": written})
    else:
        click.echo(f"wrote {written[0]} and {counted(len(written) - 1, 'schema')}")


@click.command()
@click.argument("folder", metavar="PACK", type=a_path)
@click.argument("new", metavar="ID")
@click.option("--like", "model", required=True, metavar="ID", help="Whose sprites to copy.")
@click.option(
    "--recolour",
    "changes",
    multiple=True,
    metavar="OLD=NEW",
    help="As in red,pink=blue. Each is red, orange, yellow, green, teal, blue, purple or pink.",
)
@force_option
@json_option
def art(
    folder: Path, new: str, model: str, changes: tuple[str, ...], force: bool, as_json: bool
) -> None:
    """Give ID a copy of all the sprites of another item, crop or person, to paint over."""
    from farmtale_sim.content.art_copies import HUES, copy_art

    if not ID.fullmatch(new):
        raise BadInput(f"an id has letters, digits, '_' and '-', so {shown(new)} is none")
    pairs = (it.lower().partition("=") for it in changes)
    hues = {old.strip(): to.strip() for olds, _, to in pairs for old in olds.split(",")}
    for name in (*hues, *hues.values()):
        if name not in HUES:
            raise BadInput(f"expected OLD=NEW: {unknown('colour', name, HUES)}").at("--recolour")
    source = PackChoice(str(folder)).source()
    folder = _own_folder(source)
    copy = copy_art(source.folders, new, model, hues)
    with Output(force=force, within=folder) as output:
        for path, content in copy.files.items():
            output.write(folder / path, content)
    files = [str(folder / it) for it in copy.files]
    if as_json:
        print_json({"files": files, "sprites": copy.names, "colours": copy.colours})
    else:
        kinds = ", ".join(dict.fromkeys(it.partition(".")[0] for it in copy.names))
        click.echo(f"wrote {files[0]} with {counted(len(copy.names), 'sprite')} ({kinds})")
        if colours := [f"{share}% {name}" for name, share in copy.colours.items() if share]:
            click.echo(f"{model} is {', '.join(colours)}")


@click.command()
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
    from farmtale_presentation.languages import find_locale_files, tag_of
    from farmtale_sim.content.text_checks import TextCheck
    from farmtale_sim.content.translations import as_fluent

    if not (tag := tag_of(language)):
        raise BadInput(f"expected a language's tag, such as ja or pt-BR, not {shown(language)}")
    source = source_of(names, choice)
    texts = TextCheck(source.build(), source)
    if texts.unread:  # what they hold would be given as missing
        raise BadInput(*texts.unread)
    entries = texts.translations.lacking(tag, own)
    if out and entries:
        in_use = (it for it in find_locale_files(source.folders, tag) if it.stat().st_size)
        if real_path(out) in map(real_path, in_use):
            raise BadInput(f"its {tag} lines are in use and would be lost; choose a new file").at(
                out
            )
        write_file(out, as_fluent(entries), force=force)
    if as_json:
        print_json({"language": tag, "missing": [it.name for it in entries]})
    elif not entries:
        click.echo(f"{tag} lacks nothing", err=not out)
    else:
        click.echo(
            f"wrote {out} with {counted(len(entries), 'message')}" if out else as_fluent(entries)
        )


@click.command()
@click.argument("folder", type=a_path)
@click.option("-o", "--out", type=a_path, help="By default FOLDER.zip, beside the folder.")
@rules_option
@force_option
@json_option
def build(folder: Path, out: Path | None, rules_only: bool, force: bool, as_json: bool) -> None:
    """Check the pack in FOLDER and zip it. Exits 1, and writes nothing, if anything is wrong."""
    from farmtale_sim.content.pack_zip import build_zip

    built = build_zip(folder, out, force, rules_only)
    if as_json:
        written = None if built.problems else str(built.file)
        print_json(verdict_of(built.problems, built.notes) | {"zip": written})
    else:
        last = counted(len(built.problems), "problem") if built.problems else f"wrote {built.file}"
        notes = (f"note: {it}" for it in built.notes)
        click.echo("\n".join([*map(str, built.problems), *notes, last]))
    raise click.exceptions.Exit(int(bool(built.problems)))


def _own_folder(source: PackSource) -> Path:
    if (folder := source.packs[-1]).parent == BUNDLED or not folder.is_dir():
        raise click.UsageError("this writes into PACK, so give the folder of your own")
    return folder
