"""The optimizer where a pack is unusual in one way, each solved by hand."""

import pytest

from farmtale_sim.lab import Setup
from tests.lab.generated_packs import SCENARIO, WEEKDAYS, generate, write_pack, yard
from tests.lab.test_limit import most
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


def test_with_no_can_it_fills_the_reach_of_a_wide_sprinkler_as_the_limit_does():
    """Twelve plots lie round it. Each is first watered a night after it is sown."""
    spout = {"kind": "furniture", "price": 10, "sell_price": 0, "waters": 1}
    values = {
        "items.spout": spout | {"width": 2, "height": 2},
        "levels.yard.objects": [BED, {"furniture": "spout", "x": 1, "y": 4}],
        "scenarios.yard": with_gold(1000)["scenarios.yard"] | {"items": [{"item": "hoe"}]},
    }
    assert play(values, days=5, size=(4, 4)).metrics["profit"] == 12 * GAIN
    assert 12 * GAIN <= most(5, values, size=(4, 4)).profit <= 16 * GAIN


def test_it_does_not_feed_a_trough_from_itself():
    """The yard's one chest is both its store and the hens' trough."""
    pack = generate("hens", 909, "machines", "animals", "hours", "story", "minutes")
    setup = Setup(pack, {"bot": "optimizer", "scenario": SCENARIO, "days": 3})
    run = setup.subject.run(setup.build(), 0)
    assert run.error is None
    assert sum(it.cmd == "fetch" and it.item == "hay" for it in run.commands) < 20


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


def open_on(*days):
    return {
        "calendar.weekdays": WEEKDAYS,
        "shops.everything.closed_on": [it for n, it in enumerate(WEEKDAYS) if n not in days],
    }


def test_it_ships_its_last_harvest_if_the_shop_is_shut_that_day():
    crate = {
        "shipping": {"crate": "chest", "pays_at": "06:00"},
        "levels.yard.objects": [BED, {"furniture": "chest", "x": 6, "y": 0}],
    }
    assert play(crate | open_on(0), days=4).metrics["profit"] == 6 * GAIN


def test_at_a_weekly_market_it_buys_seed_for_the_whole_week():
    """Three weeks hold seven crops of three days, if no plot waits for the market."""
    assert play(open_on(0), days=22).metrics["profit"] == 7 * 6 * GAIN


def test_it_tills_no_more_than_it_will_sow():
    run = play(with_gold(30) | open_on(0) | {"energy.max": 8}, days=8, size=(8, 8))
    assert run.metrics["harvests"] == 3
    assert sum(it.cmd == "hoe" for it in run.commands) <= 3 + 3


def test_it_fits_its_lanes_to_a_small_plot_of_trellises():
    """Two rows with paving above and below need no lane of their own, but for a crossing."""
    run = play({"crops.carrot.trellis": True}, days=4, size=(7, 2))
    assert run.metrics["harvests"] >= 12


def test_it_raises_the_gold_for_a_machine_that_it_must_get_by_farming():
    dear = JAR | {"items.jar": JAR["items.jar"] | {"price": 100}}
    run = play(dear | with_gold(60), days=5, stock=["jar"], must="jar")
    assert (run.metrics["harvests"], bought(run, "jar")) == (6, 1)


@pytest.mark.parametrize(
    "values",
    [
        {"crops.carrot.stages": [9]},
        {"soil.growth": "wet_minutes", "crops.carrot.stages": [600], "energy.max": 2},
    ],
)
def test_when_it_grows_nothing_it_says_why(values):
    run = play(values, days=3)
    assert run.metrics["harvests"] == 0
    assert run.detail.setbacks == {"no seed that it can get would pay in time": [1, 2, 3]}


def test_where_gold_buys_few_seeds_it_plays_perfectly_and_still_falls_short_of_the_limit():
    """Ten gold buys a seed, and the harvests then buy one, two and four. The limit buys parts."""
    values = with_gold(10) | {"items.carrot.sell_price": 19}
    assert play(values, days=13, size=(8, 8)).metrics["profit"] == (1 + 1 + 2 + 4) * 9
    assert most(13, values, size=(8, 8)).profit == pytest.approx(10 * 1.9**4 - 10, abs=0.01)


def test_in_a_pack_without_crops_it_does_not_blame_the_seeds():
    bed = {"items.cot": {"kind": "furniture", "price": 1, "bed": True}}
    placed = {'add."levels.farm.objects"': [{"furniture": "cot", "x": 9, "y": 11}]}
    setup = Setup(
        write_pack("bare", {"extend": "blank"} | bed | placed), {"bot": "optimizer", "days": 2}
    )
    assert setup.subject.run(setup.build(), 0).detail.setbacks == {
        "the pack has no crops to grow": [1, 2]
    }
