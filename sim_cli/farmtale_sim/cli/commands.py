"""`farmtale-sim commands`."""

import attrs
import click

from farmtale_core.api.packs import systems_of
from farmtale_core.api.tools import command_help, usage
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.terminal.options import json_option, pack_options, print_json


@click.command()
@click.option("--events", is_flag=True, help="List the events and their fields instead.")
@pack_options
@json_option
def commands(events: bool, choice: PackChoice, as_json: bool) -> None:
    """List what a log can hold, from the definitions themselves."""
    systems = systems_of(choice.source().build())
    kinds = dict(sorted(systems.events.items())) if events else systems.commands
    fields = {name: [field.name for field in attrs.fields(kind)] for name, kind in kinds.items()}
    if as_json:
        print_json({"events" if events else "commands": fields})
    elif events:
        click.echo("\n".join(f"{name:22}{' '.join(names)}" for name, names in fields.items()))
    else:
        click.echo(
            "\n".join(
                f"{usage(kind)}\n    {command_help(kind)}" for kind in systems.commands.values()
            )
        )
