"""What a system works with when it fits an old save to a changed pack."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.location import Location
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.goods import Pile, Stack
from farmtale_core.state.land import Land
from farmtale_core.state.state import State


class NoticeKind(StrEnum):
    SNAPSHOT_DAMAGED = auto()
    JOURNAL_DAMAGED = auto()
    TAIL_UNDER_NEW_RULES = auto()
    PLAYER_MOVED = auto()
    THINGS_MOVED = auto()
    TILES_LOST = auto()
    WORK_LOST = auto()
    """A placed thing is now of a plainer kind, which cannot hold what was under way in it."""
    ACTIVITY_ENDED = auto()
    SCRIPT_CHANGED = auto()
    SCRIPT_BEGAN = auto()
    CALENDAR_CHANGED = auto()
    VALUES_DROPPED = auto()
    """Overrides that the game began with, and that the pack has no place for."""
    VALUES_LAPSED = auto()
    """Overrides that were given for the last sitting alone."""


class Notice(NamedTuple):
    kind: NoticeKind
    """For a client to put in the player's language."""
    text: str
    """All of it, in English."""
    tiles: int = 0
    level: str = ""
    things: tuple[Pile, ...] = ()
    literal: str = ""
    """What is the same in every language, such as a file's name."""


@define
class Refit:
    pack: Pack
    state: State
    notices: list[Notice] = attrs.Factory(list)
    spilt: dict[str, list[tuple[Tile, Pile]]] = attrs.Factory(dict)
    gone: int = 0
    """How many tiles have lost what play had made of them, with nothing to spill in its place."""

    def location(self, level: str) -> Location:
        """The level as it stands at this moment of the fitting."""
        return Location(self.pack, level, self.state.levels.get(level, Land()))

    def spill(self, level: str, tile: Tile, stacks: Iterable[Stack]) -> None:
        """These have lost their place, and will lie on the nearest ground that can be reached."""
        self.spilt.setdefault(level, []).extend((tile, Pile(it.goods, it.count)) for it in stacks)
