"""The part of a baseline between two checkpoints, as a baseline of its own."""

from pathlib import Path
from typing import Any, NamedTuple

from farmtale_core.storage.baselines import BaselineReader, head
from farmtale_core.storage.event_text import encode


class Excerpt(NamedTuple):
    first: int
    last: int
    """How many of the log's commands lie before its start, and before its end."""
    start: dict[str, Any]
    text: str


def excerpt(baseline: Path, command: int) -> Excerpt:
    """The shortest that holds this command, counted from 1."""
    reader, count = BaselineReader(baseline), 0
    first, start, lines = 0, reader.parse()[1], list[str]()
    while True:
        kind, held = reader.parse()
        if kind == "end" or (kind == "state" and count >= command):
            lines.append(encode({"end": held}))
            text = head(reader.rules, reader.packed) + "\n".join(lines) + "\n"
            return Excerpt(first, count, start, text)
        # Never from inside a dialogue, since a `back` line needs the commands since it opened.
        if kind == "state" and "scene" not in held:
            first, start, lines = count, held, []
        count += kind == "did"
        lines.append(reader.text)
        reader.advance()
