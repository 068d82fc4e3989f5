"""Farmtale's rules: deterministic, headless and pure Python."""

from farmtale_core import commands
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.playback.timeline import Timeline
from farmtale_core.rules.command import Command, Reason, Refused
from farmtale_core.rules.event import Event
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.packs import load_pack
from farmtale_core.systems.commands import parse_command

__all__ = [
    "BadInput",
    "Command",
    "Event",
    "Game",
    "Pack",
    "Reason",
    "Refused",
    "Timeline",
    "commands",
    "load_pack",
    "parse_command",
]
