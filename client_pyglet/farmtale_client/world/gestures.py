"""Shakes and jumps, as an offset in art pixels that dies away."""

from math import pi, sin

from farmtale_core.api.packs import Gesture

SECONDS = 0.45
SHAKE_PIXELS, JUMP_PIXELS = 3, 6


class Jolt:
    def __init__(self) -> None:
        self._gesture, self._elapsed = Gesture.SHAKE, SECONDS

    @property
    def moving(self) -> bool:
        return self._elapsed < SECONDS

    @property
    def offset(self) -> tuple[float, float]:
        if not self.moving:
            return 0.0, 0.0
        part = self._elapsed / SECONDS
        if self._gesture is Gesture.SHAKE:
            return SHAKE_PIXELS * sin(part * 9 * pi) * (1 - part), 0.0
        # One leap, then a small bounce.
        return 0.0, -JUMP_PIXELS * abs(sin(part**1.5 * 2 * pi)) * (1 if part**1.5 < 0.5 else 0.3)

    def begin(self, gesture: Gesture) -> None:
        self._gesture, self._elapsed = gesture, 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
