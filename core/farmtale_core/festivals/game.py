"""What the games of all contests have in common: turns, marks, and a time at which each lapses."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

import attrs

from farmtale_core.festivals.state import Bout
from farmtale_core.festivals.tables import Contest
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import number
from farmtale_core.schema.classes import define, frozen

COUNT_IN_TICKS = 180
PATIENCE_TICKS = 1800
"""A turn that waits for a choice lapses after this long, so every bout ends by itself."""


@define
class Turn:
    """What a player sees of the turn. A game leaves out what it has no use for."""

    cue_in: int | None = None
    """Ticks until the ring or the drumbeat."""
    target: int | None = None
    """The ring's height, the side to paddle on, or the pleat that is being shown."""
    height: int | None = None
    question: str | None = None
    """The riddle, or the class."""
    basket: list[str] = attrs.Factory(list)


@frozen
class ContestGame:
    """The rules of one kind of contest, over a bout. Only `press`, `let_go` and `lapse` act."""

    full_mark: ClassVar[int] = 2
    count_in_ticks: ClassVar[int] = 0
    """Before the first turn."""
    pause_ticks: ClassVar[int] = 0
    """After each turn, for seeing how it went."""

    pack: Pack
    contest: Contest
    bout: Bout

    @property
    def turns(self) -> int:
        raise NotImplementedError

    @property
    def turn(self) -> int:
        return len(self.bout.marks)

    @property
    def most(self) -> int:
        return self.turns * self.full_mark

    @property
    def percent(self) -> int:
        return min(100, 100 * sum(self.bout.marks) // self.most)

    @property
    def due_tick(self) -> int:
        """When something next happens by itself."""
        return self.lapse_tick() if self.turn < self.turns else self.bout.turn_tick

    def lapse_tick(self) -> int:
        return self.bout.turn_tick + PATIENCE_TICKS

    def choices(self, tick: int) -> Sequence[int]:
        """What can be pressed in this turn."""
        raise NotImplementedError

    def press(self, choice: int, tick: int) -> int | None:
        """The turn's mark, if this ends it."""
        raise NotImplementedError

    def let_go(self, tick: int) -> None:
        pass

    def lapse(self, tick: int) -> int:
        """The mark of a turn whose time is up."""
        return 0

    def seen(self, tick: int) -> Turn:
        raise NotImplementedError

    def drawn(self, names: Iterable[str]) -> list[str]:
        """In the order in which this bout takes them."""
        return sorted(names, key=lambda it: (number(self.bout.luck, it, 0, 2**32), it))
