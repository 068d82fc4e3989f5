"""The actions that a player can ask for, and which keys and buttons ask for them."""

from enum import StrEnum, auto


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    RUN = auto()
    """Also makes a click or a drop take the whole stack."""
    USE = auto()
    EAT = auto()
    INTERACT = auto()
    ACCEPT = auto()
    PICK_UP = auto()
    DROP = auto()
    BAG = auto()
    PAUSE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SLOT_1 = auto()
    SLOT_2 = auto()
    SLOT_3 = auto()
    SLOT_4 = auto()
    SLOT_5 = auto()
    SLOT_6 = auto()
    SLOT_7 = auto()
    SLOT_8 = auto()
    SLOT_9 = auto()


SLOTS = tuple(Action[f"SLOT_{number}"] for number in range(1, 10))
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

Bindings = dict[Action, tuple[str, ...]]
"""Controls are plain names, so any device can join in. Hints show an action's first."""

DEFAULT_BINDINGS: Bindings = {
    Action.UP: ("w", "up"),
    Action.DOWN: ("s", "down"),
    Action.LEFT: ("a", "left"),
    Action.RIGHT: ("d", "right"),
    Action.RUN: ("lshift", "rshift"),
    Action.USE: ("mouse_left",),
    Action.EAT: ("mouse_right",),
    Action.INTERACT: ("e",),
    Action.ACCEPT: ("space", "enter"),
    Action.PICK_UP: ("f",),
    Action.DROP: ("q",),
    Action.BAG: ("tab", "b"),
    Action.PAUSE: ("escape",),
    Action.PREVIOUS: ("wheel_up", "mouse_back"),
    Action.NEXT: ("wheel_down", "mouse_forward"),
    **{action: (str(index + 1),) for index, action in enumerate(SLOTS)},
}
