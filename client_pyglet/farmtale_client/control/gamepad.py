"""A gamepad's buttons, sticks and triggers, passed on as named controls."""

from collections.abc import Callable, Iterable

PRESS_AT, RELEASE_AT = 0.5, 0.35
"""Apart, so that a stick held near the threshold does not chatter."""
_NAMES = {
    "leftshoulder": "lb",
    "rightshoulder": "rb",
    "lefttrigger": "lt",
    "righttrigger": "rt",
    "leftstick": "l3",
    "rightstick": "r3",
    "dpup": "up",
    "dpdown": "down",
    "dpleft": "left",
    "dpright": "right",
}


class Gamepad:
    def __init__(self, press: Callable[[str], None], release: Callable[[str], None]) -> None:
        self._press, self._release = press, release
        self._down: set[str] = set()

    def on_button_press(self, device: object, button: str) -> None:
        self._set(_NAMES.get(button, button), 1)

    def on_button_release(self, device: object, button: str) -> None:
        self._set(_NAMES.get(button, button), 0)

    def on_trigger_motion(self, device: object, trigger: str, value: float) -> None:
        self._set(_NAMES.get(trigger, trigger), value)

    def on_dpad_motion(self, device: object, vector: Iterable[float]) -> None:
        self._lean("", *vector)

    def on_stick_motion(self, device: object, stick: str, vector: Iterable[float]) -> None:
        self._lean("stick_" if stick == "leftstick" else "look_", *vector)

    def let_go(self) -> None:
        for name in sorted(self._down):
            self._set(name, 0)

    def _lean(self, prefix: str, x: float, y: float) -> None:
        for way, amount in (("left", -x), ("right", x), ("up", y), ("down", -y)):
            self._set(prefix + way, amount)

    def _set(self, name: str, amount: float) -> None:
        if amount >= PRESS_AT and name not in self._down:
            self._down.add(name)
            self._press(f"pad_{name}")
        elif amount < RELEASE_AT and name in self._down:
            self._down.remove(name)
            self._release(f"pad_{name}")
