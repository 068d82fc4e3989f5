"""A produce show: the judge calls a class, and each thing in the basket can be entered once."""

from collections.abc import Sequence

from farmtale_core.festivals.game import ContestGame, Turn
from farmtale_core.festivals.state import Exhibit
from farmtale_core.festivals.tables import MOST_CHOICES, Show
from farmtale_core.rules.world import World

ENTERED, FITTING, MOST_FOR_QUALITY = 1, 2, 2


def basket_for(world: World, show: Show) -> tuple[Exhibit, ...]:
    """The best that is carried of each kind, and of those the best few. They are only shown."""
    kinds, best = world.pack.items_matching[show.takes], dict[str, int]()
    for stack in world.player.slots.values():
        if stack.item in kinds:
            best[stack.item] = max(best.get(stack.item, 0), stack.goods.quality)
    names = sorted(best, key=lambda it: (-best[it], it))[:MOST_CHOICES]
    return tuple(Exhibit(it, best[it]) for it in names)


class ShowGame(ContestGame):
    full_mark = ENTERED + FITTING + MOST_FOR_QUALITY
    count_in_ticks = 20
    pause_ticks = 130

    @property
    def _show(self) -> Show:
        assert self.contest.show
        return self.contest.show

    @property
    def turns(self) -> int:
        return min(self._show.asks, len(self.bout.basket))

    @property
    def most(self) -> int:
        return self._show.asks * self.full_mark

    def class_of(self, turn: int) -> str:
        return self.drawn(self._show.classes)[turn]

    def fits(self, turn: int, item: str) -> bool:
        hoped = self._show.classes[self.class_of(turn)]
        return any(item in self.pack.items_matching[it] for it in hoped)

    def choices(self, tick: int) -> Sequence[int]:
        return [n for n in range(len(self.bout.basket)) if n not in self.bout.choices]

    def press(self, choice: int, tick: int) -> int:
        it = self.bout.basket[choice]
        self.bout.choices += (choice,)
        return ENTERED + FITTING * self.fits(self.turn, it.item) + min(it.quality, MOST_FOR_QUALITY)

    def seen(self, tick: int) -> Turn:
        return Turn(question=self.class_of(self.turn), basket=[it.item for it in self.bout.basket])
