"""Folding dumplings: watch the pleats go left (0) and right (1), and then repeat them."""

from collections.abc import Sequence

from farmtale_core.festivals.game import PATIENCE_TICKS, ContestGame, Turn
from farmtale_core.rules.chance import number

SHOWN_TICKS = 30
"""For each pleat."""


class PleatsGame(ContestGame):
    count_in_ticks = 150
    pause_ticks = 60

    @property
    def turns(self) -> int:
        return len(self.contest.pleats)

    @property
    def your_tick(self) -> int:
        """When the showing is over."""
        return self.bout.turn_tick + self.contest.pleats[self.turn] * SHOWN_TICKS

    def pattern(self, turn: int) -> list[int]:
        """Never three alike in a row."""
        sides: list[int] = []
        for n in range(self.contest.pleats[turn]):
            side = number(self.bout.luck, f"pleats {turn}", n, 2)
            sides.append(1 - side if sides[-2:] == [side, side] else side)
        return sides

    def showing(self, tick: int) -> tuple[int, float] | None:
        """Which pleat is being shown, and what share of its time has gone."""
        if self.turn >= self.turns or not self.bout.turn_tick <= tick < self.your_tick:
            return None
        index, part = divmod(tick - self.bout.turn_tick, SHOWN_TICKS)
        return index, part / SHOWN_TICKS

    def lapse_tick(self) -> int:
        return self.your_tick + PATIENCE_TICKS // 2

    def choices(self, tick: int) -> Sequence[int]:
        return (0, 1) if tick >= self.your_tick else ()

    def press(self, choice: int, tick: int) -> int | None:
        """One wrong pleat costs a point, and two cost both."""
        made, wanted = (*self.bout.choices, choice), self.pattern(self.turn)
        if len(made) < len(wanted):
            self.bout.choices = made
            return None
        self.bout.choices = ()
        return max(0, self.full_mark - sum(a != b for a, b in zip(made, wanted, strict=False)))

    def lapse(self, tick: int) -> int:
        self.bout.choices = ()
        return 0

    def seen(self, tick: int) -> Turn:
        shown = self.showing(tick)
        return Turn(target=self.pattern(self.turn)[shown[0]] if shown else None)
