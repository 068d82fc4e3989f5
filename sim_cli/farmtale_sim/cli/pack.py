"""`farmtale-sim pack`."""

from typing import Any

import attrs
import click
import tomli_w

from farmtale_core import BadInput
from farmtale_core.schema import plain
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import PackSource
from farmtale_sim.cli.options import json_option, pack_options, print_json
from farmtale_sim.wording import counted

pack_argument = click.argument("name", metavar="[PACK]", required=False)


def source_of(name: str | None, choice: PackChoice) -> PackSource:
    if name is not None and choice.pack not in (None, name):
        raise click.UsageError("give the pack once: as the argument, or with --pack")
    return attrs.evolve(choice, pack=choice.pack if name is None else name).source()


@click.group()
def pack() -> None:
    """Look into a pack."""


@pack.command()
@pack_argument
@pack_options
@json_option
def show(name: str | None, choice: PackChoice, as_json: bool) -> None:
    """Print the merged pack, with each value under its --set path."""
    built = source_of(name, choice).build()
    data = plain.write(built, defaults=True)
    if as_json:
        print_json(data)
    else:
        brief = plain.write(built) | {key: data[key] for key in ("items", "crops", "trees")}
        click.echo(tomli_w.dumps(_without_nulls(brief), multiline_strings=True), nl=False)


@pack.command()
@pack_argument
@pack_options
@json_option
def check(name: str | None, choice: PackChoice, as_json: bool) -> None:
    """List everything that is wrong with a pack. Exits 1 if anything is."""
    from farmtale_sim.content.check import check_pack

    problems = check_pack(source_of(name, choice))
    if given := [problem for problem in problems if problem.file == "--set"]:
        raise BadInput(*given)
    if as_json:
        rows = [{"file": p.file, "line": p.line, "key": p.key, "cause": p.cause} for p in problems]
        print_json({"ok": not problems, "problems": rows})
    else:
        click.echo("\n".join([*map(str, problems), counted(len(problems), "problem")]))
    raise click.exceptions.Exit(int(bool(problems)))


def _without_nulls(data: Any) -> Any:
    """TOML has no null: an unset value is left out."""
    if not isinstance(data, dict):
        return data
    return {key: _without_nulls(value) for key, value in data.items() if value is not None}
