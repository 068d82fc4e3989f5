"""Making each day's agenda. A review every few days weighs all; other days, only what it chose."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import chain

import attrs

from farmtale_core.api.data import DAY, MINUTE, Tile
from farmtale_core.api.game import Stats
from farmtale_core.api.packs import EATING, Conversion
from farmtale_core.farming import crops_of, grows_overnight, plots_in
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING
from farmtale_sim.bots.jobs import crops, daily_round
from farmtale_sim.bots.jobs.plots import IN_THE_OPEN
from farmtale_sim.bots.jobs.table import job_for
from farmtale_sim.bots.planning import choices
from farmtale_sim.bots.planning.programme import Plan, solve
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.planning.upgrades import Appraisal
from farmtale_sim.bots.planning.whole_numbers import in_whole_numbers
from farmtale_sim.bots.planning.wishes import URGENT, Wishes
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for
from farmtale_sim.bots.work.orders import Agenda, WorkOrder, round_up
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, TICKS, TRADE, Option, Outlook

_REVIEW_DAYS = 12
_DAILY_FOR_DAYS = 8
"""After these, a plan with many options serves for two days."""
_FIRST_SEEDS = 24
_NO_LIMIT = 1e5
_SURELY, _EASILY = 0.85, 0.6
"""The share of a day's hours whose work is surely done by bedtime. With more to do it begins at
midnight, and with less than that if it need buy nothing ahead."""


@attrs.define
class Planner:
    hand: Farmhand
    scope: Scope
    wishes: Wishes
    _chosen: set[Hashable] = attrs.Factory(set)
    """The keys of the entries and extra options that the last review made use of."""
    _review_on: int = 0
    _ordered: dict[Option, tuple[int, WorkOrder]] = attrs.Factory(dict)
    _for_tomorrow: dict[int, Plan] = attrs.Factory(dict)
    _spent_by_tomorrow: set[tuple[str, Tile]] = attrs.Factory(set)
    """The crops that would regrow, but are to make way once they have been picked."""
    _perks: list[WorkOrder] = attrs.Factory(list)
    _pastimes: list[Option] = attrs.Factory(list)
    _seen: set[str] = attrs.Factory(set)
    _first_day: int = attrs.field()

    @_first_day.default
    def _today(self) -> int:
        return self.hand.game.state.second // DAY

    def agenda(self, outlook: Outlook) -> Agenda | None:
        """Today's agenda, or None if there is no best plan."""
        hand, wishes = self.hand, self.wishes
        today = hand.game.state.second // DAY - self._first_day
        if (plan := self._for_tomorrow.pop(today - 1, None)) and hand.days_left > 1:
            agenda = self._agenda(outlook, plan, 1)
            agenda.given_up = hand.agenda.given_up | self._spent_by_tomorrow
            return agenda
        pack = hand.game.pack
        outlook.unsold = frozenset(it for it in pack.items if not self.scope.may_sell(pack, it))
        under_way = choices.take_stock(hand, outlook)
        outlook.provide(IN_THE_OPEN, _NO_LIMIT if self.scope.plots is None else self.scope.plots)
        held = {it.resource for it in outlook.arrivals if not it.resource.startswith("@")}
        for key, entry in outlook.menu.entries.items() if held - self._seen else ():
            it = entry.conversion
            uses = (it.machine, *chain(*it.tools), *(it.takes.goods if it.land else ()))
            if not (held - self._seen).isdisjoint(uses):
                self._chosen.add(key)
        self._seen |= held

        wishes.refresh()

        def options(review: bool, means: bool) -> dict[Option, Hashable]:
            keys = self._options(outlook, held, self._chosen | wishes.means(outlook, means), review)
            found = [it for it in keys if not wishes.is_shelved(it)]
            found = [it for it in found if not choices.sells_by_source(hand, it)]
            found += [it for it in under_way if any(it.days or ())]
            found += [*choices.at_what_it_fetches(hand, keys)]
            found += [*wishes.options(outlook, found)]
            return {it: keys.get(it) for it in choices.possible(outlook, found)}

        if review := today >= self._review_on:
            self._review_on = today + min(_REVIEW_DAYS, 2 + today // 2)
            wishes.upgrades, wishes.meals = {}, {}
            everything = options(review=True, means=False)
            if plan := solve(outlook, list(everything)):
                self._chosen = {everything[it] for it in plan.begun}
                self._appraise(outlook, list(everything), plan)
        keys = options(review=False, means=review)
        if not (plan := solve(outlook, list(keys))):
            return None
        self._chosen.update(keys[it] for it in plan.begun)
        wishes.drop_unplanned(plan)
        wishes.note_prices(plan)
        if not outlook.is_small:
            plan = wishes.round_off(outlook, list(keys), plan)
        spare_tool, plan = (
            choices.without_a_tool(outlook, list(keys), plan) if review else (None, plan)
        )
        if outlook.is_small:
            plan = in_whole_numbers(plan)
            self._chosen.update(map(keys.get, plan.begun))
        self._pastimes = [
            it for it in keys if it.ways and (job := job_for(it.ways[0])) and job.fills_time
        ]
        if plan.periods.is_coarse and today >= _DAILY_FOR_DAYS:
            self._for_tomorrow = {today: plan}
        agenda = self._agenda(outlook, plan, 0)
        if spare_tool and self.scope.may_sell(pack, spare_tool):
            agenda.for_sale[spare_tool] = 0
        agenda.given_up = _not_tended(plan, under_way)
        agenda.can_put_off = outlook.is_small and grows_overnight(pack)
        at_once = (it for it in under_way if not it.is_put_off)
        agenda.put_off = _not_tended(plan, at_once) - agenda.given_up
        due = (it for it in under_way if it.again and it.again.first <= 1)
        self._spent_by_tomorrow = _not_tended(plan, due)
        return agenda

    def _appraise(self, outlook: Outlook, options: list[Option], plan: Plan) -> None:
        under = partial(self._under, outlook)
        verdicts = Appraisal(outlook, options, plan, self.scope, under).verdicts()
        self._perks = verdicts.perks
        # While it hurries toward what it must get, the prices say nothing of what else pays.
        if not any(it.reward and it.reward(0) >= URGENT for it in plan.begun):
            self.wishes.upgrades, self.wishes.meals = verdicts.upgrades, verdicts.meals

    def _options(
        self, outlook: Outlook, held: set[str], chosen: set[Hashable], review: bool
    ) -> dict[Option, Hashable]:
        """The options to weigh today, each with the key by which it is chosen."""
        hand, scope, entries = self.hand, self.scope, outlook.menu.entries
        wished, weighs_all = self.wishes.names(), review or outlook.has_few_jobs
        work = [
            entry
            for key, entry in entries.items()
            if entry.conversion.kind not in TRADE and (weighs_all or key in chosen)
        ]
        found = {it: entry.key for entry, it in choices.from_entries(hand, outlook, scope, work)}
        for it in choices.extra_options(hand, outlook, scope):
            if review or it.always or it.key in chosen or it.brings in held or it.brings in wished:
                found[it] = it.key
        flows = [flow for it in found for flow in it.flows]
        taken = {it.resource for it in flows if it.amount < 0} | wished
        given = {it.resource for it in flows if it.amount > 0} | held
        foods = choices.cheapest_foods(outlook) if review else set()

        def matters(it: Conversion) -> bool:
            [item] = it.takes.goods or it.gives.goods
            if it.kind == BUYING:
                return item in taken or item in foods or (review and choices.resells(outlook, it))
            if it.kind == EATING:
                return item in held or item in foods or (review and item in given)
            return item in given or (review and choices.resells(outlook, it))

        trade = [
            entry
            for key, entry in entries.items()
            if entry.conversion.kind in TRADE and (key in chosen or matters(entry.conversion))
        ]
        return found | {it: e.key for e, it in choices.from_entries(hand, outlook, scope, trade)}

    def _under(self, outlook: Outlook, stats: Stats) -> Iterator[Option]:
        menu = menu_for(outlook.game.pack, stats)
        other = attrs.evolve(outlook, stats=stats, menu=menu)
        entries = [entry for key, entry in menu.entries.items() if key in self._chosen]
        yield from (it for _, it in choices.from_entries(self.hand, other, self.scope, entries))
        yield from choices.extra_options(self.hand, other, self.scope)

    def _agenda(self, outlook: Outlook, plan: Plan, day: int) -> Agenda:
        """The agenda for a day of the plan. A second day takes over what the first left undone."""
        pack, gold = self.hand.game.pack, plan.price(GOLD, day) or 1
        agenda = Agenda([it for it in self._perks if it.left])
        agenda.lapses_tick = self.hand.midnight_tick
        agenda.tends_machines = outlook.is_small
        agenda.gold_per_unit = plan.price(ENERGY, day) / gold
        agenda.gold_per_tick = plan.price(TICKS, day) / gold
        agenda.prices = {item: plan.price(item, day) / gold for item in self.hand.stores.stock()}
        before, self._ordered = self._ordered if day else {}, {}
        for option in (it for it in plan.begun if it.ways):
            it, planned = option.ways[0], plan.within(option, day + 1)
            if option in before:
                count, order = before[option]
                planned -= count - order.left
            if it.kind in SALES and planned > 0.01:
                [item] = it.takes.goods
                agenda.for_sale[item] = round(plan.kept.get((item, day), 0))
            elif (its_job := job_for(it)) and (count := its_job.count(option, planned)) > 0:
                order = WorkOrder(option.ways, count, option.level, is_put_off=option.is_put_off)
                agenda.orders.append(order)
                self._ordered[option] = count, order
        for option in self._pastimes:
            # Spare time is free, and so is a tool that may have been bought by then.
            energy = [it for it in option.holds if it.resource == ENERGY]
            pays = plan.gain(attrs.evolve(option, holds=energy), day, day) > 0
            if pays and option.days and option.days[day]:
                agenda.pastime = WorkOrder(option.ways, DAY)
        for name in pack.items:  # the plan counts these as gold once they are made
            if pack.items[name].worth and self.scope.may_sell(pack, name):
                agenda.for_sale.setdefault(name, 0)
        agenda.saleable = {it for it in agenda.prices if self.scope.may_sell(pack, it)}
        quick = (way for it in plan.begun if it.by_the_minute for way in it.ways)
        fruits = {crops_of(pack)[it.subject].fruit for it in quick}
        agenda.turned_over = {it for it in fruits if self.scope.may_sell(pack, it)}
        self._spare_energy(plan, day, agenda)
        self._keep_first_seeds(outlook, agenda)
        by_day = self.hand.pace * (outlook.working_ticks - outlook.trip_ticks)
        by_day *= _EASILY if outlook.shops_at_midnight else _SURELY
        if outlook.night_ticks and day + 1 < outlook.days and plan.used(TICKS, day + 1) > by_day:
            _provide_for_the_night(outlook, plan, day, agenda)
        if self.hand.days_left < 1:
            agenda.for_sale = {it: 0 for it in pack.items if self.scope.may_sell(pack, it)}
        return agenda

    def _spare_energy(self, plan: Plan, day: int, agenda: Agenda) -> None:
        """Ask for the free sowing and the tilling ahead that the plan counts on without orders."""
        scarce = any(plan.price(ENERGY, n) > 0 for n in range(len(plan.periods.spans)))
        scarce = scarce or any(it.key == crops.AT_MIDNIGHT for it in plan.begun)
        scarce = scarce or daily_round.could_exhaust(self.hand, agenda.orders)
        agenda.saves_energy = scarce and not agenda.gold_per_tick
        for site, place in self.hand.places():
            made = len(plots_in(place.land))
            for it in (it for it in plan.begun if it.key == ("till", site.level)):
                agenda.plots_wanted[site.level] = made + round_up(plan.within(it, day + 1))
                agenda.plots_ever[site.level] = made + round_up(plan.within(it, plan.periods.days))

    def _keep_first_seeds(self, outlook: Outlook, agenda: Agenda) -> None:
        """Keep or buy a few seeds of what gives back its own within the day, since the programme
        lets that begin from none."""
        stock = self.hand.stores.stock()
        for order in [it for it in agenda.orders if it.conversion.minutes < DAY // MINUTE]:
            for item in order.needs().keys() & order.conversion.gives.goods:
                wanted = min(order.left, _FIRST_SEEDS)
                agenda.for_sale[item] = max(wanted, agenda.for_sale.get(item, 0))
                if (entry := outlook.menu.buying(item)) and stock[item] < wanted / 4:
                    agenda.orders.append(WorkOrder(entry.ways, wanted - stock[item]))


def _provide_for_the_night(outlook: Outlook, plan: Plan, day: int, agenda: Agenda) -> None:
    """Buy the night's share of tomorrow's food today."""
    agenda.works_tonight = True
    share = outlook.night_ticks / (outlook.night_ticks + outlook.working_ticks)
    for option in (it for it in plan.begun if it.ways and it.ways[0].kind == BUYING):
        [item] = option.ways[0].gives.goods
        count = int(share * (plan.within(option, day + 2) - plan.within(option, day + 1)))
        if count and not outlook.shops_at_midnight and outlook.game.pack.items[item].restore:
            agenda.orders.append(WorkOrder(option.ways, count))


def _not_tended(plan: Plan, under_way: Iterable[Option]) -> set[tuple[str, Tile]]:
    tended = defaultdict[tuple[str, tuple[Tile, ...], bool], float](float)
    for it in under_way:
        tended[it.level, it.tiles, it.by_the_minute] += plan.within(it, 1)
    return {
        (level, it)
        for (level, tiles, by_the_minute), count in tended.items()
        for it in tiles[round_up(count) if by_the_minute else round(count) :]
    }
