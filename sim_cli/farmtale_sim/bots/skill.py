"""How well a bot plays what takes timing, on a scale from 0 to 100."""

from random import Random

import attrs

MIDDLING = 50


@attrs.frozen
class Skilled:
    skill: int
    chance: Random

    def error(self) -> int:
        """By how many ticks one press is early or late: about 150 ms at skill 0, and 30 at 100."""
        return round(self.chance.gauss(0, 9 - 0.072 * self.skill))
