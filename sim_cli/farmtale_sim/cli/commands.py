"""`farmtale-sim commands`."""

import attrs
import click

from farmtale_core.console.meta import command_help
from farmtale_core.console.shorthand import usage
from farmtale_core.rules.event import Event
from farmtale_core.systems.loading import BY_NAME
from farmtale_sim.cli.options import json_option, print_json


@click.command()
@click.option("--events", is_flag=True, help="List the events and their fields instead.")
@json_option
def commands(events: bool, as_json: bool) -> None:
    """List what a log can hold, from the definitions themselves."""
    kinds = dict(sorted(Event.kinds.items())) if events else BY_NAME
    fields = {name: [field.name for field in attrs.fields(kind)] for name, kind in kinds.items()}
    if as_json:
        print_json({"events" if events else "commands": fields})
    elif events:
        click.echo("\n".join(f"{name:22}{' '.join(names)}" for name, names in fields.items()))
    else:
        click.echo(
            "\n".join(f"{usage(kind)}\n    {command_help(kind)}" for kind in BY_NAME.values())
        )
