"""The limit counts what a level or the story gives for nothing, in cases solved by hand."""

import pytest

from farmtale_sim.lab import Setup, limit, simulate
from tests.lab.generated_packs import SCENARIO, write_pack, yard
from tests.lab.test_limit import CARROT, most, pack_of

pytestmark = pytest.mark.slow

OWN = {"kind": "furniture", "price": 9999, "sell_price": 0}


def standing(item, x, y):
    bed = {"furniture": "bed_1", "x": 0, "y": 0}
    return {"levels.yard.objects": [bed, {"furniture": item, "x": x, "y": y}]}


def optimizer_s_profit(days, *given, **named):
    values = {"bot": "optimizer", "scenario": SCENARIO, "days": days}
    return simulate(Setup(pack_of(*given, **named), values), 1).metrics["profit"].mean


def test_a_level_s_own_fruit_tree_bears():
    values = standing("sapling", 6, 2) | {
        "items.sapling": OWN,
        "items.cherry": {"kind": "material", "price": 200, "sell_price": 100},
        "fruit_trees.cherry": {"sapling": "sapling", "fruit": "cherry", "days": 2},
        "items.carrot.sell_price": 0,
    }
    assert 0 < optimizer_s_profit(10, values) <= most(10, values).profit <= 10 * 100


def test_a_level_s_own_sprinkler_spares_watering():
    """Six points till six plots, and leave none for the can."""
    values = standing("spout", 1, 2) | {"items.spout": OWN | {"waters": 2}, "energy.max": 6}
    assert most(4, values).profit == 6 * 20
    assert most(4, {"energy.max": 6}).profit < 6 * 20


PRIZE = {"chains.prize": {"when": [{"collected": "carrot"}], "steps": [{"give_gold": 100}]}}


def test_a_present_counts_as_collected_before_any_harvest():
    present = {"chains.present": {"when": [{"time": "08:00"}], "steps": [{"give": "carrot"}]}}
    assert most(3, PRIZE | present).profit == 30 + 100


def test_without_a_present_the_prize_waits_for_the_harvest():
    assert most(3, PRIZE).profit == 0


HIVES = {
    "items.hive": OWN,
    "items.honey": {"kind": "material", "price": 60, "sell_price": 30},
    "recipes.honey": {"at": "hive", "makes": {"honey": 1}, "minutes": 1440},
    "items.carrot.sell_price": 0,
}
"""In four days a hive gives three jars, which sell for 30 each."""
HIVE = {"give": "hive"}


def at_once(*steps, repeat="never"):
    """A chain that runs as the game begins."""
    return {"chains.welcome": {"when": [{"time": "07:00"}], "steps": list(steps), "repeat": repeat}}


@pytest.mark.parametrize(
    ("story", "hives"),
    [
        (at_once(HIVE | {"count": 3}), 3),
        (at_once(HIVE, {"wait_ticks": 60}, HIVE), 2),
        (at_once({"play": "hello"}) | {"dialogues.hello.steps": [HIVE]}, 1),
        (at_once({"spawn_item": "hive", "at": {"level": "yard", "x": 6, "y": 2}}), 1),
        (at_once({"spawn_furniture": "hive", "at": {"level": "yard", "x": 6, "y": 2}}), 1),
    ],
    ids=["given", "one given later", "in a dialogue", "on the ground", "built"],
)
def test_what_is_given_as_the_game_begins_counts_once(story, hives):
    assert most(4, HIVES | story).profit == hives * 3 * 30


def test_the_reward_of_a_task_that_is_finished_as_the_game_begins_counts_once():
    task = {"tasks.arrive": {"reward": [{"item": "hive"}], "finishes_at_once": True}}
    assert most(4, HIVES | task | at_once({"add_task": "arrive"})).profit == 3 * 30


def test_gold_that_is_given_as_the_game_begins_is_starting_gold():
    """It buys two whole seeds, and is no profit itself."""
    given = at_once({"give_gold": 25})
    assert most(4, given, money=0).profit == optimizer_s_profit(4, given, money=0) == 2 * 20


def test_a_daily_gift_that_came_as_the_game_began_still_counts_for_each_day():
    wage = at_once({"give_gold": 100}, repeat="daily")
    assert most(3, wage).profit == 3 * 100
    assert optimizer_s_profit(3, wage) == 2 * 100  # the fourth morning is after the run


@pytest.mark.parametrize("days", [4, 10, 300])
def test_a_player_who_cannot_pay_for_one_seed_never_earns(days):
    assert most(days, money=9).profit == 0


def test_a_quick_crop_that_is_too_dear_does_not_let_a_slow_one_be_bought_in_parts():
    """15 gold buys one carrot seed, and nothing is earned before it is ripe."""
    quick = {"crops.tomato.stages": [1], "items.tomato_seed.price": 1000}
    assert most(4, quick, money=15, stock=["tomato_seed"]).profit == 20


def test_no_part_of_a_machine_is_bought_by_a_player_who_can_never_pay_for_one():
    hive = {"items.hive": OWN | {"price": 20}}
    assert most(4, HIVES | hive, money=19, stock=["hive"]).profit == 0
    assert most(2, HIVES | hive, money=20, stock=["hive"]).profit == 30 - 20


def test_starting_goods_are_sold_to_pay_for_a_seed():
    base = yard(3, 2, 0, ["carrot_seed"]) | CARROT
    base["scenarios.yard"]["items"].append({"item": "carrot"})
    assert limit(Setup(write_pack("bag", base)), SCENARIO, 4).profit == 30 + 3 * 20


def test_a_hoe_that_is_sold_on_the_last_day_pays_for_no_part_of_a_seed():
    assert most(10, {"items.hoe.price": 100, "items.hoe.sell_price": 50}, money=9).profit == 50


def test_a_level_s_own_machine_earns_a_poor_player_their_first_seed():
    """The second day's honey buys three seeds, which are ripe on the fifth."""
    values = HIVES | standing("hive", 6, 2) | {"items.carrot.sell_price": 30}
    assert most(5, values, money=0).profit == 4 * 30 + 3 * 20


def test_where_no_seed_can_be_had_the_hoe_is_sold_at_once_to_pay_for_a_machine():
    base = yard(3, 2, 0, ["hive"]) | HIVES | {"items.hive": OWN | {"price": 20}}
    base |= {"items.hoe.price": 40, "items.hoe.sell_price": 20}
    assert limit(Setup(write_pack("bees", base)), SCENARIO, 2).profit == 20 - 20 + 30
