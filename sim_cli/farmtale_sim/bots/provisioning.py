"""Getting hold of items from nothing, the slow and certain way: gather, chop, sell and sleep."""

from collections.abc import Mapping

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.game import carried, own_slots, totals
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands, market, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.valuation import conversions_of

MOST_DAYS = 200


def obtain(game: Game, needs: Mapping[str, int]) -> Errand:
    """Come to carry all of these, over as many days as it takes."""
    needs = market.as_items(game, needs)

    def missing() -> dict[str, int]:
        short = {item: count - carried(game.world, item) for item, count in needs.items()}
        return {item: count for item, count in short.items() if count > 0}

    yield from errands.send(game, c.Close())
    for day in range(MOST_DAYS):
        if day:
            yield from _gather(game, needs)
        yield from _make_room(game, needs)
        for item, count in sorted(missing().items(), key=lambda entry: entry[1]):
            if not (yield from _chop_for(game, item, needs[item])):
                yield from _buy(game, item, min(count, missing().get(item, 0)), needs)
        if not missing():
            return True
        if day and not (yield from errands.sleep(game)):
            yield from errands.send(game, c.AdvanceTime(days=1))
    return False


def _spare(game: Game, needs: Mapping[str, int]) -> dict[str, int]:
    held = totals(game.state.player.slots)
    return {item: n - needs.get(item, 0) for item, n in held.items() if n > needs.get(item, 0)}


def _make_room(game: Game, needs: Mapping[str, int]) -> Errand:
    """Sell the bulkiest spare things, or drop them with no shop to go to, until slots are free."""
    for item, count in sorted(_spare(game, needs).items(), key=lambda entry: -entry[1]):
        if len(game.state.player.slots) + len(needs) < len(own_slots(game.world)):
            break
        at_shop = yield from errands.visit_shop(game)
        yield from errands.send(game, (c.Sell if at_shop else c.Drop)(item, count))
    return True


def _gather(game: Game, needs: Mapping[str, int]) -> Errand:
    for spot in survey.lying(game):
        still_there = (spot.x, spot.y) in game.world.location(spot.level).land.ground
        if still_there and (yield from errands.go_near(game, spot, game.pack.reach["pick_up"])):
            yield from errands.send(game, c.PickUp())
    return True


def _buy(game: Game, item: str, count: int, needs: Mapping[str, int]) -> Errand:
    """Buy them all, selling spare things for the gold, or buy none."""
    cost, spare = game.pack.items[item].price * count, _spare(game, needs)
    worth = sum(price_paid(game.world, name) * n for name, n in spare.items())
    if not count or game.state.player.money + worth < cost:
        return False
    if not (yield from errands.visit_shop(game, item)):
        return False
    for name in sorted(spare, key=lambda name: name in game.pack.tool_uses):
        if game.state.player.money < cost:
            yield from errands.send(game, c.Sell(name, spare[name]))
    return (yield from errands.send(game, c.Buy(item, count)))


def _chop_for(game: Game, item: str, count: int) -> Errand:
    """Fell what drops the item while energy lasts. False if there is nothing to fell."""
    felled = False
    for level in survey.open_levels(game):
        for spot, name in survey.trees(game, level):
            felling = conversions_of(game.pack, "chop").get(name)
            if not (felling and item in felling.gives.goods and survey.has_tools(game, felling)):
                continue
            if not (yield from errands.go_near(game, spot, game.world.stats.work["chop"].reach)):
                continue
            while (yield from errands.send(game, c.Chop(spot.x, spot.y))):
                felled = True
            yield from errands.send(game, c.PickUp())
            if carried(game.world, item) >= count or game.world.here.thing_at(spot.x, spot.y):
                return felled
    return felled
