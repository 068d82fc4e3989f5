"""`farmtale-sim console`."""

import sys
from collections.abc import Iterable
from pathlib import Path

import attrs
import click

from farmtale_core import BadInput
from farmtale_core.storage.assets import LANGUAGES
from farmtale_core.storage.logs import Expect, Header, Log, PackChoice
from farmtale_core.storage.words import Words
from farmtale_sim.cli.options import pack_options
from farmtale_sim.console.session import Session


@click.command()
@click.argument("log", type=click.Path(path_type=Path), required=False)
@click.option("--scenario", default="new_game", show_default=True)
@click.option("--seed", type=int, default=0)
@click.option("--debug/--no-debug", default=True, help="Allow debug commands (the default).")
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
@pack_options
def console(
    log: Path | None, scenario: str, seed: int, debug: bool, language: str, choice: PackChoice
) -> None:
    """Play by typing commands, from a scenario or on from the end of a log.

    Lines can be piped in; it then exits 2 if any was bad input.
    """
    if log:
        opened = Log.open(log)
        source = opened.pack_source(choice)
        header = opened.header_under(choice)
        header = attrs.evolve(header, debug=header.debug or debug)
    else:
        source, header = choice.source(), Header.of(choice, scenario, seed, debug)
    session = Session(header, header.start(source.build()), Words(source.folders, language))
    for number, entry in opened.lines() if log else ():
        try:
            if isinstance(entry, Expect):
                session.expect(entry, checked=False)
            else:
                session.resume(entry)
        except BadInput as error:
            raise error.at(log, number) from None
    click.echo(f"{session.enter(':scene')}\nType :help for the commands.")

    lines: Iterable[str] = sys.stdin
    if sys.stdin.isatty():
        from farmtale_sim.console.prompt import typed_lines

        lines = typed_lines(session)
    failed = False
    for number, line in enumerate(lines, 1):
        try:
            if reply := session.enter(line.removeprefix("\ufeff")):
                click.echo(reply)
        except BadInput as error:
            failed = not sys.stdin.isatty()
            click.echo(f"error: {error.at('stdin', number) if failed else error}", err=True)
        if session.finished:
            break
    raise click.exceptions.Exit(2 * failed)
