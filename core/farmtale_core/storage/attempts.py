"""Refused attempts, which the window notes in a log as comments, so that they change no play.

#refused bad_target {"cmd": "hoe", "x": 11, "y": 10}
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from farmtale_core.rules.command import Command
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import numbered_lines, parse_json
from farmtale_core.systems.commands import command_data, parse_command

MARK = "#refused "
_NOTE = re.compile(rf"{MARK}\s*(\w+)\s+(.+)")


@frozen
class Attempt:
    """What the player tried after the line above, and why it was not played."""

    command: Command
    reason: str


def format_attempt(attempt: Attempt) -> str:
    command = json.dumps(command_data(attempt.command), ensure_ascii=False)
    return f"{MARK}{attempt.reason} {command}\n"


def parse_attempt(text: str) -> Attempt | None:
    """None for any other comment, however like a note it looks: no comment spoils a log."""
    if not (found := _NOTE.match(text)):
        return None
    try:
        return Attempt(parse_command(parse_json(found[2])), found[1])
    except BadInput:
        return None


def attempts_in(log: Path) -> Iterator[tuple[int, Attempt]]:
    """Each with its line. Build the log's pack first, so that all its commands are known."""
    for number, text in numbered_lines(log, comments=True):
        if attempt := parse_attempt(text):
            yield number, attempt
