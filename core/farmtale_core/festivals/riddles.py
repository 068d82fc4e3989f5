"""Riddles on lanterns, each with three answers to choose from."""

from collections.abc import Sequence

from farmtale_core.festivals.game import ContestGame, Turn
from farmtale_core.festivals.tables import ANSWERS, Riddles


class RiddlesGame(ContestGame):
    full_mark = 1
    count_in_ticks = 20
    pause_ticks = 110

    @property
    def _riddles(self) -> Riddles:
        assert self.contest.riddles
        return self.contest.riddles

    @property
    def turns(self) -> int:
        return self._riddles.asks

    def riddle(self, turn: int) -> str:
        return self.drawn(self._riddles.answers)[turn]

    def right_choice(self, turn: int) -> int:
        return self._riddles.answers[self.riddle(turn)] - 1

    def choices(self, tick: int) -> Sequence[int]:
        return range(ANSWERS)

    def press(self, choice: int, tick: int) -> int:
        return int(choice == self.right_choice(self.turn))

    def seen(self, tick: int) -> Turn:
        return Turn(question=self.riddle(self.turn))
