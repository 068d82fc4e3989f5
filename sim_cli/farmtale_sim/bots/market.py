"""A trip to the shops, and what the open tasks ask a player to get."""

from collections.abc import Collection, Mapping

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, TaskState
from farmtale_core.api.game import Goods, carried, room_for, totals
from farmtale_core.api.packs import Carrying, Collected, ItemKind, Spot
from farmtale_core.api.story import read
from farmtale_core.shipping import Crate
from farmtale_core.trade import price_asked, stock
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.valuation import home_made


def asked_for(game: Game) -> tuple[dict[str, int], dict[str, int]]:
    """For the open tasks: how many more of each item to get, and how many to hold on to."""
    story, more, hold = game.state.story, dict[str, int](), dict[str, int]()
    for name, state in sorted(story.tasks.items()):
        if state is not TaskState.OPEN:
            continue
        task = game.pack.tasks[name]
        hold |= task.needs
        for condition in task.when:
            if isinstance(condition, Carrying):
                hold[condition.carrying] = condition.count
            elif isinstance(condition, Collected):
                have = read(condition, game.world).value
                assert isinstance(have, int)
                more[condition.collected] = condition.count - have
    more, hold = as_items(game, more), as_items(game, hold)
    more |= {item: count - carried(game.world, item) for item, count in hold.items()}
    return {item: count for item, count in more.items() if count > 0}, hold


def as_items(game: Game, needs: Mapping[str, int]) -> dict[str, int]:
    """These needs, with each `#tag` turned into what is carried and then its cheapest item."""
    pack, found = game.pack, {item: n for item, n in needs.items() if item in game.pack.items}
    for tag in sorted(needs.keys() - found.keys()):
        lacking, items = needs[tag], pack.items_matching[tag]
        for item in items:
            if (spare := min(lacking, carried(game.world, item) - found.get(item, 0))) > 0:
                found[item], lacking = found.get(item, 0) + spare, lacking - spare
        if lacking > 0:
            to_be_had = on_sale(game, game.state.second // DAY * DAY) | home_made(pack)
            item = min(items, key=lambda it: (it not in to_be_had, pack.items[it].price))
            found[item] = found.get(item, 0) + lacking
    return found


def on_sale(game: Game, start: int | None = None) -> set[str]:
    """The items that can be bought in the rest of the day: from now, or from another second."""
    shops = survey.shops_today(game, start=start)
    return {item for shop, _ in shops for item in stock(game.world, shop)}


def ship(game: Game, level: str, goods: Mapping[str, int]) -> Errand:
    """Leave these in a level's shipping crate. False if it has none."""
    for x, y in game.world.location(level).things(Crate):
        if goods and (
            yield from errands.go_near(game, Spot(level, x, y), game.pack.reach["chest"])
        ):
            for item, count in goods.items():
                yield from errands.send(game, c.Store(x, y, item, count))
        return True
    return False


def spare_goods(game: Game, keep: Mapping[str, int]) -> dict[str, int]:
    """What is carried beyond `keep`. Tools and furniture are never for sale."""
    items, kept = game.pack.items, (ItemKind.TOOL, ItemKind.FURNITURE)
    held = totals(game.state.player.slots)
    spare = {i: n - keep.get(i, 0) for i, n in held.items() if items[i].kind not in kept}
    return {item: count for item, count in spare.items() if count > 0}


def unpack(game: Game, kept: Collection[str] = ()) -> Errand:
    """Leave furniture where the player stands, before it crowds the harvest out of the bag."""
    hold = asked_for(game)[1]
    for item, count in totals(game.state.player.slots).items():
        if game.pack.items[item].kind is ItemKind.FURNITURE and item not in (*hold, *kept):
            yield from errands.send(game, c.Drop(item, count))
    return True


def trip(game: Game, sell: Mapping[str, int], buy: Mapping[str, int]) -> Errand:
    """Sell at the first shop, then buy as much of the list as gold allows, in its order."""
    world = game.world
    if not (yield from errands.visit_shop(game, next(iter(buy), None))):
        return False
    for item, count in sell.items():
        yield from errands.send(game, c.Sell(item, count))
    for item, count in buy.items():
        price = price_asked(game.pack, world.stats, item)
        count = min(
            count, room_for(world, Goods(item)), world.player.money // price if price else count
        )
        if count > 0 and not (yield from errands.send(game, c.Buy(item, count))):
            if (yield from errands.visit_shop(game, item)):
                yield from errands.send(game, c.Buy(item, count))
    return True
