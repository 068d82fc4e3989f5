"""Something that a player should be told about the save they have opened."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    SNAPSHOT_DAMAGED = auto()
    JOURNAL_DAMAGED = auto()
    TAIL_UNDER_NEW_RULES = auto()
    PLAYER_MOVED = auto()
    THINGS_MOVED = auto()
    SCRIPT_CHANGED = auto()


class Notice(NamedTuple):
    kind: Kind
    """For a client to put in the player's language."""
    text: str
    """The particulars, in English."""
