"""Sharing out energy among crops that grow by the minute, so that it is not spread too thin.

Each crop's needs are set aside in turn: food first, and then the nearest to harvest. A later crop
is watered only with what the earlier ones can spare. So there is always energy to bring one in.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import Location, World, carries_tool, ceiling
from farmtale_core.farming import (
    Plot,
    area_size,
    crops_of,
    is_ripe,
    moisture_and_growth,
    plots_in,
    ripe_at,
    soil_of,
    steps_to_a_watering,
    waterings_left,
    wet_steps,
)
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder


class Rations(NamedTuple):
    tended: set[Tile]
    """The crops that may be watered or reaped."""
    sown: list[WorkOrder]
    """Those of the sowings that there is energy for."""
    spare_units: float
    awaits_food: bool
    """Some of these will give the energy to go on."""


def rations_for(hand: Farmhand, place: Location, sowings: Sequence[WorkOrder] = ()) -> Rations:
    """`sowings` has an order for each crop that could be sown now, the most wanted first."""
    made, later = plots_in(place.land), plots.put_off(hand, place)
    budget, needs = _Budget(hand, made.values()), _needs(hand, place)
    today = {tile: need for tile, need in needs.items() if tile not in later}
    food = {tile: need for tile, need in today.items() if need.food_units}
    meals = list(takewhile(lambda it: _food_from(hand, it.conversion.subject), sowings))

    tended, sown = budget.tend(food), budget.sow(meals)
    awaits_food = bool(tended or sown)
    budget.spare = min(budget.spare, budget.in_hand)  # or the others would eat each harvest up
    tended |= budget.tend({tile: need for tile, need in today.items() if tile not in food})
    sown += budget.sow(sowings[len(meals) :])

    # What was put off is not worth a meal, but gets what sleep would waste.
    spare, budget.spare = budget.spare, budget.spare - budget.food
    tended |= budget.tend({tile: need for tile, need in needs.items() if tile in later})
    return Rations(tended, sown, spare, awaits_food)


def wet_minutes(world: World, plot: Plot) -> int:
    """For how long its soil will still make a crop grow."""
    return wet_steps(soil_of(world.pack), moisture_and_growth(world, plot)[0])


class _Need(NamedTuple):
    """What a crop still takes, and what it gives to eat."""

    waterings: int
    minutes: float
    food_units: int
    wet_minutes: int = 0
    first: tuple[str, ...] = ()
    """The strokes that come before it can be watered."""


def _needs(hand: Farmhand, place: Location) -> dict[Tile, _Need]:
    """Of the crops that it counts on, the nearest to harvest first."""
    world, site, given_up = hand.game.world, hand.sites[place.name], plots.given_up(hand, place)
    found, has_a_can = dict[Tile, _Need](), carries_tool(world, "water")
    for tile, plot in plots_in(place.land).items():
        stays = is_ripe(world.pack, plot) and not hand.reaps(site, tile)
        if plot.crop and tile in site.stands and tile not in given_up and not stays:
            waterings = waterings_left(world, plot)
            minutes = (ripe_at(world, plot) - world.state.second) / MINUTE
            food, wet = _food_from(hand, plot.crop), wet_minutes(world, plot)
            if wet or not waterings or has_a_can:
                found[tile] = _Need(waterings, minutes, food, wet)
    return dict(sorted(found.items(), key=lambda it: (it[1], it[0])))


def _food_from(hand: Farmhand, name: str) -> int:
    crop = crops_of(hand.game.pack)[name]
    return crop.yield_ * hand.energy_from(crop.fruit)


class _Budget:
    """Energy, in units, as one crop after another is taken on.

    Say there are 10, and a crop takes 4 and gives 6 to eat. That leaves 6 `in_hand`, and 12 at the
    end. A second such crop leaves 2 in hand, but 5 are `spare`: the first's 6, less one watering.
    """

    def __init__(self, hand: Farmhand, made: Iterable[Plot]) -> None:
        self._hand, world, stock = hand, hand.game.world, hand.stores.stock()
        self.food = sum(hand.energy_from(item) * count for item, count in stock.items())
        self.in_hand: float = ceiling(world) + self.food
        """What the crops so far would leave, if they gave nothing to eat."""
        self._at_the_end: float = self.in_hand
        """What they leave, with the food that they give."""
        self.spare: float = self.in_hand
        """The least that is left on the way there."""
        self._ticks: float = (hand.until_tick if hand.days_left < 1 else hand.bed_tick) - world.tick
        self._minutes_left = self._ticks / MINUTE
        areas = {it: area_size(world.stats, it) for it in ("hoe", "sow", "water")}
        self._units_each = {it: world.stats.work[it].energy / n for it, n in areas.items()}
        self._ticks_each = {it: world.stats.work[it].busy_ticks / n for it, n in areas.items()}
        self._whole_stroke, self._has_any = world.stats.work["water"].energy, False
        """A wide can does no less for one crop than for many, so the first bears all of that, and
        so does any that is watered now."""
        self._bare = sum(plots.is_free_after_the_round(world.pack, it) for it in made)

    def tend(self, needs: Mapping[Tile, _Need]) -> set[Tile]:
        return {tile for tile, need in needs.items() if self._take_on(need)}

    def sow(self, sowings: Iterable[WorkOrder]) -> list[WorkOrder]:
        hand, found = self._hand, list[WorkOrder]()
        for order in sowings:
            it, first = order.conversion, ("sow",) if self._bare > 0 else ("hoe", "sow")
            waterings = ceil(it.minutes / steps_to_a_watering(soil_of(hand.game.pack)))
            # It counts as wet for now: watering it is another stop, which is rationed afresh.
            food = _food_from(hand, it.subject)
            if self._take_on(_Need(waterings, it.minutes, food, wet_minutes=1, first=first)):
                found.append(order)
                self._bare -= 1
        return found

    def _take_on(self, need: _Need) -> bool:
        """Set aside what it needs today, if what is due now can be spared. On the last day, only
        if it can be brought in. A last stroke takes only what is left, so that is not asked for."""
        each = self._units_each
        first = sum(map(each.__getitem__, need.first))
        is_ripe_today = need.minutes < self._minutes_left
        waterings = need.waterings if is_ripe_today else self._waterings_today(need)
        units = first + waterings * (each["water"] if self._has_any else self._whole_stroke)
        if self.spare <= first:
            return False
        if self._hand.days_left < 1:
            ticks = sum(map(self._ticks_each.__getitem__, (*need.first, "hoe")))
            ticks += waterings * self._ticks_each["water"]
            if not is_ripe_today or ticks >= self._ticks or units >= self._at_the_end:
                return False
            self._ticks -= ticks
        now = first + (self._whole_stroke if waterings and not need.wet_minutes else 0)
        now += 0 if need.minutes else each["hoe"]
        units += each["hoe"] if is_ripe_today else 0
        self.spare = min(self.spare - now, self._at_the_end - units)
        self.in_hand, self._has_any = self.in_hand - units, self._has_any or waterings > 0
        self._at_the_end += (need.food_units if is_ripe_today else 0) - units
        return True

    def _waterings_today(self, need: _Need) -> int:
        lasts = steps_to_a_watering(soil_of(self._hand.game.pack))
        return min(need.waterings, max(0, ceil((self._minutes_left - need.wet_minutes) / lasts)))
