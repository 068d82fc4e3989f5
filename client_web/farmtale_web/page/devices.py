"""The browser's keyboard, pointer and gamepad events, passed on as named controls."""

import re

from farmtale_client.control.bindings import Action
from farmtale_client.control.gamepad import Gamepad
from farmtale_client.control.wheel import Wheel
from farmtale_client.paint.key_caps import key_cap
from farmtale_client.screens.director import Director

_PUNCTUATION = {
    "Minus": ("minus", "-"),
    "Equal": ("equal", "="),
    "BracketLeft": ("bracketleft", "["),
    "BracketRight": ("bracketright", "]"),
    "Semicolon": ("semicolon", ";"),
    "Quote": ("apostrophe", "'"),
    "Backquote": ("grave", "`"),
    "Backslash": ("backslash", "\\"),
    "Comma": ("comma", ","),
    "Period": ("period", "."),
    "Slash": ("slash", "/"),
    "IntlBackslash": ("less", "<"),
}
"""Each key's name, and what a US keyboard has there."""
_RENAMED = {code: name for code, (name, _) in _PUNCTUATION.items()} | {
    f"{key}{side}": f"{side[0].lower()}{name}"
    for key, name in (("Shift", "shift"), ("Control", "ctrl"), ("Alt", "alt"))
    for side in ("Left", "Right")
}
_BUTTONS = "mouse_left", "mouse_right", "mouse_middle", "mouse_back", "mouse_forward"
"""By their bits in a pointer event's `buttons`."""
_PAD_BUTTONS = (
    *("a", "b", "x", "y", "lb", "rb", "lt", "rt"),
    *("back", "start", "l3", "r3", "up", "down", "left", "right"),
)
"""In the order of the standard gamepad."""


def name_of(code: str) -> str:
    """A browser's codes go by place already. The names are the desktop's."""
    name = re.sub("^(Key|Digit|Arrow)", "", code).replace("Numpad", "num_")
    return _RENAMED.get(code, name.lower())


class Devices:
    """Places are in the canvas's pixels."""

    def __init__(self, director: Director) -> None:
        self._director, self._wheel = director, Wheel()
        self._gamepad = Gamepad(director.press, director.release)

    def key_down(self, code: str, text: str, repeated: bool) -> None:
        director, name = self._director, name_of(code)
        if name and not repeated:
            director.press(name)
        # The key that opens the console types something too.
        if text and name not in director.ctx.inputs.bindings[Action.CONSOLE]:
            director.type(text)

    def key_up(self, code: str) -> None:
        self._director.release(name_of(code))

    def key_shows(self, code: str, letter: str) -> None:
        """What a key types in the player's layout, for hints."""
        name, place = _PUNCTUATION.get(code) or (name_of(code),) * 2
        if len(place) == 1 and (cap := key_cap(place, letter)):
            inputs = self._director.ctx.inputs
            inputs.letters = inputs.letters | {name: cap}  # a new one, so that the HUD sees it

    def point(self, x: float, y: float) -> None:
        self._director.point(x, y)

    def button(self, button: int, down: bool) -> None:
        (self._director.press if down else self._director.release)(_BUTTONS[button])

    def expect_touch(self) -> None:
        """So that the first screen is already one for fingers."""
        self._director.ctx.inputs.take_up_touch()

    def finger(self, event: str, number: int, x: float, y: float) -> None:
        fingers = self._director.fingers
        match event:
            case "pointerdown":
                fingers.land(number, x, y)
            case "pointermove":
                fingers.move(number, x, y)
            case "pointerup":
                fingers.lift(number)
            case _:
                fingers.cancel(number)

    def scroll(self, notches: float) -> None:
        for control in self._wheel.turn(notches):
            self._director.press(control)
            self._director.release(control)

    def pad_button(self, button: int, amount: float) -> None:
        self._gamepad.on_trigger_motion(None, _PAD_BUTTONS[button], amount)

    def pad_stick(self, stick: int, x: float, y: float) -> None:
        self._gamepad.on_stick_motion(None, "rightstick" if stick else "leftstick", (x, -y))

    def lose_focus(self) -> None:
        self._director.lose_focus()
