"""A boat race: paddle on the left (0) or the right (1) as the drum falls."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from farmtale_core.festivals.game import COUNT_IN_TICKS, ContestGame, Turn
from farmtale_core.festivals.tables import Leg

ON_THE_BEAT, NEAR_THE_BEAT, IN_THE_WATER = 5, 9, 14
"""Ticks either way. A stroke within the last uses up the beat, so flailing earns little."""


class Stroke(NamedTuple):
    tick: int
    """From the start of the bout."""
    side: int


@lru_cache(maxsize=8)
def _strokes(legs: tuple[Leg, ...]) -> tuple[Stroke, ...]:
    found, tick = [], COUNT_IN_TICKS
    for leg in legs:
        for letter in leg.strokes:
            tick += leg.beat_ticks
            if letter != ".":
                found.append(Stroke(tick, "LR".index(letter)))
    return tuple(found)


class RaceGame(ContestGame):
    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return _strokes(self.contest.race)

    @property
    def turns(self) -> int:
        return len(self.strokes)

    def cue_tick(self, turn: int) -> int:
        return self.bout.start_tick + self.strokes[turn].tick

    def lapse_tick(self) -> int:
        return self.cue_tick(self.turn) + IN_THE_WATER

    def choices(self, tick: int) -> Sequence[int]:
        return 0, 1

    def press(self, choice: int, tick: int) -> int | None:
        if (off := abs(tick - self.cue_tick(self.turn))) > IN_THE_WATER:
            return None
        in_time = (off <= ON_THE_BEAT) + (off <= NEAR_THE_BEAT)
        return in_time if choice == self.strokes[self.turn].side else 0

    def seen(self, tick: int) -> Turn:
        return Turn(self.cue_tick(self.turn) - tick, self.strokes[self.turn].side)
