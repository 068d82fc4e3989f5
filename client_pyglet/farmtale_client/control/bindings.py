"""The actions that a player can ask for, and which keys and buttons ask for them."""

from enum import StrEnum, auto
from functools import cache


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
    RELOCATE = auto()
    BAG = auto()
    CRAFTING = auto()
    BOOKS = auto()
    ALMANAC = auto()
    CATCHES = auto()
    HERD = auto()
    PEOPLE = auto()
    MAIL = auto()
    ORDERS = auto()
    BUNDLES = auto()
    TASKS = auto()
    MAP = auto()
    PAUSE = auto()
    CANCEL = auto()
    """Closes a panel, as `PAUSE` does, but opens none."""
    HISTORY = auto()
    LINE_BACK = auto()
    LINE_FORWARD = auto()
    AUTO = auto()
    SKIP = auto()
    CONSOLE = auto()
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


class Device(StrEnum):
    MOUSE = auto()
    KEYS = auto()
    PAD = auto()
    TOUCH = auto()


@cache
def device_of(control: str) -> Device:
    if control.startswith("pad_"):
        return Device.PAD
    return Device.MOUSE if control.startswith(("mouse_", "wheel_")) else Device.KEYS


SLOTS = tuple(Action[f"SLOT_{number}"] for number in range(1, 10))
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

PAD_STAND_INS = {
    Action.INTERACT: Action.ACCEPT,
    Action.SKIP: Action.MAP,
    Action.RELOCATE: Action.CANCEL,
}
"""A gamepad has too few buttons. Until these get their own, another action's serves for both."""

Bindings = dict[Action, tuple[str, ...]]
"""Controls are plain names, so any device can join in. Hints show an action's first.

A key's name says where it lies: "w" is the one that is W on a US keyboard, and Z on a French one.
"""

DEFAULT_BINDINGS: Bindings = {
    Action.UP: ("w", "up", "pad_stick_up", "pad_up"),
    Action.DOWN: ("s", "down", "pad_stick_down", "pad_down"),
    Action.LEFT: ("a", "left", "pad_stick_left", "pad_left"),
    Action.RIGHT: ("d", "right", "pad_stick_right", "pad_right"),
    Action.RUN: ("lshift", "rshift", "pad_rt"),
    Action.USE: ("mouse_left", "c", "pad_x"),
    Action.EAT: ("mouse_right", "v", "pad_lt"),
    Action.INTERACT: ("e",),
    Action.ACCEPT: ("space", "enter", "pad_a"),
    Action.PICK_UP: ("f", "pad_y"),
    Action.DROP: ("q", "pad_l3"),
    Action.BAG: ("tab", "b", "pad_back"),
    Action.TASKS: ("x",),
    Action.MAP: ("m", "pad_r3"),
    Action.PAUSE: ("escape", "pad_start"),
    Action.CANCEL: ("backspace", "pad_b"),
    Action.HISTORY: ("h", "pad_look_up"),
    Action.LINE_BACK: ("pageup", "pad_look_left"),
    Action.LINE_FORWARD: ("pagedown", "pad_look_right"),
    Action.AUTO: ("t", "pad_look_down"),
    Action.SKIP: ("k",),
    Action.CONSOLE: ("grave",),
    Action.PREVIOUS: ("wheel_up", "mouse_back", "z", "pad_lb"),
    Action.NEXT: ("wheel_down", "mouse_forward", "r", "pad_rb"),
    Action.RELOCATE: ("y", "mouse_middle"),
    **{action: (str(index + 1),) for index, action in enumerate(SLOTS)},
    # Last, so that any of these keys that a player has given to another action still does that.
    Action.CRAFTING: ("g",),
    Action.BOOKS: ("j",),
    Action.ALMANAC: ("l",),
    Action.HERD: ("n",),
    Action.CATCHES: ("o",),
    Action.PEOPLE: ("p",),
    Action.MAIL: ("i",),
    Action.ORDERS: ("slash",),
    Action.BUNDLES: ("u",),
}
