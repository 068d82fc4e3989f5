"""`farmtale-sim console`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import attrs
import click

from farmtale_core import BadInput, Command
from farmtale_core.api.data import MAX_SEED
from farmtale_core.storage.logs import Expect, Header, Log, PackChoice
from farmtale_presentation.languages import chosen_language
from farmtale_presentation.words import Words
from farmtale_sim.console.json_lines import answer, error_data
from farmtale_sim.console.session import Session
from farmtale_sim.terminal.options import pack_options


@click.command()
@click.argument("log", type=click.Path(path_type=Path), required=False)
@click.option("--scenario", default="new_game", show_default=True)
@click.option("--seed", type=click.IntRange(-MAX_SEED, MAX_SEED), default=0, metavar="N")
@click.option("--debug/--no-debug", default=True, help="Allow debug commands (the default).")
@click.option(
    "--language", "--lang", default="en", metavar="TAG", help="en, zh-CN, or one that a pack adds."
)
@click.option("--json", "as_json", is_flag=True, help="Answer each JSON line with one.")
@pack_options
def console(
    log: Path | None,
    scenario: str,
    seed: int,
    debug: bool,
    language: str,
    as_json: bool,
    choice: PackChoice,
) -> None:
    """Play by typing commands, from a scenario or on from the end of a log.

    Lines can be piped in; it then exits 2 if any was bad input.
    """
    try:
        session = _open(log, Header.of(choice, scenario, seed, debug), language, choice)
    except BadInput as error:
        if as_json:
            click.echo(json.dumps(error_data(error)))
        raise
    raise click.exceptions.Exit(2 * (_serve(session) if as_json else _converse(session)))


def _open(log: Path | None, header: Header, language: str, choice: PackChoice) -> Session:
    """The header is for a new game. Of it, a log takes only the wish for debug commands."""
    if log:
        opened = Log.open(log)
        source = opened.pack_source(choice)
        debug, header = header.debug, opened.header_under(choice)
        if debug and not header.debug:
            if header.snapshot is None and not _debug_would_change(opened):
                header = attrs.evolve(header, debug=True)
            elif not (header.snapshot or {}).get("debug"):
                click.echo("note: debug commands are off, to keep the log as it was", err=True)
    else:
        source = choice.source()
    words = Words(source.folders, chosen_language(language, source.folders))
    session = Session(header, header.start(source.build()), words)
    for number, entry in opened.lines() if log else ():
        try:
            if isinstance(entry, Expect):
                session.expect(entry, checked=False)
            else:
                session.resume(entry)
        except BadInput as error:
            raise error.at(log, number) from None
    return session


def _serve(session: Session) -> bool:
    """Returns whether any line was bad input."""
    failed = False
    for line in click.open_file("-", encoding="utf-8-sig", errors="replace"):
        reply = answer(session, line)
        failed |= "error" in reply
        click.echo(json.dumps(reply))
    return failed


def _converse(session: Session) -> bool:
    """Returns whether any piped line was bad input."""
    click.echo(f"{session.enter(':scene')}\nType :help for the commands.")
    failed = False
    for number, line in enumerate(_lines(session), 1):
        try:
            if reply := session.enter(line):
                click.echo(reply)
        except BadInput as error:
            failed = not sys.stdin.isatty()
            click.echo(f"error: {error.at('stdin', number) if failed else error}", err=True)
        except KeyboardInterrupt:
            if not sys.stdin.isatty():
                raise
            click.echo("Stopped; the play so far is kept.", err=True)
        if session.finished:
            break
    return failed


def _debug_would_change(log: Log) -> bool:
    """It would let through a command that was refused, and it is part of the digest."""
    return any(
        (isinstance(line, Command) and line.debug_only)
        or (isinstance(line, Expect) and "digest" in line.expect)
        for _, line in log.lines()
    )


def _lines(session: Session) -> Iterable[str]:
    if not sys.stdin.isatty():
        return click.open_file("-", encoding="utf-8-sig", errors="replace")
    from farmtale_sim.console.prompt import typed_lines

    return typed_lines(session)
