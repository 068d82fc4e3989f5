"""A farmer's arithmetic: what a crop should earn if sown today, and what belongings are worth."""

from collections import defaultdict
from typing import NamedTuple

from farmtale_core import Game, Pack
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import date_at
from farmtale_core.api.packs import Conversion, ItemKind, per_pack, systems_of, tools_for
from farmtale_core.farming import Crop, crops_of, grows_overnight
from farmtale_core.trade import price_paid

_FURTHEST_DAYS = 56
"""No farmer plans further ahead than this, unless one crop takes longer."""


class Prospect(NamedTuple):
    gold_per_day: float
    gold_per_unit: float
    """For each unit of energy."""


def days_left(game: Game, crop: Crop) -> int:
    """The midnights that a crop sown now would live through; -1 out of season."""
    calendar, now = game.pack.calendar, game.state.second
    most, days = max(_FURTHEST_DAYS, crop.stages[-1]), 0
    while crop.seasons and days <= most:
        today = date_at(calendar, now + days * DAY)
        if today.season not in crop.seasons:
            return days - 1
        days += calendar.month_days[today.month - 1] - today.day + 1
    return most


def prospects(game: Game) -> dict[str, Prospect]:
    """What each crop that can still ripen should earn, once its seed is paid for."""
    pack, found = game.pack, {}
    regrowing = conversions_of(pack, "regrow")
    for name, first in conversions_of(pack, "grow").items():
        days = days_left(game, crops_of(pack)[name])
        if not grows_overnight(pack):
            days += 1  # it grows today too
        if (spare_minutes := days * DAY // MINUTE - first.minutes) < 0:
            continue
        times = [(first, 1.0)]
        if again := regrowing.get(name):
            times.append((again, spare_minutes // again.minutes))
        goods = defaultdict[str, float](float)
        for it, count in times:
            for item, gained in net_goods(it).items():
                goods[item] += count * gained
        gold = sum(
            count * (price_paid(game.world, item) if count > 0 else pack.items[item].price)
            for item, count in goods.items()
        )
        ticks = sum(it.minutes * count for it, count in times) * MINUTE
        units = sum(it.takes.energy_units * count for it, count in times)
        found[name] = Prospect(gold * DAY / ticks, gold / max(1, units))
    return found


def conversions_of(pack: Pack, kind: str) -> dict[str, Conversion]:
    """The conversions of one kind, by their subjects."""
    return _by_kind(pack).get(kind, {})


@per_pack
def _by_kind(pack: Pack) -> dict[str, dict[str, Conversion]]:
    found: dict[str, dict[str, Conversion]] = {}
    for it in systems_of(pack).conversions(pack):
        found.setdefault(it.kind, {})[it.subject] = it
    return found


@per_pack
def home_made(pack: Pack) -> frozenset[str]:
    """What work on the land gives, without being what that work starts from."""
    on_land = [it for it in systems_of(pack).conversions(pack) if it.land and not it.follows]
    return frozenset(item for it in on_land for item in it.gives.goods.keys() - it.takes.goods)


def net_goods(conversion: Conversion) -> dict[str, float]:
    """By item, what it gives less what it takes."""
    gives, takes = conversion.gives.goods, conversion.takes.goods
    return {item: gives.get(item, 0) - takes.get(item, 0) for item in (*gives, *takes)}


def stock_worth(game: Game, everything: bool = False) -> int:
    """What a shop would pay for the food, seeds and materials carried, or for everything."""
    pack, kept = game.pack, () if everything else (ItemKind.TOOL, ItemKind.FURNITURE)
    stacks = [it for it in game.state.player.slots.values() if pack.items[it.item].kind not in kept]
    return sum(price_paid(game.world, stack.item) * stack.count for stack in stacks)


def cheapest_tool(pack: Pack, use: str) -> str | None:
    return min(tools_for(pack, use), key=lambda name: pack.items[name].price, default=None)
