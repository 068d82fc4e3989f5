"""The optimizer against the other bots and the limit, and all that a year on the island uses."""

from pathlib import Path
from random import Random

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.animals import species_of
from farmtale_core.building import insides_of
from farmtale_core.crafting import machines_of
from farmtale_sim.lab import Setup, limit
from tests.lab.generated_packs import FEATURES, SCENARIO, SEASONS, generate, write_pack
from tests.lab.test_bots_at_shops import BY_DOOR

SEEDS = range(2)
NOISE = 0.95


def play(pack, bot, seed=0, **values):
    setup = Setup(pack, {"bot": bot} | {k.replace("__", "."): v for k, v in values.items()})
    run = setup.subject.run(setup.build(), seed)
    assert run.error is None
    return run


def profit(pack, bot, seeds=SEEDS, **values):
    return sum(play(pack, bot, seed, **values).metrics["profit"] for seed in seeds) / len(seeds)


def best_of_the_rest(pack, **values):
    settings = [{"bot__plots": plots, "bot__hours": 20} for plots in (9, 36, 90)]
    rivals = [profit(pack, "diligent", **values, **it) for it in settings]
    return max(profit(pack, "casual", **values), *rivals)


@pytest.mark.parametrize("features", [(), FEATURES])
@pytest.mark.parametrize("number", range(6))
def test_no_other_bot_beats_the_optimizer_on_a_generated_pack(tmp_path, number, features):
    pack = generate(tmp_path, number, *features)
    rest = best_of_the_rest(pack, scenario=SCENARIO)
    assert profit(pack, "optimizer", scenario=SCENARIO) >= NOISE * rest


@pytest.mark.parametrize("features", [(), FEATURES])
@pytest.mark.parametrize("number", range(6))
def test_no_other_bot_beats_the_optimizer_where_crops_grow_by_the_minute(
    tmp_path, number, features
):
    pack = generate(tmp_path, number, "minutes", *features)
    rest = best_of_the_rest(pack, scenario=SCENARIO, days=7)
    assert profit(pack, "optimizer", scenario=SCENARIO, days=7) >= NOISE * rest


@pytest.mark.parametrize(("pack", "days"), [("classic", 3), ("seasons", 28), ("island", 10)])
def test_no_other_bot_beats_the_optimizer_on_a_bundled_pack(pack, days):
    assert profit(pack, "optimizer", days=days) >= NOISE * best_of_the_rest(pack, days=days)


def test_the_optimizer_beats_a_large_field_of_the_best_crop():
    field = {"bot__plots": 36, "bot__crops": "cabbage"}
    rival = profit("seasons", "diligent", scenario="sandbox", **field)
    assert profit("seasons", "optimizer", scenario="sandbox") > rival


def test_the_optimizer_beats_a_bot_that_was_written_for_one_pack():
    rival = profit(
        "seasons", f"{Path(__file__).with_name('min_maxer.py')}:MinMaxer", scenario="sandbox"
    )
    assert profit("seasons", "diligent", scenario="sandbox", bot__plots=36) < rival
    assert rival < profit("seasons", "optimizer", scenario="sandbox")


def test_a_shop_that_chains_open_and_shut_costs_the_optimizer_little(tmp_path):
    pack = write_pack(tmp_path / "hours", {"extend": "seasons"} | BY_DOOR)
    made = profit(pack, "optimizer", scenario="sandbox")
    assert made > 0.8 * profit("seasons", "optimizer", scenario="sandbox")
    assert made > best_of_the_rest(pack, scenario="sandbox")


@pytest.mark.parametrize(
    ("livelihood", "days"), [("crops", 21), ("animals", 42), ("made", 21), ("shore", 21)]
)
def test_held_to_any_livelihood_of_the_island_the_optimizer_lives_by_it(livelihood, days):
    found = play("island", "optimizer", days=days, bot__livelihood=livelihood).metrics
    assert found["profit"] > 2000
    assert found[f"income.{livelihood}"] > found["income"] / 4


@pytest.mark.parametrize("values", [{}, {"energy.max": 6}], ids=["own energy", "6 energy"])
@pytest.mark.parametrize("number", range(8))
def test_in_a_pack_of_crops_alone_the_optimizer_makes_four_fifths_of_the_limit(
    tmp_path, number, values
):
    pack = generate(tmp_path, number, values=values)
    made = profit(pack, "optimizer", range(6), scenario=SCENARIO)
    print(f"{(share := made / limit(Setup(pack), SCENARIO, 28).profit):.0%}")
    assert share >= 0.8


@pytest.mark.parametrize(("number", "runs"), [(116, 40), (315, 100), (311, 40)])
def test_where_luck_counts_for_much_the_optimizer_makes_four_fifths_of_the_limit(
    tmp_path, number, runs
):
    """It rains on one day in four in the first two, and the last begins with 30 gold."""
    pack = generate(tmp_path, number, values={"energy.max": 6})
    made = profit(pack, "optimizer", range(100, 100 + runs), scenario=SCENARIO)
    print(f"{(share := made / limit(Setup(pack), SCENARIO, 28).profit):.0%}")
    assert share >= 0.8


def test_in_most_packs_that_grow_by_the_minute_the_optimizer_makes_four_fifths_of_the_limit(
    tmp_path,
):
    """Not in all, since the limit does not walk, and grows a whole field from one seed in a day."""
    shares = []
    for number in range(500, 520):
        pack = generate(tmp_path, number, "minutes")
        most = limit(Setup(pack), SCENARIO, 28).profit
        shares.append(profit(pack, "optimizer", scenario=SCENARIO) / most)
    print(*(f"{it:.0%}" for it in shares))
    assert sum(it >= 0.8 for it in shares) >= 16


def test_in_classic_the_optimizer_makes_four_fifths_of_the_limit():
    made = profit("classic", "optimizer", [0], scenario="sandbox")
    most = limit(Setup("classic"), "sandbox", 28).profit
    print(made, most, f"{made / most:.1%}")
    assert made >= 0.8 * most


TURNIPS = {
    "extend": "blank",
    "items.spade": {"kind": "tool", "price": 50, "use": "hoe"},
    "items.can": {"kind": "tool", "price": 50, "use": "water"},
    "items.cot": {"kind": "furniture", "price": 100, "bed": True},
    "items.turnip_seed": {"kind": "seed", "price": 20},
    "items.turnip": {"kind": "food", "price": 120},
    "crops.turnip": {"seed": "turnip_seed", "fruit": "turnip", "stages": [4], "yield": 1},
    "add": {
        "scenarios.farm.items": [{"item": "spade"}, {"item": "can"}],
        "levels.farm.objects": [{"furniture": "cot", "x": 9, "y": 11}],
    },
}
ONE_MEAL_FILLS = {
    "energy.max": 20,
    "items.bean_seed": {"kind": "seed", "price": 10},
    "items.bean": {"kind": "food", "price": 40, "restore": 20},
    "crops.bean": {"seed": "bean_seed", "fruit": "bean", "stages": [2], "yield": 1},
}
BY_THE_MINUTE = {
    "soil.growth": "wet_minutes",
    "items.turnip": {"kind": "food", "price": 60},
    "crops.turnip": TURNIPS["crops.turnip"] | {"stages": [300]},
}


TINY_BAG = {"inventory.stack": 5, "inventory.bag": 1, "inventory.hotbar": 4}
NIGHT_SHOP = {"shops.everything.opens": "01:00", "shops.everything.closes": "03:00"}


@pytest.mark.parametrize(
    "values",
    [ONE_MEAL_FILLS, BY_THE_MINUTE, TINY_BAG, NIGHT_SHOP],
    ids=["meals", "minutes", "bag", "night"],
)
def test_on_a_large_open_field_the_optimizer_makes_four_fifths_of_the_limit(tmp_path, values):
    pack = write_pack(tmp_path / "turnips", TURNIPS | values)
    share = profit(pack, "optimizer", [0], days=21) / limit(Setup(pack), days=21).profit
    print(f"{share:.0%}")
    assert share >= 0.8


def forty_crops(dice):
    """By dotted path. Each grows in one season, and one in four bears again."""
    values = {key: it for key, it in TURNIPS.items() if "turnip" not in key}
    values |= {"calendar.month_days": [28] * 4, "calendar.month_seasons": SEASONS}
    for n in range(40):
        days, seed, regrow = dice.randint(4, 13), dice.randint(10, 150), dice.choice([0, 0, 0, 3])
        price = round(1.5 * seed * (1 + days * dice.uniform(0.05, 0.2)) / (1 + bool(regrow)))
        crop = {"seed": f"seed_{n}", "fruit": f"fruit_{n}", "stages": [days], "yield": 1}
        values |= {
            f"items.seed_{n}": {"kind": "seed", "price": seed},
            f"items.fruit_{n}": {"kind": "food", "price": price, "restore": dice.randint(0, 15)},
            f"crops.crop_{n}": crop | {"regrow": regrow, "seasons": [dice.choice(SEASONS[:3])]},
        }
    return values


@pytest.mark.parametrize("number", range(3))
def test_in_a_year_of_forty_crops_the_optimizer_makes_four_fifths_of_the_limit(tmp_path, number):
    pack = write_pack(tmp_path / "forty", forty_crops(Random(100 + number)))
    share = profit(pack, "optimizer", [0], days=112) / limit(Setup(pack), days=112).profit
    print(f"{share:.0%}")
    assert share >= 0.8


def test_in_a_year_of_seasons_the_optimizer_makes_four_fifths_of_the_limit():
    made = profit("seasons", "optimizer", range(14, 22), scenario="sandbox", days=112)
    most = limit(Setup("seasons"), "sandbox", 112).profit
    print(made, most, f"{made / most:.1%}")
    assert made >= 0.8 * most


def test_in_a_spring_of_seasons_the_optimizer_makes_four_fifths_of_the_limit():
    made = profit("seasons", "optimizer", range(100, 120), scenario="sandbox")
    most = limit(Setup("seasons"), "sandbox", 28).profit
    print(made, most, f"{made / most:.1%}")
    assert made >= 0.8 * most


def test_in_a_year_of_the_island_the_optimizer_makes_three_fifths_of_the_limit():
    profits = [
        play("island", "optimizer", it, days=112).metrics["profit"] for it in range(14400, 14404)
    ]
    most = limit(Setup("island"), days=112).profit
    print(profits, most, f"{(share := sum(profits) / len(profits) / most):.1%}")
    assert share >= 0.6


@pytest.fixture(scope="module")
def years():
    """The commands of four bots' years on the island, and all that they ever carried.

    Only one that keeps to the shore fishes enough to want the best rod, and only one that keeps
    to made goods is sure to want a press.
    """
    pack, commands, items = load_pack("island"), [], set()
    for bot, more in (
        ("optimizer", {}),
        ("casual", {}),
        ("optimizer", {"bot.livelihood": "shore"}),
        ("optimizer", {"bot.livelihood": "made"}),
    ):
        game, run = Game.new(pack, "farm"), play("island", bot, days=112, **more)
        commands += run.commands
        for command in run.commands:
            items.update(it.item for it in game.apply(command) if it.kind == "items_gained")
    return pack, commands, items


def test_a_year_of_four_bots_uses_every_command_of_the_farm(years):
    assert {it.cmd for it in years[1]} >= {
        "hoe", "sow", "water", "fertilise", "pick", "chop", "mine", "build", "relocate", "buy",
        "sell", "craft", "fill", "empty", "release", "pet", "rename", "rehome", "choose_perk",
        "sit", "put_on", "take_off", "store", "fetch", "eat", "talk", "sleep", "pick_up",
    }  # fmt: skip


def test_a_year_of_four_bots_has_every_machine_animal_building_and_tool_tier(years):
    pack, commands, items = years
    used = {it.item for it in commands if it.cmd in ("build", "release")}
    wanted = {*machines_of(pack), *insides_of(pack), *(it.item for it in species_of(pack).values())}
    tiers = {it for it, use in pack.tool_uses.items() if pack.items[it].modifiers}
    assert sorted((wanted - used) | (tiers - items)) == []
