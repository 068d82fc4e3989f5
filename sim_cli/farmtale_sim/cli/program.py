"""`farmtale-sim`. Exit codes: 0 fine, 1 a check failed, 2 bad input or usage."""

from pathlib import Path
from pkgutil import iter_modules, resolve_name
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.api.data import unknown
from farmtale_core.storage.safe_output import text_only_output
from farmtale_sim.systems.bundled import ADAPTERS

_MODULES = (it.name for it in iter_modules([str(Path(__file__).parent)]) if it.name != "program")
COMMANDS = {name: f"farmtale_sim.cli.{name}:{name}" for name in _MODULES}
"""Each other module in this folder holds the command of its own name. Systems add theirs."""
COMMANDS |= {name: where for it in ADAPTERS for name, where in it.subcommands.items()}


class Commands(click.Group):
    """Imports a command's module only when it is called, which keeps start-up short."""

    def main(self, *args: Any, **options: Any) -> Any:
        with text_only_output():
            return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        command: click.Command = resolve_name(COMMANDS[cmd_name])
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except BadInput as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="farmtale")
def program() -> None:
    """Farmtale without a screen.

    Exit codes: 0 fine, 1 a check failed, 2 bad input or usage.
    """
