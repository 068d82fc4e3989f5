"""Profit, livelihoods, hours, firsts and wants, for bots whose every step is known."""

import pytest

from farmtale_sim.lab import Setup, simulate
from tests.lab.generated_packs import SCENARIO, write_pack, yard

VALUES = yard(3, 2, 100, ["carrot_seed", "ore", "kiln", "fence"]) | {
    "crops.carrot.stages": [1],
    "items.ore": {"kind": "material", "price": 7},
    "items.bar": {"kind": "material", "price": 50, "sell_price": 20},
    "items.kiln": {"kind": "furniture", "price": 60},
    "items.fence.price": 10,
    "recipes.bar": {"at": "kiln", "takes": {"ore": 1}, "makes": {"bar": 1}, "minutes": 60},
}


@pytest.fixture
def played(own_bot):
    def play(body, days=1, values=()):
        given = {"bot": own_bot(body), "scenario": SCENARIO, "days": days}
        result = simulate(Setup(write_pack("mine", VALUES | dict(values)), given), 1)
        return result, {name: it.mean for name, it in result.metrics.items()}

    return play


def test_ore_and_machines_cost_profit_and_a_fence_only_if_it_is_sold_again(played):
    result, means = played("""
        yield from (c.Buy("kiln"), c.Buy("ore"), c.Buy("fence", 3), c.Sell("fence"))
        yield from (c.Build(2, 2, "kiln"), c.Fill(2, 2, "ore"), c.AdvanceTime(hours=2))
        yield from (c.Empty(2, 2), c.Sell("bar"))
    """)
    assert (result.flows("gold")["buy kiln"], result.flows("gold")["buy furniture"]) == (-60, -30)
    assert means["profit"] == 20 - 60 - 7 + (8 - 10)
    assert (means["income.made"], means["income.other"], means["income.crops"]) == (20, 8, 0)


def test_shipping_counts_as_selling(played):
    crate = {"furniture": "chest", "x": 2, "y": 1}
    values = {
        "shipping": {"crate": "chest", "pays_at": "06:00"},
        "levels.yard.objects": [*VALUES["levels.yard.objects"], crate],
    }
    result, means = played('yield from (c.Buy("ore", 2), c.Store(2, 1, "ore", 2))', 2, values)
    assert result.flows("gold") == {"sell ore": 2 * 5, "buy ore": -2 * 7}
    assert means["profit"] == 2 * (5 - 7)


def test_the_hours_and_the_firsts_of_one_carrot(played):
    result, means = played(
        """
        yield from (c.Buy("carrot_seed"), c.Hoe(2, 3), c.Sow(2, 3, "carrot_seed"), c.Water(2, 3))
        yield from (c.WalkTo(1, 1), c.Sleep(), c.Hoe(2, 3))
        """,
        days=6,
    )
    ticks = {name: round(hours * 3600 * 6) for name, hours in result.flows("hours").items()}
    assert (ticks["hoe"], ticks["sow"], ticks["water"]) == (2 * 36, 18, 48)
    assert ticks["sleep"] + ticks["walk"] == 24 * 3600 - 36 - 18 - 48
    assert sum(ticks.values()) == (6 * 24 - 7) * 3600
    assert (result.first_days(), means["longest_without_first"]) == ({"crop carrot": 2}, 4)


@pytest.mark.parametrize(("price", "day"), [(100, 1), (101, None)])
def test_gold_runs_out_of_uses_once_it_would_buy_all_that_is_lacking(played, price, day):
    """The player has 100 gold, and lacks a kiln. Nobody sells an axe, so that does not count."""
    result, means = played(
        "yield c.Sleep()", values={"items.kiln": VALUES["items.kiln"] | {"price": price}}
    )
    assert (set(result.lacks), means["gold_runs_out_of_uses"]) == ({"kiln"}, day)


@pytest.mark.parametrize(("price", "day"), [(40, 1), (41, None)])
def test_gold_keeps_a_use_while_a_task_asks_for_something_to_be_bought(played, price, day):
    """The player has 100 gold, and a kiln costs 60."""
    values = {"items.fence.price": price, "tasks.fence": {"when": [{"collected": "fence"}]}}
    assert played("yield c.Sleep()", values=values)[1]["gold_runs_out_of_uses"] == day


def test_what_the_story_leaves_on_the_ground_is_gathered(played):
    start = VALUES["scenarios.yard"] | {"items": [{"item": "apple", "count": 3}]}
    values = {"scenarios.yard": start, "items.apple.sell_price": 2}
    means = played('yield c.Sell("apple", 3)', values=values)[1]
    assert (means["income.gathering"], means["income.other"]) == (3 * 2, 0)
