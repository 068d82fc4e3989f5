"""Closed sets of names that both packs and the state use."""

import re
from enum import StrEnum, auto


class Season(StrEnum):
    SPRING = auto()
    SUMMER = auto()
    FALL = auto()
    WINTER = auto()


class TaskState(StrEnum):
    """A task that was never taken has no state."""

    OPEN = auto()
    DONE = auto()
    FINISHED = auto()


class LineStyle(StrEnum):
    BUBBLE = auto()
    BOX = auto()
    CARD = auto()
    LETTER = auto()


class Facing(StrEnum):
    DOWN = auto()
    UP = auto()
    LEFT = auto()
    RIGHT = auto()


class Reaction(StrEnum):
    SURPRISE = auto()
    QUESTION = auto()
    LOVE = auto()
    MUSIC = auto()
    SILENCE = auto()
    SWEAT = auto()
    SLEEP = auto()
    JUMP = auto()
    SHAKE = auto()


def snake_case(class_name: str) -> str:
    """How logs and packs spell a command or an event: `WalkTo` is `walk_to`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
