"""`farmtale-sim`. Exit codes: 0 fine, 1 a check failed, 2 bad input or usage."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.schema.errors import unknown
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.terminal import text_only_output

COMMANDS = sorted(
    file.stem
    for file in find_files(Path(__file__).with_name("cli"), "[a-z]*.py")
    if file.stem != "options"
)
"""Each module in `cli` holds the command of its own name."""


class Commands(click.Group):
    """Imports a command's module only when it is called, which keeps start-up short."""

    def main(self, *args: Any, **options: Any) -> Any:
        with text_only_output():
            return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        command: click.Command = getattr(import_module(f"farmtale_sim.cli.{cmd_name}"), cmd_name)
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
