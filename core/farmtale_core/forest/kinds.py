"""The kinds of value that the forest's tables, state and commands share."""

import re
from enum import StrEnum, auto
from typing import Annotated

from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.kinds import Names, Written


class Mode(StrEnum):
    """How those in the forest take their turns."""

    POLLING = auto()
    SYNC = auto()
    ASYNC = auto()
    OWN_CLOCK = auto()


class Difficulty(StrEnum):
    """In which third of a stage the opponents decide: the last, the middle or the first."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class ForestReason(StrEnum):
    STILL_PACKING = auto()
    ALREADY_SET_OUT = auto()
    NOTHING_TO_SEARCH = auto()


def _read_rooms(value: object) -> int:
    if not isinstance(value, str) or not re.fullmatch(r"[0-9a-f]{1,256}", value):
        raise BadInput(f"expected a set of rooms in hexadecimal, not {shown(value)}")
    return int(value, 16)


Rooms = Annotated[int, Written(_read_rooms, "{:x}".format)]
"""A set of the forest's rooms: the one at x,y is bit `y * ROOM_STRIDE + x`."""


ROOM_STRIDE = 32


ForestActorId = Annotated[str, Names("forest_actors", "forest actor")]
ForestRoomId = Annotated[str, Names("forest_rooms", "forest room")]
