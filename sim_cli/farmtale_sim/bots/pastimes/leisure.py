"""The casual bot's spare time: it keeps up what it has, and tries the cheapest new thing."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random
from typing import Self

import attrs

from farmtale_core import Command, Game, Pack
from farmtale_core.animals import herd_in, species_of
from farmtale_core.api.data import HOUR, MINUTE, Tile
from farmtale_core.api.packs import Conversion, ItemKind, per_pack, systems_of
from farmtale_core.crafting import MAKING, Machine
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.jobs.building import best_chest, setting_up
from farmtale_sim.bots.jobs.fishing import CASTING
from farmtale_sim.bots.jobs.herd import feed_in_troughs, releasing
from farmtale_sim.bots.jobs.making import furniture
from farmtale_sim.bots.jobs.rounds import work_a_day
from farmtale_sim.bots.pastimes.collecting import Collecting
from farmtale_sim.bots.pastimes.neighbours import Neighbours
from farmtale_sim.bots.pastimes.outings import Outings
from farmtale_sim.bots.pastimes.projects import Means, Project
from farmtale_sim.bots.pastimes.strolls import stroll
from farmtale_sim.bots.pastimes.whims import Whims
from farmtale_sim.bots.work import day
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry, menu_for
from farmtale_sim.bots.work.orders import Agenda, WorkOrder

_SEED_MONEY = 150
"""It keeps this for its field, whatever else it would like to buy."""
_WAITING_GOLD = 150
"""What it would pay not to wait for something to grow or be laid."""
_PROJECTS_AT_ONCE, _WAITED_FOR = 3, 2
_PATIENCE_DAYS, _DAYS_OF_FEED = 6, 7
_WORTH_A_TRY = (MAKING, "keep", "pick", "mine", "sit", "haul")
_FISHING_DAYS, _CASTS = 0.6, 6
_STROLLING_DAYS, _VISITING_DAYS = 0.3, 0.4
_SPARE_SLOTS = 4

Name = tuple[str, str]
"""A kind of conversion, and its subject."""


@per_pack
def has_pastimes(pack: Pack) -> bool:
    return any(it.kind in _WORTH_A_TRY for it in systems_of(pack).conversions(pack))


def _name(it: Conversion) -> Name:
    """What trying this counts as. One seat is as good as another."""
    return it.kind, "" if it.kind == "sit" else it.subject


def _astray(hand: Farmhand) -> set[str]:
    """Machines that stand only away from the farm, which is where it works them."""
    found = {
        level: {it.item for it in land.placed.values() if isinstance(it, Machine)}
        for level, land in hand.game.state.levels.items()
    }
    return set[str]().union(*found.values()) - found.get(hand.farm.level, set())


@attrs.define
class Leisure:
    hand: Farmhand
    random: Random
    whims: Whims
    collecting: Collecting
    neighbours: Neighbours
    outings: Outings
    curious: bool
    """If not, it tries nothing for its own sake, and sees nobody but for the story."""
    kept: Counter[str] = attrs.Factory(Counter)
    lacking: Counter[str] = attrs.Factory(Counter)
    """Of what is kept."""
    tried: set[Name] = attrs.Factory(set)
    grown: set[str] = attrs.Factory(set)
    """The crops that it has seen ripe."""
    _days_at: Counter[Name] = attrs.Factory(Counter)
    """How long it has been at each thing that it has yet to do."""

    @classmethod
    def begin(
        cls,
        game: Game,
        random: Random,
        field: Collection[Tile],
        trellises: Collection[Tile],
        curious: bool,
    ) -> Self:
        hand = day.new_farmhand(game, field, trellises)
        hand.stores.uses_crates = False  # its field work has filled them already
        whims, neighbours = Whims(hand, random), Neighbours(hand, random)
        return cls(hand, random, whims, Collecting(hand), neighbours, Outings(hand), curious)

    def keeps(self) -> Counter[str]:
        pack, bag = self.hand.game.pack, self.hand.game.state.player.slots.values()
        animals = {it.item for it in species_of(pack).values()}
        things = (
            it for it in bag if pack.items[it.item].kind is ItemKind.FURNITURE or it.item in animals
        )
        for_people = self.neighbours.ordered() + self.neighbours.presents
        kept = (self.kept | self.collecting.aside) + (for_people if self.curious else Counter())
        return kept | Counter({it.item: it.count for it in things})

    def spend(self, until_tick: int) -> Iterator[Command]:
        """Spend the rest of the day, and end at the bed nearest the farm. Whatever the hour, it
        looks in on its animals and machines, and finishes a trip."""
        hand, game = self.hand, self.hand.game
        ticks = max(until_tick - game.state.tick + hand.trip_ticks // 2, 30 * MINUTE)
        hand.bed_tick = hand.until_tick = game.state.tick + min(ticks, day.ticks_awake(game))
        hand.open_levels = survey.open_levels(game)
        hand.stores.look_round()
        begun: list[tuple[WorkOrder, int]] = []

        def plan() -> None:
            hand.agenda = Agenda(self._orders())
            begun.extend((order, order.left) for order in hand.agenda.orders)

        yield from work_a_day(hand, plan)
        self.tried.update(_name(order.conversion) for order, count in begun if order.left < count)
        yield from self._go_about(until_tick)
        home = survey.levels_on_foot(game, hand.farm.level)
        for bed in sorted(survey.beds(game), key=lambda it: (*home, it.level).index(it.level))[:1]:
            yield from errands.go_near(game, bed, game.pack.reach["bed"])

    def before_going(self, level: str) -> Iterator[Command]:
        """If that level is a boat trip away, first look round this side of the water."""
        hand, game = self.hand, self.hand.game
        near = survey.levels_on_foot(game, game.state.player.level)
        if level not in near and hand.farm.level not in near:
            if self.curious:
                yield from self.neighbours.look_in(near)
            sought = self.collecting.sought.get("forage", ())
            yield from stroll(hand, [game.state.player.level], sought, self.curious, 0)

    def _go_about(self, until_tick: int) -> Iterator[Command]:
        hand, game, sought = self.hand, self.hand.game, self.collecting.sought
        yield from self.neighbours.read_letters()
        if "forage" in sought or (self.curious and self.random.random() < _STROLLING_DAYS):
            home = survey.levels_on_foot(game, hand.farm.level)
            wait_ticks = HOUR * (2 if self.curious else 12)
            yield from stroll(hand, home, sought.get("forage", ()), self.curious, wait_ticks)
        yield from self.collecting.bring()
        yield from self.collecting.put_away(self.lacking)
        if self.curious:
            spare = hand.stores.stock() - (self.kept | self.collecting.aside)
            yield from self.neighbours.pack_presents(spare - self.neighbours.ordered())
            if self.random.random() < _VISITING_DAYS and survey.has_time_to_go_out(game):
                yield from self.neighbours.call_round(spare)
            yield from self.whims.follow(until_tick)
            made = sum(kind == MAKING for kind, _ in self.tried)
            yield from self.outings.go_if_bored(made + len(self.grown))
        yield from self.whims.try_the_forest("expedition" in sought, self.curious)

    def _orders(self) -> list[WorkOrder]:
        hand, game = self.hand, self.hand.game
        owned = (survey.owned(game) | {it.item for _, it in furniture(hand)}) - _astray(hand)
        menu = menu_for(game.pack, game.world.stats)
        means = Means(hand, menu, owned, hand.stores.stock())
        today, waiting, begun = Project(means), 0, 0
        self._keep_up(today, means.known)
        self.collecting.plan(today, game.state.player.money - _SEED_MONEY)
        for name, entry, waits in self._untried(means) if self.curious else ():
            if waits:
                waiting += 1
                if waiting > _WAITED_FOR:
                    continue
            count, gold = len(today.orders), today.gold
            today.do(entry)
            if today.gold > max(gold, game.state.player.money - _SEED_MONEY):
                today.put_off(count, gold)
                break  # it saves up, and gathers meanwhile
            self._days_at[name] += 1
            if not waits:
                begun += 1
                if begun == _PROJECTS_AT_ONCE:
                    break
        if self.curious:
            self._refill(today, means.known)
        fancies = self.curious and self.random.random() < _FISHING_DAYS
        if "cast" in menu.by_kind and (fancies or "cast" in self.collecting.sought):
            today.orders.append(WorkOrder((CASTING,), _CASTS))
        self.kept, self.lacking = today.kept, today.kept - means.stock
        self.kept = self.kept | self._finds_for_later(means)
        if wild := means.wild & self.lacking.keys():
            self.collecting.sought.setdefault("forage", set()).update(wild)
        return today.orders

    def _finds_for_later(self, means: Means) -> Counter[str]:
        """The wild things that are no food, and that something which it has yet to make takes."""
        items, found = self.hand.game.pack.items, Counter[str]()
        for it in (entry.conversion for entry in means.known if self.curious):
            if it.kind == MAKING and _name(it) not in self.tried:
                for item in means.wild & it.takes.goods.keys():
                    found[item] += 0 if items[item].restore else round(it.takes.goods[item])
        return found

    def _untried(self, means: Means) -> list[tuple[Name, Entry, bool]]:
        """What it has yet to try, each with whether it must wait for something. The cheapest come
        first, and those that drag on fall behind."""
        found: dict[Name, tuple[float, Entry, bool]] = {}
        for entry in (it for it in means.known if it.conversion.kind in _WORTH_A_TRY):
            it, name = entry.conversion, _name(entry.conversion)
            if it.machine in means.owned and it.kind != "sit" and (it.home or not it.takes.goods):
                self.tried.add(name)
            if name not in self.tried and (alone := Project(means)).do(entry):
                cost = alone.gold + (alone.kept - means.stock).total()
                if alone.waits:
                    cost += _WAITING_GOLD
                cost = (cost + 1) * 4 ** (self._days_at[name] // _PATIENCE_DAYS)
                if name not in found or cost < found[name][0]:
                    found[name] = cost, entry, alone.waits
        return [(name, *found[name][1:]) for name in sorted(found, key=lambda it: found[it][0])]

    def _keep_up(self, today: Project, known: list[Entry]) -> None:
        """Set up what it carries, see to storage, choose perks, and feed the animals."""
        hand, means, pack = self.hand, today.means, self.hand.game.pack
        for item, count in means.stock.items():
            if (use := means.menu.machines.get(item)) and use.home:
                today.orders.append(WorkOrder((releasing(item, use.home),), count))
            elif pack.items[item].kind is ItemKind.FURNITURE:
                today.orders.append(WorkOrder((setting_up(item),), count, hand.farm.level))
        room = sum(it.capacity(pack) - len(it.slots) for _, it in hand.stores.chests())
        for chest in best_chest(pack)[:1] if room < _SPARE_SLOTS and self.collecting.aside else ():
            today.get(chest, 1)
        perks = [it for it in known if it.conversion.kind == "choose_perk"]
        today.orders += [WorkOrder(self.random.choice(perks).ways, 1)] if perks else []
        mouths = Counter(
            species_of(pack)[it.species].home for it in herd_in(hand.game.state).values()
        )
        feeding = {
            it.conversion.home: it
            for it in known[::-1]
            if it.conversion.kind == "keep" and it.conversion.takes.goods
        }
        for home, entry in feeding.items():
            if home and mouths[home] and feed_in_troughs(hand, home).total() < 2 * mouths[home]:
                today.get(next(iter(entry.conversion.takes.goods)), _DAYS_OF_FEED * mouths[home])
                today.orders.append(WorkOrder(entry.ways, 1))

    def _refill(self, today: Project, known: list[Entry]) -> None:
        """Fill its machines with whatever it has that they make dearer, and save the next lot."""
        means, items = today.means, self.hand.game.pack.items
        served = {it.conversion.machine for it in today.orders if it.affords(means.stock) > 0}
        for entry in known:
            it = entry.conversion
            if it.kind != MAKING or not it.minutes or it.machine not in means.owned - served:
                continue
            dearer = any(items[item].worth for item in it.gives.goods) or sum(
                items[item].price * count for item, count in it.gives.goods.items()
            ) > sum(items[item].price * count for item, count in it.takes.goods.items())
            order = WorkOrder(entry.ways, 1)
            if dearer and it.takes.goods and order.affords(means.stock - today.kept):
                today.orders.append(order)
                today.kept.update(order.needs(2))
                served.add(it.machine)
