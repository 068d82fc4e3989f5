"""What the player has before doing anything: gold, goods, and the levels' own furniture.

Scripts may run as the game begins. What they hand over is part of this, and is no profit.
"""

from farmtale_core import Game
from farmtale_core.api.game import totals
from farmtale_core.api.packs import Step
from farmtale_core.api.story import Thread, Trail
from farmtale_core.building import Furniture
from farmtale_core.farming import soil_of
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import FLOOR_UNDER_GLASS, GOLD, Accounts, goods, grown, use_of
from farmtale_sim.lab.limits.land import ground_for, site_for, tiles_under
from farmtale_sim.lab.limits.programme import Resource


class Start:
    def __init__(self, best: Advantages, scenario: str) -> None:
        self._best, self._steps_run = best, set[int]()
        self.game = Game.new(best.pack, scenario, tracer=self._note)
        state = self.game.state
        self.gold, self.goods = state.player.money, totals(state.player.slots)
        """The goods are those in the bag and those on the ground."""
        for land in state.levels.values():
            for pile in (it for piles in land.ground.values() for it in piles):
                self.goods[pile.item] = self.goods.get(pile.item, 0) + pile.count
        self.furniture = {piece.item for _, piece in best.fixtures}

    def has_run(self, step: Step) -> bool:
        return id(step) in self._steps_run

    def write(self, accounts: Accounts) -> None:
        accounts.give(GOLD, 0, self.gold)
        accounts.stocks[GOLD] = None
        for item, count in self.goods.items():
            accounts.entry(0).gain(goods(item), 0, count).close(Resource("at the start", item))
        for spot, piece in self._best.fixtures:
            self._write_fixture(accounts, spot.level, piece)

    def _note(self, tick: int, thread: Thread, step: Step | None, what: Trail) -> None:
        if what is Trail.RAN:
            self._steps_run.add(id(step))

    def _write_fixture(self, accounts: Accounts, level: str, piece: Furniture) -> None:
        """It can work from the first day, on ground of its own, but cannot be sold."""
        pack, item = self._best.pack, piece.item
        for it in (
            use_of(goods(item)),
            use_of(grown(item)),
            site_for(pack, item),
            ground_for(item),
        ):
            accounts.give_daily(it, 1)
        if level in soil_of(pack).all_year_in:
            accounts.give_daily(FLOOR_UNDER_GLASS, tiles_under(pack, item))
