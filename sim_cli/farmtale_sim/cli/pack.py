"""`farmtale-sim pack`."""

from typing import Any

import attrs
import click
import tomli_w

from farmtale_core.schema import plain
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import PackSource
from farmtale_sim.cli.options import json_option, pack_options, print_json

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


def _without_nulls(data: Any) -> Any:
    """TOML has no null: an unset value is left out."""
    if not isinstance(data, dict):
        return data
    return {key: _without_nulls(value) for key, value in data.items() if value is not None}
