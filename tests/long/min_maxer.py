"""A bot that knows spring in `seasons` by heart, and puts every coin back into the ground."""

from farmtale_core import commands as c
from farmtale_core.api.data import DAY, POINT
from farmtale_core.api.game import carried, energy
from farmtale_core.api.packs import Spot
from farmtale_core.farming import is_ripe, is_tillable, is_wet, plots_in
from farmtale_sim.bots import errands
from farmtale_sim.lab import Bot

FREE_PLOTS, GOLD_TO_WATER = 40, 4
"""What a night's rest waters, and what is put by for the apples of each plot beyond."""


class MinMaxer(Bot):
    """Carrots while gold is short, and then cabbages. It sows last, when that costs no energy."""

    def play(self, game):
        world, player, items = game.world, game.state.player, game.pack.items
        farm, (x, y), made = world.here, player.tile, plots_in(world.here.land)
        near = [(x + dx, y + dy) for dx in range(-20, 21) for dy in range(-20, 21)]
        field = [it for it in near if farm.layout.holds(*it) and is_tillable(farm, *it)]
        field.sort(key=lambda it: max(abs(it[0] - x), abs(it[1] - y)))

        def work(tiles, command, *more):
            for at in sorted(tiles, key=lambda it: (it[1] // 3, it[0] * (-1) ** (it[1] // 3))):
                yield from errands.go_near(game, Spot(farm.name, *at), 1)
                for food in ("apple", "cabbage") if command is not c.Sow else ():
                    yield from () if energy(world) else errands.send(game, c.Eat(food))
                yield from errands.send(game, command(*at, *more))
                yield from errands.send(game, c.PickUp())

        def trade(command, item, count):
            yield from errands.send(game, command(item, count)) if count > 0 else ()

        for day, left in enumerate(range((self.end_tick - game.state.tick) // DAY, -1, -1)):
            yield from work([at for at, it in made.items() if is_ripe(game.pack, it)], c.Hoe)
            yield from errands.visit_shop(game)
            for item in ("axe", "carrot", "cabbage"):
                yield from trade(c.Sell, item, carried(world, item))
            seed = "carrot_seed" if day < 2 else "cabbage_seed"
            growing, price = [at for at, it in made.items() if it.crop], items[seed].price
            purse = player.money + GOLD_TO_WATER * (FREE_PLOTS - len(growing))
            count = min(player.money // price, purse // (price + 2 * GOLD_TO_WATER))
            new = [it for it in field if it not in growing][: max(0, count) * (left >= 6)]
            unmade = [it for it in new if it not in made]
            dry = [it for it in growing + new if it in unmade or not is_wet(world, made[it])]
            short = (len(unmade) + len(dry) * bool(left)) * POINT - energy(world)
            apples = -(-short // items["apple"].restore) - carried(world, "apple")
            yield from trade(c.Buy, "apple", min(apples, player.money // items["apple"].price))
            yield from trade(c.Buy, seed, min(len(new), player.money // price))
            yield from work(unmade, c.Hoe)
            yield from work(
                [it for it in dry if it in made and not is_wet(world, made[it])], c.Water
            )
            yield from work(new, c.Sow, seed)
            yield from errands.sleep(game)
