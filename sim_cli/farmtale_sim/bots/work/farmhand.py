"""A bot's hands and feet for one day: it walks, works, eats when it must and watches the clock."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from math import inf
from random import Random

import attrs

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import Location, carries, ceiling, energy, stack_limit
from farmtale_core.api.packs import EATING, Spot
from farmtale_core.farming import grows_overnight
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.angler import Angler
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.skill import MIDDLING
from farmtale_sim.bots.work.orders import Agenda
from farmtale_sim.bots.work.sites import Site
from farmtale_sim.bots.work.stores import Stores

USUAL_FARE, ANY_FOOD = 1.05, inf
"""Food allowances: about as dear as energy was when it last planned, and with no limit."""
_PICK_UP = c.PickUp(auto=True)
_USUAL_PACE = 0.9
_LAST_TICKS = 20 * MINUTE


@attrs.define
class Farmhand:
    game: Game
    sites: dict[str, Site]
    """The farm itself first, and then the rooms that it has a use for, built yet or not."""
    stores: Stores
    trip_ticks: int
    """To the shops and back."""
    angler: Angler = attrs.Factory(lambda: Angler(MIDDLING, Random(0)))
    agenda: Agenda = attrs.Factory(Agenda)
    left_standing: set[Tile] = attrs.Factory(set)
    """The farm's crops that are never harvested, since machines do better beside them."""
    open_levels: list[str] = attrs.Factory(list)
    bed_tick: int = 0
    midnight_tick: int = 0
    """When today ends."""
    until_tick: int = 0
    """No job at home is begun after this: bedtime, or the time to leave for the shops."""
    tide_tick: float = inf
    """When it means to be on the shore. What could be done at any time gives way to that."""
    days_left: float = inf
    """After today."""
    food_allowance: float = 1
    """It eats food that costs up to so many times what the agenda says its energy is worth."""
    pace: float = _USUAL_PACE
    """The share of its hours that it has found to go on the work itself."""
    was_late: bool = False
    """It set out for a shop today, and could not trade there."""
    had_time_to_spare: bool = False
    """It ran out of orders today, and turned to its pastime."""
    done: int = 0
    """A count of the work that it has done, to tell whether a round achieved anything."""

    @property
    def over(self) -> bool:
        return self.game.state.tick >= self.until_tick

    @property
    def is_hurried(self) -> bool:
        return self.agenda.gold_per_tick > 0 or self.agenda.works_tonight or self.pace < _USUAL_PACE

    @property
    def farm(self) -> Site:
        return next(iter(self.sites.values()))

    @property
    def most_gold_per_unit(self) -> float:
        """The dearest food that it eats unplanned, in gold for each unit of energy."""
        agenda = self.agenda
        # A plan that is short only of time puts no price on energy, so running out is a surprise.
        thought_to_have_enough = agenda.gold_per_tick and not agenda.gold_per_unit
        if self.food_allowance == ANY_FOOD or thought_to_have_enough:
            return inf
        return agenda.gold_per_unit * self.food_allowance

    @contextmanager
    def allowing(self, food_allowance: float) -> Iterator[None]:
        """Use another food allowance within the block."""
        before, self.food_allowance = self.food_allowance, food_allowance
        yield
        self.food_allowance = before

    @contextmanager
    def following(self, agenda: Agenda) -> Iterator[None]:
        """Use another agenda within the block."""
        before, self.agenda = self.agenda, agenda
        yield
        self.agenda = before

    def room_of(self, site: Site) -> str:
        """Its level, or "" for the farm itself."""
        return "" if site is self.farm else site.level

    def reaps(self, site: Site, tile: Tile) -> bool:
        return tile in site.stands and not (site is self.farm and tile in self.left_standing)

    def places(self) -> Iterator[tuple[Site, Location]]:
        """The sites that can be entered."""
        location = self.game.world.location
        return ((it, location(name)) for name, it in self.sites.items() if name in self.open_levels)

    def start_in(self, site: Site) -> Tile:
        """Where it stands or, if it is elsewhere, would come in."""
        player = self.game.state.player
        return player.tile if player.level == site.level else site.door

    def tour(self, site: Site, tiles: Iterable[Tile]) -> Iterator[tuple[Spot, list[Tile]]]:
        """Where to stand for these tiles, stop by stop. It ends early when the day does."""
        stops = site.tour(self.game.world.location(site.level), self.start_in(site), tiles)
        return takewhile(lambda _: not self.over, stops)

    def walk(self, stand: Spot) -> Errand:
        game = self.game
        here, site = survey.position(game), self.sites.get(stand.level)
        if here != stand and site and here.level == site.level and (stand.x, stand.y) in site.lanes:
            yield c.WalkTo(stand.x, stand.y, stand.level)  # the lanes are always open
            yield from errands.answer(game)
        return survey.position(game) == stand or (yield from errands.go_near(game, stand))

    def wait_until_midnight(self) -> Errand:
        state = self.game.state
        return errands.wait_until(self.game, state.second + self.midnight_tick - state.tick)

    def do(self, command: Command, action: str | None = None) -> Errand:
        """Send a command if it is allowed, having eaten if that kind of work needs it."""
        game = self.game
        if action and (work := game.world.stats.work[action]).needs_energy:
            is_low = ceiling(game.world) <= work.energy or self._eats_ahead()
            if is_low and not self._would_waste_its_meal():
                yield from self._eat()
            if ceiling(game.world) and not energy(game.world):  # it is out of breath
                yield from errands.send(game, c.AdvanceTime(2 * MINUTE))
        if command.check(game.world):  # `game.check` would play out any wait on a fork first
            return False
        yield command
        self.done += 1
        return not game.state.scene or (yield from errands.answer(game))

    def can_work(self) -> bool:
        return not self.over and (ceiling(self.game.world) > 0 or self._meal() is not None)

    def pick_up(self) -> Errand:
        """Pick up what lies in reach, with a trip to the chests if the bag is too full for it."""
        took = yield from self.do(_PICK_UP)
        if not self.stores.free_slots():
            here = survey.position(self.game)
            if (yield from self.stores.make_room(3, self.provisions())):
                yield from self.walk(here)
                took |= yield from self.do(_PICK_UP)
        return took

    def provisions(self) -> list[str]:
        return [meal] if (meal := self._meal()) else []

    def energy_from(self, item: str) -> int:
        """What one gives, if it is a planned meal or cheap enough for one."""
        if not (restore := self.game.pack.items[item].restore):
            return 0
        meals = (it.conversion for it in self.agenda.orders if it.left)
        is_planned = any(it.kind == EATING and it.subject == item for it in meals)
        return restore if is_planned or self._cost(item) / restore <= self.most_gold_per_unit else 0

    def stock_to_spare(self) -> Counter[str]:
        """Less the food that keeps it going from one harvest to the next, within the day."""
        grown = () if grows_overnight(self.game.pack) else self.agenda.given_back()
        meals = dict.fromkeys(filter(self.energy_from, grown), self.agenda.least_in_hand)
        return self.stores.stock() - Counter(meals)

    def _cost(self, item: str) -> float:
        return max(self.agenda.prices.get(item, 0), price_paid(self.game.world, item))

    def _would_waste_its_meal(self) -> bool:
        """Where energy is dear, a meal that would overfill it waits until none is left."""
        world, left = self.game.world, ceiling(self.game.world)
        if not (left and self.agenda.gold_per_unit and (meal := self._meal())):
            return False
        return left + (world.pack.items[meal].restore or 0) > world.stats.energy_max

    def _eats_ahead(self) -> bool:
        """Whether to eat a planned meal early, since running needs energy in hand."""
        world = self.game.world
        if not self.is_hurried or ceiling(world) > world.stats.energy_max // 3:
            return False
        if self.until_tick - self.game.state.tick < _LAST_TICKS:  # sleep would waste it
            return False
        if self.agenda.can_put_off and self.agenda.has_sowing:  # that is free once none is left
            return False
        meals = (it.conversion for it in self.agenda.orders if it.left)
        return any(it.kind == EATING and carries(world, it.subject) for it in meals)

    def _eat(self) -> Errand:
        game = self.game
        if not (meal := self._meal()) and (yield from errands.send(game, _PICK_UP)):
            meal = self._meal()
        if not meal:
            return False
        if not carries(game.world, meal):
            here = survey.position(game)
            yield from self.stores.fetch({meal: stack_limit(game.pack, meal)})
            yield from self.walk(here)
        for order in self.agenda.orders:
            if order.conversion.kind == EATING and order.conversion.subject == meal:
                order.left = max(0, order.left - 1)
        return (yield from self.do(c.Eat(meal)))

    def _meal(self) -> str | None:
        """What to eat: a planned meal, or else the cheapest for its energy, if cheap enough."""
        world, agenda, stock = self.game.world, self.agenda, self.stores.stock()
        meals = (count for item, count in stock.items() if world.pack.items[item].restore)
        if agenda.keeps_a_meal and sum(meals) < 2:
            return None
        for order in agenda.orders:
            if order.left and order.conversion.kind == EATING and stock[order.conversion.subject]:
                return order.conversion.subject
        menu = [
            (self._cost(item) / restore, item)
            for item in stock
            if (restore := world.pack.items[item].restore)
        ]
        return min(menu)[1] if menu and min(menu)[0] <= self.most_gold_per_unit else None
