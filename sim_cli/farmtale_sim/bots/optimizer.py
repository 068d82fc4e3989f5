"""A farmer who tries plans out on forks of the game, and follows the one that ends richest."""

from collections.abc import Iterator, Mapping
from copy import copy

from farmtale_core import Command, Game
from farmtale_core.api.data import DAY
from farmtale_core.api.game import date_at
from farmtale_sim.bots import valuation
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.farmer import Farmer

_CROPS_TRIED = 3
_LONGEST_PLAN_DAYS = 28


class Optimizer(Farmer):
    """`plots` is the most that it will try. It plans anew each month."""

    plots = 54
    hours = 14

    favourite: str | None = None
    _most_plots: int | None = None
    _planned_month: tuple[int, int] | None = None

    def choose_crops(self, game: Game, earnings: Mapping[str, float], whim: float) -> list[str]:
        if self.favourite and self.favourite in earnings:
            return [self.favourite]
        return super().choose_crops(game, earnings, whim)

    def live_a_day(self, game: Game) -> Iterator[Command]:
        today = date_at(game.pack.calendar, game.state.second)
        if self._planned_month != (today.year, today.month):
            self._planned_month = today.year, today.month
            days = game.pack.calendar.month_days[today.month - 1] - today.day + 1
            days = min(days, _LONGEST_PLAN_DAYS if valuation.grows_overnight(game.pack) else 2)
            self.favourite, self.plots = max(
                self._plans(game), key=lambda plan: self._try_out(game, plan[0], plan[1], days)
            )
        yield from super().live_a_day(game)

    def _plans(self, game: Game) -> list[tuple[str | None, int]]:
        self._most_plots = most = self._most_plots or self.plots
        prospects = {} if self.crops else valuation.prospects(game)
        best = sorted(prospects, key=lambda name: -prospects[name].gold_per_day)[:_CROPS_TRIED]
        sizes = dict.fromkeys((most, (most + 1) // 2))
        return [(crop, plots) for crop in (None, *best) for plots in sizes]

    def _try_out(self, game: Game, crop: str | None, plots: int, days: int) -> int:
        trial, twin = game.fork(), copy(self)
        twin.random, twin.favourite, twin.plots = copy(self.random), crop, plots
        twin.pursues_goals = False  # or gold spent on a goal would count as gold lost
        while trial.state.tick <= game.state.tick + (days - 0.5) * DAY:
            carry_out(trial, Farmer.live_a_day(twin, trial))
        return trial.state.player.money + valuation.stock_worth(trial)
