"""`pack show` and `pack check`."""

import json
from typing import TYPE_CHECKING

import attrs
import click
import tomli_w

from farmtale_core import BadInput
from farmtale_core.api.data import plain
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import each_name
from farmtale_core.storage.toml import without_nulls
from farmtale_sim.cli.pack.options import (
    choice_of,
    pack_argument,
    rules_option,
    source_of,
    verdict_of,
)
from farmtale_sim.terminal.options import json_option, pack_options, print_json
from farmtale_sim.terminal.text import counted

if TYPE_CHECKING:
    from farmtale_sim.content.translations import Completeness


@click.command()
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


@click.command()
@pack_argument
@rules_option
@pack_options
@json_option
def check(names: tuple[str, ...], rules_only: bool, choice: PackChoice, as_json: bool) -> None:
    """List everything that is wrong with a pack. Exits 1 if anything is."""
    from farmtale_sim.content.check import check_pack, over_a_game
    from farmtale_sim.content.overlaps import overlaps

    notes: list[str] = []
    languages: list[Completeness] = []
    try:
        packs = over_a_game(each_name(choice_of(names, choice).pack), notes)
        source = attrs.evolve(choice, pack=packs or None).source()
        problems = check_pack(source, notes, languages, rules_only)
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
        print_json(verdict_of(problems, notes) | more)
    else:
        lines = [*map(str, problems), *(f"note: {note}" for note in notes)]
        click.echo("\n".join([*lines, counted(len(problems), "problem")]))
    raise click.exceptions.Exit(int(bool(problems)))
