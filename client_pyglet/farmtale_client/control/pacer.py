"""Real seconds into whole ticks."""

TICKS_PER_SECOND = 60
LONGEST_FRAME_SECONDS = 0.25
"""The rest of a stall is forgotten, or the player would run on blind."""


class Pacer:
    def __init__(self) -> None:
        self.remainder = 0.0
        """The part of a tick that is carried to the next frame."""

    def ticks_in(self, seconds: float) -> int:
        owed = self.remainder + min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND
        ticks = int(owed + 1e-9)  # sixty sixtieths must make one
        self.remainder = max(0.0, owed - ticks)
        return ticks
