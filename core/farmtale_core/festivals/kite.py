"""A kite climbs while its string is held and sinks when it is let go. Rings blow towards it."""

from collections.abc import Sequence

import attrs

from farmtale_core.festivals.game import COUNT_IN_TICKS, ContestGame, Turn
from farmtale_core.festivals.state import Flight
from farmtale_core.festivals.tables import Kite
from farmtale_core.rules.chance import number

CEILING = 10_000
RISE, SINK, SLUGGISHNESS = 125, -105, 14
"""The speeds that it tends to, and the ticks that it takes to answer."""
THROUGH, GRAZED = 750, 1500
"""How near a ring's middle earns two points, and one."""
_LOWEST, _HIGHEST, _LEAST_STEP, _MOST_STEP = 1800, 8400, 600, 2600


class KiteGame(ContestGame):
    @property
    def _kite(self) -> Kite:
        assert self.contest.kite
        return self.contest.kite

    @property
    def turns(self) -> int:
        return self._kite.rings

    @property
    def wind(self) -> int:
        winds = self._kite.winds or (0,)
        return winds[min(self.turn, self.turns - 1) * len(winds) // self.turns]

    def cue_tick(self, turn: int) -> int:
        return self.bout.start_tick + COUNT_IN_TICKS + (turn + 1) * self._kite.beat_ticks

    def rings(self) -> list[int]:
        """Their heights, which climb and fall in runs."""
        heights, height, way = [], CEILING // 3, 1
        for turn in range(self.turns):
            step = _LEAST_STEP + number(self.bout.luck, "step", turn, _MOST_STEP - _LEAST_STEP)
            way *= 1 if number(self.bout.luck, "way", turn, 4) else -1
            way *= 1 if _LOWEST <= height + way * step <= _HIGHEST else -1
            heights.append(height := height + way * step)
        return heights

    def flight_at(self, tick: int) -> Flight:
        was = self.bout.flight or Flight(self.bout.start_tick, CEILING // 3)
        height, climb, speed = was.height, was.climb, (RISE if was.held else SINK) + self.wind
        for _ in range(tick - was.tick):
            climb += (speed - climb + SLUGGISHNESS // 2) // SLUGGISHNESS
            if not 0 <= (height := height + climb) <= CEILING:
                height, climb = max(0, min(CEILING, height)), 0
        return Flight(tick, height, climb, was.held)

    def lapse_tick(self) -> int:
        return self.cue_tick(self.turn)

    def choices(self, tick: int) -> Sequence[int]:
        return (0,)

    def press(self, choice: int, tick: int) -> None:
        self.bout.flight = attrs.evolve(self.flight_at(tick), held=True)

    def let_go(self, tick: int) -> None:
        self.bout.flight = attrs.evolve(self.flight_at(tick), held=False)

    def lapse(self, tick: int) -> int:
        self.bout.flight = self.flight_at(tick)
        off = abs(self.bout.flight.height - self.rings()[self.turn])
        return (off <= THROUGH) + (off <= GRAZED)

    def seen(self, tick: int) -> Turn:
        return Turn(self.lapse_tick() - tick, self.rings()[self.turn], self.flight_at(tick).height)
