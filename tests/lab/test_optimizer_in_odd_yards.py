"""The optimizer where a pack is unusual in one way, each solved by hand."""

import pytest

from tests.lab.generated_packs import yard
from tests.lab.test_optimizer import JAR, bought, play

pytestmark = pytest.mark.slow

BED = {"furniture": "bed_1", "x": 0, "y": 0}
GAIN = 30 - 10
"""On one carrot."""


def second_crop(seed_price, sell_price):
    return {
        "crops.wheat.stages": [3],
        "crops.wheat.yield": 1,
        "crops.wheat.seeds_back": 0,
        "items.wheat_seed.price": seed_price,
        "items.wheat.price": 2 * sell_price,
        "items.wheat.sell_price": sell_price,
        "items.wheat.restore": 0,
    }


def with_gold(gold):
    return {"scenarios.yard": yard(1, 1, gold, [])["scenarios.yard"]}


def test_it_buys_two_lesser_seeds_where_its_gold_is_not_enough_for_two_of_the_best():
    values = with_gold(18) | second_crop(seed_price=9, sell_price=26)
    run = play(values, days=4, stock=["wheat_seed"])
    assert run.metrics["profit"] == 2 * (26 - 9)


def test_it_reaps_more_than_its_bag_holds_with_no_chest():
    values = {"inventory.stack": 2, "inventory.bag": 1, "inventory.hotbar": 3}
    assert play(values, days=4, size=(6, 2)).metrics["profit"] == 12 * GAIN


def test_it_fills_a_machine_that_belongs_to_the_level():
    objects = {"levels.yard.objects": [BED, {"furniture": "jar", "x": 6, "y": 1}]}
    run = play(JAR | objects, days=7)
    assert sum(it.count for it in run.commands if it.cmd == "sell" and it.item == "pickles") >= 3


def test_it_leaves_the_watering_to_a_sprinkler_that_belongs_to_the_level():
    values = {
        "items.spout": {"kind": "furniture", "price": 10, "sell_price": 0, "waters": 3},
        "levels.yard.objects": [BED, {"furniture": "spout", "x": 3, "y": 4}],
        "energy.max": 3,
    }
    run = play(values, days=12)
    assert run.metrics["harvests"] > 12
    assert sum(it.cmd == "water" for it in run.commands) <= run.metrics["harvests"]


def test_for_a_shop_that_opens_only_by_night_it_has_its_last_harvest_in_by_then():
    values = {"shops.everything.opens": "01:00", "shops.everything.closes": "03:00"}
    run = play(values | {"energy.max": 12}, days=9, size=(6, 2))
    assert run.metrics["harvests"] == bought(run, "carrot_seed") > 12
    assert run.metrics["profit"] == run.metrics["harvests"] * GAIN


def test_recipes_that_it_has_no_use_for_cost_it_nothing():
    quick = JAR | {"recipes.pickles": JAR["recipes.pickles"] | {"minutes": 120}}
    useless = {f"items.scrap_{n}": {"kind": "material", "price": 1} for n in range(40)}
    useless |= {
        f"recipes.scrap_{n}": {"takes": {"carrot": 1}, "makes": {f"scrap_{n}": 1}}
        for n in range(40)
    }
    few, many = (play(it, days=4, stock=["jar"]) for it in (quick, quick | useless))
    assert many.metrics["profit"] == few.metrics["profit"] == 6 * (100 - 10) - 50


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        (
            {"soil.growth": "wet_minutes", "crops.carrot.stages": [600], "energy.max": 8},
            "it has too little energy to tend all its plots",
        ),
        ({"crops.carrot.stages": [9]}, "no seed that it can get would pay in time"),
    ],
)
def test_when_it_grows_nothing_it_says_why(values, reason):
    run = play(values, days=3)
    assert run.metrics["harvests"] == 0
    assert run.detail.setbacks == {reason: [1, 2, 3]}
