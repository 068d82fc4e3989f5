"""Scrolling, counted in notches. A trackpad sends each notch as many small parts."""

MOST_NOTCHES = 3
"""In one event. More is a flick, which would spin the hotbar round."""
_ROUNDING = 1e-6


class Wheel:
    def __init__(self) -> None:
        self._part = 0.0

    def turn(self, up: float) -> list[str]:
        """The controls that this presses. Turning back forgets the part of a notch before it."""
        total = up if up * self._part < 0 else self._part + up
        notches = int(abs(total) + _ROUNDING)
        self._part = total - notches if total > 0 else total + notches
        return ["wheel_up" if total > 0 else "wheel_down"] * min(notches, MOST_NOTCHES)
