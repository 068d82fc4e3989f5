"""Every command of both programs, as click knows them."""

import shlex
from pathlib import Path

import click
from click.testing import CliRunner

from farmtale_client.__main__ import main as window
from farmtale_sim.cli.program import program


def _leaves(command, name):
    if not isinstance(command, click.Group):
        yield name, command
        return
    context = click.Context(command)
    for word in command.list_commands(context):
        yield from _leaves(command.get_command(context, word), f"{name} {word}".strip())


COMMANDS = dict(_leaves(program, "")) | {"farmtale": window}


def takes_path(parameter):
    kind = parameter.type
    return (
        isinstance(kind, click.Path | click.File)
        or getattr(kind, "func", None) is Path
        or parameter.name in ("out", "output", "file", "folder", "path", "log")
        or parameter.metavar in ("FILE", "DIR", "FOLDER", "PATH", "LOG")
    )


def run(line, **options):
    """A line that does not begin with `farmtale` is for `farmtale-sim`."""
    words = shlex.split(line)
    target, words = (window, words[1:]) if words[0] == "farmtale" else (program, words)
    return CliRunner().invoke(target, words, catch_exceptions=False, **options)


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)
