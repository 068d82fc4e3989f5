"""The optimizer where energy binds, against a bot that was written for this one yard."""

import pytest

from farmtale_core import commands as c
from farmtale_core.api.game import carried, energy
from farmtale_core.api.packs import Spot
from farmtale_core.farming import is_ripe, plots_in
from farmtale_sim.bots import errands
from farmtale_sim.lab import Bot, Setup, simulate
from tests.lab.generated_packs import SCENARIO, write_pack, yard
from tests.lab.test_optimizer import CARROT

DAYS, GROWING_DAYS = 12, 5
HALVED = [{"stat": "water_energy", "percent": -50}]
VALUES = (yard(6, 2, 1000, ["carrot_seed", "light_can"]) | CARROT) | {
    "crops.carrot.stages": [GROWING_DAYS],
    "items.carrot.sell_price": 90,
    "items.light_can": {
        "kind": "tool", "use": "water", "price": 100, "sell_price": 0, "modifiers": HALVED
    },
}  # fmt: skip


class Miser(Bot):
    """Buys the light can, tends the oldest crops first, and sows only once it is exhausted."""

    def play(self, game):
        def at(tile, command):
            yield from errands.go_near(game, Spot("yard", *tile), 1)
            return (yield from errands.send(game, command))

        plots = plots_in(game.world.location("yard").land)
        growing, free = [], [(x, y) for x in range(6) for y in (3, 4)]
        yield from errands.visit_shop(game)
        yield c.Buy("light_can")
        for day in range(DAYS):
            for tile in list(growing):
                if not is_ripe(game.pack, plots[tile]):
                    yield from at(tile, c.Water(*tile))
                elif (yield from at(tile, c.Hoe(*tile))):
                    yield c.PickUp()
                    growing.remove(tile)
                    free.append(tile)
            wet = []
            while day + GROWING_DAYS < DAYS and free and energy(game.world):
                if (tile := free[-1]) not in plots:
                    yield from at(tile, c.Hoe(*tile))
                if (yield from at(tile, c.Water(*tile))):
                    wet.append(free.pop())
            yield from errands.visit_shop(game)
            if count := carried(game.world, "carrot"):
                yield c.Sell("carrot", count)
            yield from [c.Buy("carrot_seed", len(wet))] if wet else []
            for tile in wet:
                yield from at(tile, c.Sow(*tile, "carrot_seed"))
            growing += wet
            yield from errands.sleep(game)


def profit(points, bot, values=()):
    pack = write_pack("tired", VALUES | {"energy.max": points})
    setup = Setup(pack, {"bot": bot, "scenario": SCENARIO, "days": DAYS} | dict(values))
    return simulate(setup, 1).metrics["profit"].mean


def test_it_reaps_on_bought_food_where_that_is_cheaper_than_eating_the_harvest():
    values = yard(6, 2, 1000, ["carrot_seed", "apple"]) | CARROT
    values |= {"energy.max": 8, "items.carrot.restore": 5, "items.apple.price": 2}
    setup = Setup(
        write_pack("hungry", values), {"bot": "optimizer", "scenario": SCENARIO, "days": 4}
    )
    run = setup.subject.run(setup.build(), 0)
    assert run.metrics["harvests"] == 12
    assert {it.item for it in run.commands if it.cmd == "eat"} == {"apple"}


@pytest.mark.parametrize("points", [5, 6])
def test_it_is_within_2_percent_of_a_bot_that_wastes_no_stroke_and_gains_by_a_better_can(points):
    free = profit(points, "optimizer")
    assert free >= 0.98 * profit(points, Miser) > 0
    assert free >= 0.98 * profit(points, "optimizer", {"bot.plots": 8})
    assert free > profit(points, "optimizer", {"bot.without": "light_can"})


def played(values, days, size=(8, 8)):
    pack = write_pack("mine", yard(*size, 1000, ["carrot_seed"]) | CARROT | values)
    setup = Setup(pack, {"bot": "optimizer", "scenario": SCENARIO, "days": days})
    return setup.subject.run(setup.build(), 0)


@pytest.mark.slow
def test_it_spreads_a_harvest_over_two_days_rather_than_eat_it():
    """Five plants that bear every third day need 20 points in three days, and there are 18."""
    values = {"energy.max": 6, "crops.carrot.regrow": 3, "items.carrot.restore": 1}
    run = played(values | {"items.carrot.price": 60}, 16)
    assert not [it for it in run.commands if it.cmd == "eat"]
    assert run.metrics["harvests"] >= 19


@pytest.mark.slow
def test_it_sows_more_than_it_can_water_and_leaves_the_rest_to_the_rain():
    """Ten points a day and five for each crop would be 40 harvests in 20 days."""
    rain = {"percent": {"spring": 50}, "weather": "rain", "otherwise": "clear"}
    run = played({"energy.max": 10, "rain": rain}, 20)
    assert sum(it.cmd == "water" for it in run.commands) < run.metrics["harvests"] > 40


@pytest.mark.slow
def test_where_hours_bind_it_sows_and_waters_through_the_night():
    """A watering takes half an hour, so the 17 hours from waking to midnight are enough for 34."""
    values = {"energy.max": 1000, "actions.water.busy_ticks": 1800, "crops.carrot.stages": [1]}
    assert played(values, 6).metrics["harvests"] > 5 * 36
