"""What the terminal's console and the window's both answer. Each lays out its own listings."""

import json
from collections.abc import Mapping

from farmtale_core.console.shorthand import completions, usage
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.schema.errors import BadInput, shown, unknown
from farmtale_core.schema.lookup import path_of, value_at
from farmtale_core.story.inspection import chain_reports
from farmtale_core.systems.loading import BY_NAME

Metas = Mapping[str, str]
"""The help of each `:command`."""
SHARED_METAS: Metas = {
    ":help": "[COMMAND]  List the commands, or explain one.",
    ":state": "[PATH]  The summary, or part of the snapshot, as in `:state player.slots`.",
    ":chains": "[TEXT]  Where each chain stands, or those with this in their id.",
    ":scene": "The level, and the open dialogue with its stage.",
    ":actors": "Where everybody is, in the world and on stage.",
    ":back": "[N]  Take back the last commands.",
    ":restart": "Go back to the start.",
}


def parse_meta(line: str, metas: Metas) -> tuple[str, str]:
    """The `:command` and what follows it."""
    name, _, rest = line.partition(" ")
    if name.lower() not in metas:
        raise BadInput(unknown("command", name, metas))
    return name.lower(), rest.strip()


def parse_count(text: str) -> int:
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadInput(f"expected a count, not {shown(text)}")
    return int(text or 1)


def line_completions(line: str, metas: Metas, pack: Pack) -> list[str]:
    if line.startswith(":") and " " not in line:
        return [name for name in metas if name.startswith(line)]
    return completions(line.removeprefix(":help "), pack)


def help_on(topic: str, metas: Metas) -> str:
    if topic in metas:
        return f"{topic} {metas[topic]}"
    if topic not in BY_NAME:
        raise BadInput(unknown("command", topic, [*BY_NAME, *metas]))
    return f"{usage(BY_NAME[topic])}\n  {command_help(BY_NAME[topic])}"


def command_help(kind: type[Command]) -> str:
    return f"{kind.__doc__} (debug only)" if kind.debug_only else f"{kind.__doc__}"


def state_text(game: Game, path: str, indent: int | None = None) -> str:
    whole = game.snapshot() if path else game.summary()
    data = value_at(whole, path_of(whole, path)) if path else whole
    return json.dumps(data, indent=indent, ensure_ascii=False)


def chains_text(game: Game, part: str) -> str:
    return "\n".join(it.text() for it in chain_reports(game.world) if part in it.chain)
