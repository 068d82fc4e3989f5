"""A farmer who plans the rest of the run as a linear programme, and replans every morning."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from farmtale_core import Command, Game
from farmtale_core.api.data import DAY, HOUR, MINUTE, POINT
from farmtale_core.api.game import ceiling, totals
from farmtale_core.commands import Drop
from farmtale_core.crafting import working
from farmtale_core.farming import grows_overnight, plots_in
from farmtale_sim.bots import errands, night_shops, survey
from farmtale_sim.bots.angler import Angler
from farmtale_sim.bots.bot import Bot, Hindrance
from farmtale_sim.bots.jobs.buying_food import harvest_on_bought_food
from farmtale_sim.bots.jobs.plots import till_ahead
from farmtale_sim.bots.jobs.rounds import (
    has_machines_due,
    shop_by_night,
    tend_machines,
    work_a_day,
    work_past_midnight,
)
from farmtale_sim.bots.planning.planner import Planner
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.planning.wishes import Wishes
from farmtale_sim.bots.story_bot import play_prologue
from farmtale_sim.bots.work import day
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for
from farmtale_sim.bots.work.orders import Agenda
from farmtale_sim.bots.work.outlook import ENERGY, Outlook
from farmtale_sim.bots.work.running import Runner

_MOST_DAYS_PLANNED = 112
_MEAL_UNITS = 10 * POINT
"""Left out of a day's plan that `keeps_a_meal`."""


class _Pacing(NamedTuple):
    slowing: float
    """What a late day multiplies the pace by."""
    fastest: float


_PACING, _GENTLE_PACING = _Pacing(0.97, 1.1), _Pacing(0.99, 1)
"""The second is for a plan that can put work off, where a late day loses little."""
_QUICKENING, _SLOWEST_PACE = 1.03, 0.4


class Optimizer(Bot):
    """It aims at the most gold on the last day, and knows only what a player can see."""

    def __init__(
        self,
        seed: int = 0,
        plots: int | None = None,
        hours: float = 24,
        crops: str | Sequence[str] | Mapping[str, float] | None = None,
        livelihood: str | None = None,
        without: str | Sequence[str] = (),
        must: str | Sequence[str] = (),
        skill: int = 100,
    ) -> None:
        super().__init__(seed)
        self.hours, self.skill = hours, skill
        only = None if crops is None else _names(crops)
        self.scope = Scope(livelihood, _names(without), _names(must), only, plots)

    def play(self, game: Game) -> Iterator[Command]:
        yield from errands.answer(game)
        yield from play_prologue(game)
        hand = day.new_farmhand(game)
        hand.angler = Angler(self.skill, self.random)
        planner = Planner(hand, self.scope, Wishes(hand, self.scope))
        runner = Runner(hand)
        while True:
            yield from errands.answer(game)
            yield from self._drop_forbidden_tools(game)
            morning = (game.state.second // DAY + 1) * DAY + game.pack.calendar.wake_at
            yield from runner.hurry(self._live_a_day(hand, planner))
            yield from day.rest_until(self, game, morning)

    def _drop_forbidden_tools(self, game: Game) -> Iterator[Command]:
        """A tool works by being carried, so one that it starts with or is given must be put down.
        It may still get another of that kind."""
        for item, count in totals(game.state.player.slots).items():
            if item in self.scope.without and item in game.pack.tool_uses:
                yield from errands.send(game, Drop(item, count))

    def _live_a_day(self, hand: Farmhand, planner: Planner) -> Iterator[Command]:
        game, ticks = hand.game, int(self.hours * HOUR)
        shift = day.shift(game, ticks, hand.trip_ticks)
        night = max(0, day.ticks_past_midnight(game.pack, shift, ticks))
        yield from day.begin(self, hand, shift)
        day.end_with_the_last_market(hand)
        shops_at_midnight = _can_shop_at_midnight(hand, night)
        if works_on := shops_at_midnight and hand.agenda.works_tonight:
            hand.bed_tick = hand.until_tick = hand.midnight_tick - 2 * MINUTE

        def plan() -> None:
            outlook = _outlook(hand, shift, hand.bed_tick)
            outlook.night_ticks = 0 if outlook.stays_up else night
            outlook.shops_at_midnight = shops_at_midnight
            if works_on:
                outlook.provide(ENERGY, -_MEAL_UNITS, 0, 1)
            if not (agenda := planner.agenda(outlook)):
                self.note(game, Hindrance.NO_PLAN)
            elif not agenda.orders and not any(it.crop for it in plots_in(farm.land).values()):
                sold_up = outlook.stays_up and hand.days_left < 1
                sells = agenda.for_sale and hand.stores.stock().keys() - game.pack.tool_uses
                if not (sells or sold_up or working(game.state)):
                    self.note(game, day.hindrance(game, hand.farm.soil))
            for name in planner.wishes.out_of_reach:
                self.note(game, f"it sees no way to get {name}, which bot.must asks for")
            hand.agenda = agenda or Agenda()
            hand.agenda.keeps_a_meal = works_on

        farm = game.world.location(hand.farm.level)
        hand.was_late = hand.had_time_to_spare = False
        yield from harvest_on_bought_food(hand, partial(self.scope.allows, game.pack))
        yield from work_a_day(hand, plan)
        if hand.was_late:
            self.note(game, Hindrance.LATE)
        ran_late = game.state.tick >= hand.bed_tick and not hand.had_time_to_spare
        # Crops that grow by the minute keep it up until bedtime, however few they are.
        _learn_pace(hand, ran_late and grows_overnight(game.pack))
        if hand.agenda.saves_energy:
            yield from till_ahead(hand, hand.agenda.plots_wanted)
        elif hand.agenda.can_put_off and not hand.is_hurried:  # what is left is of no other use
            yield from till_ahead(hand, hand.agenda.plots_ever)
        if hand.days_left >= 1:
            yield from self._use_the_night(hand, planner, shift, night, ran_late, shops_at_midnight)

    def _use_the_night(
        self,
        hand: Farmhand,
        planner: Planner,
        shift: day.Shift,
        night: int,
        ran_late: bool,
        shops_at_midnight: bool,
    ) -> Iterator[Command]:
        """Stay up if that gains anything. It may work for `night` ticks after midnight."""
        game, short_of_hours = hand.game, ran_late or hand.agenda.works_tonight
        is_short = hand.agenda.gold_per_unit or hand.agenda.saves_energy
        today, bed_tick = hand.agenda, hand.midnight_tick + night
        if second := night_shops.time_to_get_ready(game, hand.farm.level):
            yield from self._stay_up_to_shop(hand, planner, shift, second)
        elif shops_at_midnight and (short_of_hours or has_machines_due(hand, bed_tick)):
            yield from self._begin_at_midnight(hand, planner, shift, night)
        elif night:
            if short_of_hours or today.pastime or (is_short and ceiling(game.world)):
                yield from work_past_midnight(hand, bed_tick, short_of_hours)
                if today.can_put_off and not short_of_hours:  # sleep would waste what is left
                    yield from till_ahead(hand, today.plots_ever)
            if today.tends_machines and working(game.state):
                yield from tend_machines(hand, today, bed_tick)

    def _begin_at_midnight(
        self, hand: Farmhand, planner: Planner, shift: day.Shift, night: int
    ) -> Iterator[Command]:
        """It plans the whole of the coming day, and does what it can before a short sleep."""
        game, hand.agenda.keeps_a_meal = hand.game, False
        yield from hand.wait_until_midnight()
        yield from day.begin(self, hand, day.Shift(0, night))

        def plan() -> None:
            outlook = _outlook(hand, shift, hand.bed_tick + shift.ticks)
            outlook.night_ticks, outlook.shops_at_midnight = night, True
            outlook.provide(ENERGY, outlook.stats.energy_max, 0, 1)
            hand.agenda = planner.agenda(outlook) or Agenda()

        yield from harvest_on_bought_food(hand, partial(self.scope.allows, game.pack))
        yield from work_a_day(hand, plan)

    def _stay_up_to_shop(
        self, hand: Farmhand, planner: Planner, shift: day.Shift, second: int
    ) -> Iterator[Command]:
        """It buys for the day that follows the rest of its night's sleep."""
        game, start = hand.game, second % DAY
        yield from errands.wait_until(game, second)
        ticks = game.pack.calendar.wake_at - start - HOUR // 4
        yield from day.begin(self, hand, day.Shift(start, ticks))

        def plan() -> None:
            evening = game.state.tick - game.state.second % DAY + shift.start_second + shift.ticks
            outlook = _outlook(hand, shift, evening)
            outlook.provide(ENERGY, outlook.stats.energy_max - ceiling(game.world), 0, 1)
            hand.agenda = planner.agenda(outlook) or Agenda()

        yield from shop_by_night(hand, plan)


def _learn_pace(hand: Farmhand, ran_late: bool) -> None:
    """Plan less work after a day that ran late, and more after one that did not."""
    limits = _GENTLE_PACING if hand.agenda.can_put_off else _PACING
    if ran_late:
        hand.pace = max(_SLOWEST_PACE, hand.pace * limits.slowing)
    else:
        hand.pace = min(limits.fastest, hand.pace * _QUICKENING)


def _can_shop_at_midnight(hand: Farmhand, night: int) -> bool:
    """Whether a shop on the farm itself is open then, with a night's work ahead, and before any
    day but the last."""
    game, midnight = hand.game, (hand.game.state.second // DAY + 1) * DAY
    near = (it for it in survey.shops(game) if survey.shop_level(game, it) == hand.farm.level)
    is_open = any(survey.shop_window(game, it, midnight, midnight + hand.trip_ticks) for it in near)
    return is_open and night > 2 * HOUR and hand.days_left > 1


def _outlook(hand: Farmhand, shift: day.Shift, until_tick: int) -> Outlook:
    game, stats = hand.game, hand.game.world.stats
    days = int(min(hand.days_left + 1, _MOST_DAYS_PLANNED))
    stays_up = night_shops.are_all_there_is(game) and (
        game.state.second % DAY < game.pack.calendar.wake_at
        or night_shops.time_to_get_ready(game, hand.farm.level) is not None
    )
    any_hour_will_do = grows_overnight(game.pack) or hand.stores.crates()
    hours = None if any_hour_will_do else day.trading_hours(game, shift, hand.trip_ticks)
    return Outlook(
        game, stats, menu_for(game.pack, stats), days, shift.ticks, shift.start_second,
        until_tick, hand.trip_ticks, stays_up, hours,
    )  # fmt: skip


def _names(names: str | Sequence[str] | Mapping[str, float]) -> frozenset[str]:
    if isinstance(names, Mapping):
        return frozenset(name for name, share in names.items() if share)
    return frozenset([names] if isinstance(names, str) else names)
