"""Paybacks, in a yard whose bot does the same each day, so that gains follow from the prices."""

import pytest

from farmtale_core import BadInput
from farmtale_sim.lab import Setup, payback
from farmtale_sim.lab.investments import investments_of
from farmtale_sim.lab.paybacks.designs import design, sidelines
from tests.lab.generated_packs import SCENARIO, turnip_farm, wood_lot, write_pack, yard

VALUES = yard(3, 2, 100, ["wood", "idle_hive", "gilt_hive"]) | {
    "items.gilt_hive": {"kind": "furniture", "price": 90_000},
    "recipes.jelly": {"at": "gilt_hive", "makes": {"honey": 1}, "minutes": 600},
    "items.hive": {"kind": "furniture", "price": 999},
    "items.idle_hive": {"kind": "furniture", "price": 50},
    "items.honey": {"kind": "material", "price": 20, "sell_price": 10},
    "recipes.hive": {"shop": "everything", "gold": 30, "takes": {"wood": 10}, "makes": {"hive": 1}},
    "recipes.honey": {"at": "hive", "makes": {"honey": 1}, "minutes": 600},
    "recipes.wax": {"at": "idle_hive", "makes": {"honey": 1}, "minutes": 600},
    "recipes.bag": {"shop": "everything", "gold": 70, "unlock": "bag"},
    "abilities.bag": "A larger bag.",
    "perks.bag": [{"stat": "bag_slots", "plus": 5}],
}


@pytest.fixture
def beekeeper(own_bot):
    return own_bot("""
        while True:
            yield from (c.WalkTo(3, 1), c.Build(2, 0, "hive"), c.Empty(2, 0), c.Sell("honey"))
            yield from (c.WalkTo(1, 1), c.Sleep())
    """)


def test_gain_and_days_come_from_the_pairs(sim, beekeeper):
    """Wood costs 3. A hive is built on the first of five days, and gives on the other four."""
    given = ("--pack", write_pack("mine", VALUES), "--scenario", SCENARIO, "--bot", beekeeper)
    only = (
        "--only=hive",
        "--only=idle_hive",
        "--only=gilt_hive",
        "--only=bag",
        "--workers=1",
        "--csv=a.csv",
    )
    found = sim("payback", *given, *only, "--days=5", "--runs=2", "--json").json["investments"]
    hive = found["hive"]
    assert (hive["cost"], hive["gain"], hive["days"]) == (30 + 10 * 3, 4 * 10 / 5, 60 / 8)
    assert (hive["verdict"], hive["days_interval"]) == ("repays", [7.5, 7.5])
    assert (found["idle_hive"]["verdict"], found["idle_hive"]["days"]) == ("not measured", None)
    assert (found["gilt_hive"]["verdict"], found["gilt_hive"]["days"]) == ("never repays", None)
    assert (found["bag"]["verdict"], found["bag"]["cost"]) == ("not meant to earn", 70)


def test_an_experiment_asserts_days_to_repay_and_never_meets_no_target(sim, write, beekeeper):
    text = f"""claim = 'So.'
        pack = '{write_pack("mine", VALUES)}'
        runs = 2
        assert = ['payback.hive = 7.5', 'payback.idle_hive >= 4']
        set = {{ days = 5, scenario = '{SCENARIO}', bot = '{beekeeper}' }}
    """
    result = sim("experiment", write("e.toml", text), "--workers=1", "--json")
    assert [it["ok"] for it in result.json["results"][0]["checks"]] == [True, False]


@pytest.fixture
def hives(beekeeper):
    given = ("--pack", write_pack("mine", VALUES), "--scenario", SCENARIO, "--bot", beekeeper)
    return *given, "--days=5", "--runs=2", "--workers=1", "--json"


@pytest.mark.slow
def test_tune_finds_the_price_that_repays_in_time(sim, hives):
    """A hive gains 8 a day, and its wood costs 30."""
    found = sim("tune", *hives, "--vary=recipes.hive.gold=10,50,90", "--target=payback.hive=10")
    assert (found.exit_code, found.json["values"]) == (0, {"recipes.hive.gold": 10 * 8 - 30})
    assert found.json["recheck"] == {"payback.hive": 10}


@pytest.mark.slow
@pytest.mark.parametrize("target", [">=0", "<=99"])
def test_tune_meets_no_target_with_a_thing_that_does_not_repay(sim, hives, target):
    vary = "--vary=items.idle_hive.price=40,50"
    assert sim("tune", *hives, vary, f"--target=payback.idle_hive{target}").exit_code == 1


@pytest.mark.slow
@pytest.mark.parametrize("others", [(), ("--metric=payback.idle_hive", "--metric=profit")])
def test_a_sweep_measures_days_to_repay(sim, hives, others):
    found = sim("sweep", *hives, "--vary=recipes.hive.gold=10,50", "--metric=payback.hive", *others)
    points = [it["metrics"] for it in found.json["points"]]
    assert [it.pop("payback.hive") for it in points] == [(10 + 30) / 8, (50 + 30) / 8]
    assert points == [{"payback.idle_hive": None, "profit": 0} if others else {}] * 2


def test_a_sweep_names_a_misspelt_investment(sim, hives):
    found = sim("sweep", *hives, "--vary=recipes.hive.gold=10,50", "--metric=payback.hve")
    assert "did you mean 'payback.hive'" in found.output


@pytest.mark.parametrize(
    ("thing", "outings"),
    [("hen", set()), ("mill", set()), ("iron_rod", {"cast"}), ("smoker", set()),
     ("furnace", {"mine"}), ("crab_pot", {"haul"})],
)  # fmt: skip
def test_a_trial_allows_only_the_outings_by_which_the_thing_earns(thing, outings):
    pack = Setup("island").build()
    assert design(pack, investments_of(pack)[thing]).needs & sidelines(pack) == outings


def test_a_bot_that_plays_worse_with_a_thing_gives_no_verdict_on_it(sim, own_bot):
    bot = own_bot("""
        if "hive" in game.summary()["items"]:
            yield from (c.WalkTo(3, 1), c.Buy("wood", 5), c.Sell("wood", 5))
    """)
    given = ("--pack", write_pack("mine", VALUES), "--scenario", SCENARIO, "--bot", bot)
    given += ("--only=hive", "--workers=1", "--days=2", "--runs=2")
    hive = sim("payback", *given, "--json").json["investments"]["hive"]
    assert (hive["verdict"], hive["days"], hive["gain"] < 0) == ("not measured", None, True)
    assert "played worse" in hive["note"]
    assert "never" not in sim("payback", *given).stdout.lower()


@pytest.mark.slow
@pytest.mark.parametrize("days", [5, 21, 24])
def test_a_slow_machine_s_payback_does_not_depend_on_the_days_played(days):
    """Honey that fetches 10 comes every sixth day, so the sixth lot repays the 60 on day 37."""
    pack = write_pack(
        "slow", VALUES | {"recipes.honey": VALUES["recipes.honey"] | {"minutes": 8640}}
    )
    setup = Setup(pack, {"scenario": SCENARIO, "days": days, "bot.plots": 0})
    hive = payback(setup, ["hive"], 2)["hive"]
    assert (hive.verdict, hive.days, hive.gain) == ("repays", 37, round(10 / 6, 2))
    assert hive.note == ("played for 19 days, as it is slow" if days == 5 else "")


def plums(played, **tree):
    values = VALUES | {
        "items.sapling": {"kind": "furniture", "price": 200},
        "items.plum": {"kind": "material", "price": 40, "sell_price": 20},
        "fruit_trees.plum": {"sapling": "sapling", "fruit": "plum", "days": 5} | tree,
    }
    pack = write_pack("plums", values | yard(8, 4, 100, ["sapling"]))
    setup = Setup(pack, {"scenario": SCENARIO, "days": played, "bot.plots": 0})
    return payback(setup, ["sapling"], 2)["sapling"]


@pytest.mark.slow
@pytest.mark.parametrize("seasons", [{}, {"seasons": ["fall"]}])
@pytest.mark.parametrize("days", [4, 14, 28, 40])
def test_a_tree_s_payback_does_not_depend_on_the_days_played(days, seasons):
    """It grows for five days, and has its first plum on day 7. The tenth repays it, on day 16."""
    tree = plums(days, **seasons)
    assert (tree.verdict, tree.days, tree.gain) == ("repays", 16, 20)


@pytest.mark.slow
def test_a_trial_that_has_too_little_of_a_tree_s_season_says_so():
    """Planted in summer and played for 32 days, it sees 4 of autumn."""
    tree = plums(28, days=24, seasons=["fall"])
    assert (tree.verdict, tree.days) == ("not measured", None)
    assert "it was in season for only 4 days; try more --days" in tree.note


def test_an_unknown_investment_is_bad_input():
    with pytest.raises(BadInput, match="did you mean 'hive'"):
        payback(Setup(write_pack("mine", VALUES), {"scenario": SCENARIO}), ["hve"])


def test_an_upgrade_s_cost_leaves_out_the_tool_that_it_is_made_from():
    wider = [{"stat": "water_side", "plus": 1}]
    values = VALUES | {
        "items.can": {"kind": "tool", "use": "water", "price": 999, "modifiers": wider},
        "recipes.can": {"gold": 5, "takes": {"sprinkler": 1, "wood": 2}, "makes": {"can": 1}},
    }
    can = investments_of(Setup(write_pack("mine", values)).build())["can"]
    assert (can.cost, can.replaces) == (5 + 2 * 3, "sprinkler")


def tried(pack, thing, days, **more):
    return payback(Setup(pack, {"days": days, **more}), [thing], 2)[thing]


def axe(days, price, **lot):
    return tried(wood_lot("mine", price, **lot), "axe", days, **{"bot.plots": 0})


@pytest.mark.slow
@pytest.mark.parametrize("days", [1, 7, 14])
def test_a_gain_that_comes_once_and_is_less_than_the_cost_never_repays(days):
    """Four oaks give 200 in all."""
    found = axe(days, 400)
    assert (found.verdict, found.days) == ("never repays", None)
    assert "at best earns 200 in a year" in found.note


@pytest.mark.slow
@pytest.mark.parametrize("days", [7, 14])
def test_a_gain_that_comes_once_repays_on_the_day_that_it_comes(days):
    found = axe(days, 150)
    assert (found.verdict, found.days, found.days_interval, found.gain) == ("repays", 1, (1, 1), 0)


@pytest.mark.slow
def test_a_gain_that_is_seen_to_dry_up_is_not_projected():
    """The oaks give 200 at once, and are back only after 50 days."""
    oak = {"tools": ["axe"], "drops": "wood", "fall_hits": 1, "fall_yield": 5, "stump_hits": 1}
    found = axe(7, 300, values={"trees.oak": oak | {"regrow_days": 50}})
    assert (found.verdict, found.days) == ("not measured", None)
    assert "its gain of 200 in 7 days dries up" in found.note


def test_a_lead_that_comes_and_goes_is_no_sign_of_drying_up(own_bot):
    """A hive gives 10 on each of 7 days in 8. The farm without one lays out 90 on day 4, and has
    it all back on day 5."""
    bot = own_bot("""
        owns = "hive" in game.summary()["items"]
        for day in range(1, 9):
            yield c.WalkTo(3, 1)
            if owns:
                yield from (c.Build(2, 0, "hive"), c.Empty(2, 0), c.Sell("honey"))
            elif day in (4, 5):
                yield c.Buy("fence") if day == 4 else c.Sell("fence")
            yield from (c.WalkTo(1, 1), c.Sleep())
    """)
    fence = {"items.fence.price": 90, "items.fence.sell_price": 90}
    pack = write_pack("mine", VALUES | fence | {"shops.everything.stock": ["wood", "fence"]})
    hive = tried(pack, "hive", 8, scenario=SCENARIO, bot=bot)
    assert (hive.verdict, hive.gain, hive.note) == ("repays", 7 * 10 / 8, "")


SPRINKLER = {"kind": "furniture", "price": 400, "waters": 1}
HALF = [{"stat": "water_energy", "percent": -50}]
PICKLING = {
    "items.pickle": {"kind": "material", "price": 180},
    "recipes.pickle": {"at": "it", "takes": {"turnip": 1}, "makes": {"pickle": 1}, "minutes": 1400},
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("thing", "values", "gain"),
    [
        (SPRINKLER, {}, 8 * 8),
        ({"kind": "tool", "use": "water", "price": 400, "modifiers": HALF}, {}, 400 / 3 - 400 / 5),
        ({"kind": "furniture", "price": 400}, PICKLING, 90 - 60),
    ],
    ids=["sprinkler", "can", "jar"],
)
def test_a_short_trial_of_what_earns_through_crops_is_near_the_steady_gain(thing, values, gain):
    """The sprinkler saves 8 energy a day, the can 2 of a turnip's 5, and the jar takes a turnip a
    day. Of 14 sowings, the start and the end may cost two and a half."""
    found = tried(turnip_farm("mine", {"it": thing}, values), "it", 7)
    assert found.verdict == "repays"
    assert 400 / gain <= found.days <= 400 / gain * 14 / 11.5
    assert "played for 56 days, as it earns through crops" in found.note


@pytest.mark.slow
def test_a_sprinkler_is_tried_in_the_one_season_that_has_crops():
    crop = {"seed": "seed", "fruit": "turnip", "stages": [4], "yield": 1, "seasons": ["fall"]}
    found = tried(turnip_farm("mine", {"it": SPRINKLER}, {"crops.turnip": crop}), "it", 7)
    assert (found.verdict, found.from_day) == ("repays", 2 * 28 + 1)
    assert "counted for fall alone; played for 28 days" in found.note


@pytest.mark.slow
@pytest.mark.parametrize(("gold", "verdict"), [(866, "repays"), (867, "takes over a year")])
def test_a_thing_that_takes_over_a_year_is_not_called_quick(sim, beekeeper, gold, verdict):
    """A hive gains 8 a day, or 896 in a year, and its wood costs 30."""
    hive = VALUES["recipes.hive"] | {"gold": gold}
    pack = write_pack("mine", VALUES | {"recipes.hive": hive})
    given = ("--pack", pack, "--scenario", SCENARIO, "--bot", beekeeper, "--only=hive")
    said = sim("payback", *given, "--days=5", "--runs=2", "--workers=1").stdout
    assert ("The quickest" in said) == (verdict == "repays")
    assert ("Over a year to repay: hive." in said) == (verdict != "repays")
