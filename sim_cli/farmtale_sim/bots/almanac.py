"""A farmer's arithmetic: what a crop should earn if sown today, and what belongings are worth."""

from typing import NamedTuple

from farmtale_core import Game, Pack
from farmtale_core.farming.tables import Crop, Growth, crops_of, soil_of
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.calendar import date_at
from farmtale_core.schema.kinds import DAY, MINUTE
from farmtale_core.trade.tables import sell_price

_FURTHEST_DAYS = 56
"""No farmer plans further ahead than this, unless one crop takes longer."""


class Prospect(NamedTuple):
    gold_per_day: float
    gold_per_unit: float
    """For each unit of energy."""


def grows_overnight(pack: Pack) -> bool:
    return soil_of(pack).growth is Growth.WATERED_DAYS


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
    """For each crop that can still ripen, bought seed and all."""
    pack, found = game.pack, {}
    work, overnight = pack.actions, grows_overnight(pack)
    step = DAY if overnight else MINUTE
    wet_steps = (soil_of(pack).soaked - soil_of(pack).wet_above) // soil_of(pack).dries_per_minute
    for name, crop in crops_of(pack).items():
        left = days_left(game, crop)
        spare = (left if overnight else (left + 1) * DAY // step) - crop.stages[-1]
        if spare < 0:
            continue
        harvests = 1 + (spare // crop.regrow if crop.regrow else 0)
        steps = crop.stages[-1] + (harvests - 1) * crop.regrow
        seeds = harvests * crop.seeds_back - 1
        gold = harvests * crop.yield_ * sell_price(pack, crop.fruit)
        gold += seeds * (sell_price(pack, crop.seed) if seeds > 0 else pack.items[crop.seed].price)
        waterings = steps if overnight else -(-steps // max(1, wet_steps))
        units = work.sow.energy + waterings * work.water.energy + harvests * work.hoe.energy
        found[name] = Prospect(gold * DAY / (steps * step), gold / max(1, units))
    return found


def stock_worth(game: Game, everything: bool = False) -> int:
    """What a shop would pay for the food, seeds and materials carried, or for everything."""
    pack, kept = game.pack, () if everything else (ItemKind.TOOL, ItemKind.FURNITURE)
    stacks = [it for it in game.state.player.slots.values() if pack.items[it.item].kind not in kept]
    return sum(sell_price(pack, stack.item) * stack.count for stack in stacks)


def cheapest_tool(pack: Pack, use: str) -> str | None:
    tools = [name for name, its_use in pack.tool_uses.items() if its_use == use]
    return min(tools, key=lambda name: pack.items[name].price, default=None)
