"""A bot that knows one machine by heart, puts every coin into more of them, and never sleeps."""

from farmtale_core import commands as c
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import carried
from farmtale_core.crafting import recipes_of
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands
from farmtale_sim.lab import Bot

COUNTER, GAP_MINUTES = (11, 12), 15


class Keeper(Bot):
    """It buys a vat while that can still repay, and walks round them every quarter of an hour."""

    def play(self, game):
        world, player, items = game.world, game.state.player, game.pack.items
        recipe, vats = recipes_of(game.pack)["cheese"], []
        milk, seconds = recipe.takes.get("milk", 0), recipe.minutes * MINUTE
        filling = milk * items["milk"].price
        gain = price_paid(world, "cheese") - filling
        rows = (y for y in range(32) if y % 3 != 1)
        free = [(x, y) for y in rows for x in range(32) if not 9 <= x <= 13]
        free.sort(key=lambda it: abs(it[0] - COUNTER[0]) + abs(it[1] - COUNTER[1]))

        def at(x, y, command):
            if game.check(command):
                yield c.WalkTo(x, y + 1 if y % 3 == 0 else y - 1)
            yield from errands.send(game, command)

        def trade(command, item, count):
            yield from errands.send(game, command(item, count)) if count > 0 else ()

        def where(is_so):
            return sorted((it for it in vats if is_so(world.here.thing_at(*it))), key=_by_lane)

        while True:
            batches = (self.end_tick - game.state.tick - DAY // 24) // seconds
            for x, y in where(lambda it: it.is_ready):
                yield from at(x, y, c.Empty(x, y))
            yield c.WalkTo(*COUNTER)
            yield from trade(c.Sell, "cheese", carried(world, "cheese"))
            spare = player.money - filling * len(where(lambda it: not it.batch))
            if batches * gain > items["vat"].price:
                yield from trade(
                    c.Buy, "vat", min(spare // (items["vat"].price + filling), len(free))
                )
            for _ in range(carried(world, "vat")):
                vats.append(free.pop(0))
                yield from at(*vats[-1], c.Build(*vats[-1], "vat"))
            if batches > 0 and (idle := where(lambda it: not it.batch)):
                yield c.WalkTo(*COUNTER)
                yield from trade(c.Buy, "milk", milk * min(len(idle), player.money // filling))
                for x, y in idle[: carried(world, "milk") // milk]:
                    yield from at(x, y, c.Fill(x, y, "milk"))
            yield c.AdvanceTime(minutes=GAP_MINUTES)


def _by_lane(tile):
    lane = tile[1] // 3
    return lane, tile[0] * (-1) ** lane
