"""The limit, in cases small enough to solve by hand. Each yard has 6 plots unless it says so."""

import csv
from pathlib import Path

import pytest

from farmtale_core import BadInput
from farmtale_sim.lab import Setup, limit, simulate
from farmtale_sim.lab.limits.economy import Economy
from farmtale_sim.lab.limits.solver import Solver
from tests.lab.generated_packs import FEATURES, SCENARIO, WEEKDAYS, generate, write_pack, yard

CARROT = {
    "crops.carrot.stages": [3],
    "crops.carrot.yield": 1,
    "crops.carrot.seeds_back": 0,
    "items.carrot_seed.price": 10,
    "items.carrot.sell_price": 30,
    "items.carrot.restore": 0,
}
"""In three days, it makes 30 of 10."""


def pack_of(values=(), money=1000, stock=(), size=(3, 2)):
    return write_pack("mine", yard(*size, money, ["carrot_seed", *stock]) | CARROT | dict(values))


def most(days, *given, **named):
    return limit(Setup(pack_of(*given, **named)), SCENARIO, days)


@pytest.mark.parametrize(("days", "harvests"), [(3, 0), (4, 1), (9, 2), (10, 3)])
def test_with_gold_to_spare_every_plot_is_kept_sown(days, harvests):
    assert most(days).profit == 6 * 20 * harvests


def test_a_plot_that_binds_is_worth_its_harvests():
    assert most(7).weeks[0].binds["plot in yard"] == 2 * 20


def test_gold_compounds_until_the_land_is_full():
    """One seed, then three, then six of the nine that gold would buy."""
    assert most(10, money=10).profit == (1 + 3 + 6) * 20


def test_one_more_gold_is_worth_what_it_grows_to():
    assert most(7, money=10).weeks[0].binds["gold"] == 3 * 3 - 1


def test_energy_binds_on_the_day_of_tilling_and_watering():
    """Ten points till and water five plots. Sowing can wait until the player is exhausted."""
    found = most(4, {"energy.max": 10}, size=(8, 8))
    assert (found.profit, found.weeks[0].binds) == (5 * 20, {"energy": 10})


def test_food_is_bought_while_it_pays():
    """Five points for 5 gold: a plot more takes a tilling, three waterings and a harvest."""
    values = {"energy.max": 5, "items.apple.price": 5}
    free = 4 * 5
    assert most(4, values, stock=["apple"], size=(8, 8)).profit == 64 * (20 - 5) + free


def test_energy_that_the_hours_cannot_spend_is_worth_nothing():
    values = {"energy.max": 1000, "actions.water.busy_ticks": 3600, "scenarios.yard.time": "21:00"}
    values |= {"actions.hoe.busy_ticks": 0, "actions.sow.busy_ticks": 0}
    base = yard(8, 8, 1000, ["carrot_seed"]) | CARROT
    base["scenarios.yard"]["time"] = values.pop("scenarios.yard.time")
    found = limit(Setup(write_pack("late", base | values)), SCENARIO, 4)
    assert (found.profit, found.weeks[0].binds) == (3 * 20, {"hour": 20})


def test_rain_waters_for_nothing():
    """Two days' energy tills 20 plots. The last day's, and what is left at midnight, reaps them."""
    rain = {"percent": {"spring": 100}, "weather": "rain", "otherwise": "clear"}
    assert most(5, {"energy.max": 10, "rain": rain}, size=(8, 8)).profit == 20 * 20


def test_rain_grows_crops_for_a_player_who_can_get_no_can():
    rain = {"percent": {"spring": 100}, "weather": "rain", "otherwise": "clear"}
    start = yard(1, 1, 1000, [])["scenarios.yard"] | {"items": [{"item": "hoe"}]}
    assert most(5, {"rain": rain, "scenarios.yard": start}).profit == 6 * 20
    assert most(5, {"scenarios.yard": start}).profit == 0


SHOWERS = {
    "rain": {"percent": {"spring": 50}, "weather": "rain", "otherwise": "clear"},
    "energy.max": 1000,
    "actions.hoe.busy_ticks": 0,
    "actions.sow.busy_ticks": 0,
    "actions.water.busy_ticks": 3600,
}
"""The first day is dry, and half of the rest. A watering takes an hour."""


def test_the_hours_of_a_wet_day_water_nothing_on_a_dry_one():
    """17 plots on the first day. On the second, all 64 if it rains and 24 if not."""
    found = most(3, SHOWERS | {"crops.carrot.stages": [1]}, size=(8, 8))
    assert found.profit == (17 + (64 + 24) / 2) * 20


def test_a_player_who_reads_the_almanac_wastes_no_seed():
    """A crop of two days, and a can that waters one plot a day. Every plot is sown on the second
    day of the one game in four in which that day and the next are wet."""
    values = SHOWERS | {"crops.carrot.stages": [2], "actions.water.busy_ticks": 86_400}
    values |= {"calendar.weekdays": WEEKDAYS}
    assert 64 / 4 * 20 <= most(4, values, size=(8, 8)).profit < (64 / 4 + 2) * 20


def test_with_no_almanac_a_player_cannot_tell_which_seed_will_be_wasted():
    """The same, with no weekdays. A seed sown on a wet day costs 10, and has one chance in two of
    fetching 30."""
    values = SHOWERS | {"crops.carrot.stages": [2], "actions.water.busy_ticks": 86_400}
    assert 64 / 2 * (15 - 10) <= most(4, values, size=(8, 8)).profit < 64 / 4 * 20


def test_nothing_is_sown_that_would_wither():
    assert most(60, {"crops.carrot.seasons": ["spring"]}).profit == 6 * 20 * (27 // 3)


def test_a_crop_that_regrows_needs_one_seed():
    assert most(10, {"crops.carrot.regrow": 2}).profit == 6 * (4 * 30 - 10)


@pytest.mark.parametrize(("shut", "harvests"), [("sunday", 1), ("monday", 1), ("friday", 2)])
def test_a_shop_s_day_off_costs_the_first_sowing_or_the_last_sale(shut, harvests):
    values = {"calendar.weekdays": WEEKDAYS, "shops.everything.closed_on": [shut]}
    assert most(7, values).profit == 6 * 20 * harvests


@pytest.mark.parametrize(("closes", "days_of_energy"), [("05:00", 4), ("08:00", 5)])
def test_a_sleep_that_ends_after_the_last_shop_has_shut_is_of_no_use(closes, days_of_energy):
    """A plot takes a tilling, three waterings and a harvest."""
    hours = {"shops.everything.opens": "03:00", "shops.everything.closes": closes}
    start = {"scenarios.yard": yard(1, 1, 1000, [])["scenarios.yard"] | {"time": "09:00"}}
    found = most(5, hours | start | {"energy.max": 10}, size=(8, 8))
    assert found.profit == days_of_energy * 10 / 5 * 20


def test_a_task_can_take_goods_after_the_last_shop_has_shut():
    """Its ten carrots take all five days' energy."""
    values = {
        "shops.everything.opens": "03:00",
        "shops.everything.closes": "05:00",
        "tasks.order": {"needs": {"carrot": 10}, "reward_gold": 1000},
        "chains.ask": {"when": [{"time": "08:00"}], "steps": [{"add_task": "order"}]},
        "chains.thank": {"when": [{"time": "20:00"}], "steps": [{"finish_task": "order"}]},
        "energy.max": 10,
    }
    assert most(5, values, size=(8, 8)).profit == 1000 - 10 * 10


def test_a_solver_that_stalls_begins_afresh():
    solver = Solver(Economy(Setup(pack_of()).build(), SCENARIO, 10).programme)
    solver._highs.setOptionValue("simplex_iteration_limit", 1)
    assert solver.solve().profit == pytest.approx(6 * 20 * 3)


@pytest.mark.parametrize(("price", "gain"), [(10, 6 * (30 - 10)), (40, 0)])
def test_a_machine_is_bought_if_it_repays(price, gain):
    """Each jar has time for one batch, which doubles a carrot's worth."""
    values = {
        "items.jar": {"kind": "furniture", "price": price, "sell_price": 0},
        "items.pickles": {"kind": "food", "price": 999, "worth": {"percent": 200}},
        "recipes.pickles": {"at": "jar", "takes": {"carrot": 1}, "makes": {"pickles": 1}},
    }
    values["recipes.pickles"]["minutes"] = 2 * 1440
    assert most(6, values, stock=["jar"]).profit == 6 * 20 + gain


def test_animals_fill_their_room_and_are_fed():
    values = {
        "herd.room.yard": 2,
        "items.hen": {"kind": "material", "price": 50, "sell_price": 0},
        "items.hay": {"kind": "material", "price": 2},
        "items.egg": {"kind": "material", "price": 80, "sell_price": 40},
        "animals.hen": {"item": "hen", "home": "yard", "eats": "hay", "gives": [{"item": "egg"}]},
    }
    assert most(3, values, stock=["hen", "hay"]).profit == 2 * (2 * (40 - 2) - 50)


def test_a_tree_out_of_season_needs_glass_over_all_of_its_ground():
    """The 16 tiles under glass hold four trees, however much ground there is outside."""
    values = {
        "levels.glass.grid": "####\n" * 4,
        "levels.glass.legend": {"#": {"terrain": "grass", "tillable": True}},
        "levels.yard.exits.door": {"x": 7, "y": 1, "to": {"level": "glass", "x": 1, "y": 1}},
        "soil.all_year_in": ["glass"],
        "items.carrot.sell_price": 0,
        "items.pear": {"kind": "material", "price": 20, "sell_price": 10},
        "items.pip": {"kind": "furniture", "price": 1, "sell_price": 0, "width": 2, "height": 2},
        "fruit_trees.pear": {"sapling": "pip", "fruit": "pear", "days": 1, "seasons": ["fall"]},
    }
    assert most(4, values, stock=["pip"], size=(8, 8)).profit == 4 * (2 * 10 - 1)


def test_a_smaller_farm_can_be_asked_about():
    assert limit(Setup(pack_of()), SCENARIO, 4, tiles=2).profit == 2 * 20


def test_gold_from_nothing_has_no_limit():
    with pytest.raises(BadInput, match="no limit"):
        most(4, {"items.carrot_seed.sell_price": 11})


def test_json_csv_and_report_tell_of_the_same_limit(sim):
    given = ("--pack", pack_of(), "--scenario", SCENARIO, "--days=10", "--csv=a.csv")
    found = sim("limit", *given, "--html=a.html", "--json").json
    assert found["profit"] == sum(it["profit"] for it in found["weeks"]) == 360
    assert next(csv.DictReader(Path("a.csv").read_text().splitlines()))["value"] == "360.0"
    assert "more than 360 profit" in Path("a.html").read_text(encoding="utf-8")
    assert sim("limit", "--scenario=nowhere").exit_code == 2


def test_a_faultless_player_makes_just_the_limit(own_bot):
    bot = own_bot("""
        plots = [(x, y) for x in range(3) for y in (3, 4)]
        for day in range(10):
            if day % 3 == 0:
                yield c.WalkTo(1, 3)
                yield from (c.Hoe(*it) for it in plots)
                yield from (c.PickUp(), c.WalkTo(3, 1), c.Sell("carrot", 6))
                yield from [c.Buy("carrot_seed", 6)] * (day < 9)
            yield c.WalkTo(1, 3)
            yield from (it for at in plots for it in (c.Sow(*at, "carrot_seed"), c.Water(*at)))
            yield from (c.WalkTo(1, 1), c.Sleep())
    """)
    played = simulate(Setup(pack_of(), {"bot": bot, "scenario": SCENARIO, "days": 10}), 1)
    assert played.metrics["profit"].mean == most(10).profit


@pytest.mark.parametrize("features", [(), FEATURES])
def test_a_generated_pack_has_a_limit_that_more_days_never_lower(tmp_path, features):
    setup = Setup(generate(tmp_path, 1, *features))
    assert 0 < limit(setup, SCENARIO, 12).profit <= limit(setup, SCENARIO, 13).profit


@pytest.mark.parametrize("values", [{}, {"crops.carrot.seasons": ["spring", "fall"]}])
def test_each_plot_is_tilled_once_even_if_it_lies_idle_for_a_season(values):
    tilled = [it.plan.get("till plot", 0) for it in most(63, values).weeks]
    assert tilled == [6] + [0] * 8


def test_the_page_ends_with_what_one_more_plot_is_worth_when_only_land_binds(sim):
    page = sim("limit", "--pack", pack_of(), "--scenario", SCENARIO, "--days=7").stdout
    assert "grow carrot (12); till plot (6)" in page
    assert page.splitlines()[-2:] == [
        "No player can make more than 240 profit on average.",
        "In week 1, one more plot in yard is worth 40 gold.",
    ]


def test_prices_in_the_billions_only_scale_the_answer():
    prices = {"items.carrot_seed.price": 10 * 10**9, "items.carrot.sell_price": 30 * 10**9}
    found = most(10, prices | {"items.carrot.price": 60 * 10**9}, money=1000 * 10**9)
    assert found.profit == pytest.approx(6 * 20 * 3 * 10**9)


def test_the_plan_says_what_to_invest_in():
    """A jar takes a day for a carrot, and six are ripe on the last day but one."""
    values = {
        "items.jar": {"kind": "furniture", "price": 1, "sell_price": 0},
        "items.pickles": {"kind": "food", "price": 200},
        "recipes.pickles": {
            "at": "jar",
            "takes": {"carrot": 1},
            "makes": {"pickles": 1},
            "minutes": 1440,
        },
    }
    assert most(5, values, stock=["jar"]).weeks[0].invests == {"jar": 6}
    assert most(5).weeks[0].invests == {}
