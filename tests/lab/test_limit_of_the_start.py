"""The limit counts what a level or the story gives for nothing, in cases solved by hand."""

import pytest

from farmtale_sim.lab import Setup, simulate
from tests.lab.generated_packs import SCENARIO
from tests.lab.test_limit import most, pack_of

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
