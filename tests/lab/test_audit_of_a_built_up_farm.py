"""Faults planted among machines, animals, trees, tools and fertiliser."""

import pytest

from farmtale_sim.lab import Setup, audit
from tests.lab.generated_packs import SCENARIO, turnip_farm, wood_lot, write_pack, yard


def material(price, pays):
    return {"kind": "material", "price": price, "sell_price": pays}


def furniture(price):
    return {"kind": "furniture", "price": price, "sell_price": 0}


def at(machine, takes, makes):
    return {"at": machine, "takes": takes, "makes": makes, "minutes": 600}


def crop(name, pays, seed=10):
    table = {"seed": f"{name}_seed", "fruit": name, "stages": [6], "yield": 1}
    return {
        f"crops.{name}": table,
        f"items.{name}": material(2 * pays, pays),
        f"items.{name}_seed": {"kind": "seed", "price": seed, "sell_price": 0},
    }


@pytest.fixture
def found(tmp_path):
    """Findings about what a test adds to a yard with one crop. The shop sells `stock`."""

    def of(values, stock=()):
        base = yard(4, 4, 100, ["hoe", "sprinkler", "leek_seed", *stock]) | crop("leek", 30)
        classic = [f"crops.{it}" for it in Setup().build().tables["crops"]]
        pack = write_pack(tmp_path / "mine", {"remove": classic} | base | values)
        own = {path.split(".")[1] for path in values if "." in path} | {"leek"}
        return {(it.kind, it.subject) for it in audit(Setup(pack), SCENARIO) if it.subject in own}

    return of


JAR = {"items.jar": furniture(100)}
ORE = {"items.ore": material(10, 4), "items.bar": material(50, 5), "items.kiln": furniture(100)}


@pytest.mark.parametrize(("pays", "faults"), [(60, []), (29, ["never_pays", "losing_recipe"])])
def test_a_recipe_that_loses_value_is_found_with_its_machine(found, pays, faults):
    values = JAR | {"items.relish": material(1, pays)}
    values["recipes.relish"] = at("jar", {"leek": 1}, {"relish": 1})
    assert found(values, ["jar"]) == set(zip(faults, ["jar", "relish"], strict=False))


def test_a_dish_that_feeds_more_than_its_ingredients_loses_nothing(found):
    values = {"items.soup": {"kind": "food", "price": 2, "restore": 9}}
    assert found(values | {"recipes.soup": {"takes": {"leek": 1}, "makes": {"soup": 1}}}) == set()


@pytest.mark.parametrize(("pays", "loops"), [(10, set()), (11, {("machine_loop", "ore")})])
def test_bought_goods_that_gain_through_two_machines_are_a_loop(found, pays, loops):
    values = JAR | ORE | {"items.nail": material(50, pays)}
    values["recipes.bar"] = at("kiln", {"ore": 1}, {"bar": 1})
    values["recipes.nail"] = at("jar", {"bar": 1}, {"nail": 1})
    assert found(values, ["jar", "kiln", "ore"]) == loops


@pytest.mark.parametrize(("count", "loops"), [(1, set()), (2, {"machine_loop"})])
def test_goods_that_multiply_between_machines_are_a_loop(found, count, loops):
    values = JAR | {"items.kiln": furniture(100), "items.mash": material(1, 30)}
    values["recipes.mash"] = at("kiln", {"leek": 1}, {"mash": 1})
    values["recipes.unmash"] = at("jar", {"mash": 1}, {"leek": count})
    assert {kind for kind, _ in found(values, ["jar", "kiln"])} - {"never_pays"} == loops


def test_one_loop_does_not_hide_another(found):
    values = JAR | ORE | {"items.nail": material(50, 11), "items.mash": material(1, 30)}
    values["recipes.bar"] = at("kiln", {"ore": 1}, {"bar": 1})
    values["recipes.nail"] = at("jar", {"bar": 1}, {"nail": 1})
    values["recipes.mash"] = at("kiln", {"leek": 1}, {"mash": 1})
    values["recipes.unmash"] = at("jar", {"mash": 1}, {"leek": 2})
    loops = {it for kind, it in found(values, ["jar", "kiln", "ore"]) if kind == "machine_loop"}
    assert loops == {"leek", "ore"}


@pytest.mark.parametrize(("egg", "never"), [(20, False), (1, True)])
def test_an_animal_must_repay_in_a_year_even_if_unfed(found, egg, never):
    hen = {"item": "hen", "home": "yard", "eats": "hay", "gives": [{"item": "egg"}]}
    values = {"animals.hen": hen, "herd.room.yard": 2, "items.hen": material(300, 0)}
    values |= {"items.hay": material(500, 499), "items.egg": material(50, egg)}
    assert found(values, ["hen", "hay"]) == ({("never_pays", "hen")} if never else set())


@pytest.mark.parametrize(("price", "never"), [(28 * 5, False), (28 * 5 + 1, True)])
def test_a_tree_must_repay_from_one_season_s_fruit(found, price, never):
    tree = {"sapling": "sapling", "fruit": "plum", "days": 3, "seasons": ["fall"]}
    values = {"fruit_trees.plum": tree, "items.sapling": furniture(price)}
    faults = found(values | {"items.plum": material(10, 5)}, ["sapling"])
    assert faults == ({("never_pays", "sapling")} if never else set())


@pytest.mark.parametrize(("energy", "never"), [(100, False), (200, True)])
def test_a_wider_can_must_save_energy_or_time(found, energy, never):
    dearer = [{"stat": "water_energy", "percent": energy}]
    dearer += [{"stat": "water_busy_ticks", "percent": 200}, {"stat": "water_side", "plus": 1}]
    can = {"kind": "tool", "use": "water", "price": 500, "modifiers": dearer}
    assert found({"items.can": can}, ["can"]) == ({("never_pays", "can")} if never else set())


@pytest.mark.parametrize(("price", "never"), [(9, False), (10, True)])
def test_fertiliser_must_add_more_than_it_costs(found, price, never):
    """It halves the six days in which a plot makes 20."""
    values = {"items.muck": material(price, 0) | {"fertiliser": {"speed_percent": 50}}}
    assert found(values, ["muck"]) == ({("never_pays", "muck")} if never else set())


def test_an_item_that_is_only_bought_and_sold_back_has_no_use(found):
    assert found({"items.pebble": material(5, 2)}, ["pebble"]) == {("useless_item", "pebble")}


@pytest.mark.parametrize(
    "use",
    [
        {},
        {"recipes.straw": {"takes": {"oat": 1}, "makes": {"chest": 1}}},
        JAR
        | {
            "items.honey": {"kind": "food", "price": 9, "worth": {}},
            "recipes.honey": at("jar", {}, {"honey": 1}) | {"near": {"item": "oat", "tiles": 2}},
        },
        {
            "herd.room.yard": 1,
            "items.jar": material(1, 0),
            "animals.hen": {
                "item": "jar",
                "home": "yard",
                "eats": "oat",
                "gives": [{"item": "leek"}],
            },
        },
    ],
)
def test_a_poor_crop_is_not_dominated_if_a_recipe_a_hive_or_an_animal_wants_it(found, use):
    faults = found(crop("oat", 20) | use, ["oat_seed", *["jar"] * ("items.jar" in use)])
    assert (("dominated_crop", "oat") in faults) == (not use)


def test_a_meal_and_a_shop_s_recipe_can_open_a_loop(found):
    values = ORE | {"items.bar": material(50, 12)}
    values["recipes.bar"] = {
        "shop": "everything",
        "gold": 3,
        "takes": {"ore": 1},
        "makes": {"bar": 1},
    }
    values["items.tea"] = {"kind": "food", "price": 9, "restore": 1}
    assert ("arbitrage", "ore") not in found(values, ["ore", "tea"])
    values["items.tea"]["helps"] = [{"stat": "sales_percent", "plus": 20}]
    assert ("arbitrage", "ore") in found(values, ["ore", "tea"])


def never_paying(pack):
    return {it.subject: it.evidence for it in audit(Setup(pack)) if it.kind == "never_pays"}


@pytest.mark.parametrize(
    ("seasons", "days"), [([], 112), (["spring"], 28)], ids=["all year", "spring"]
)
@pytest.mark.parametrize("over", [0, 1])
def test_a_sprinkler_must_cost_no_more_than_its_plots_earn_in_a_year(seasons, days, over):
    """Each of its 8 plots makes 40 in four days."""
    most = 8 * 10 * days
    sprinkler = {"kind": "furniture", "price": most + over, "waters": 1}
    crop = {"seed": "seed", "fruit": "turnip", "stages": [4], "yield": 1, "seasons": seasons}
    found = never_paying(turnip_farm("mine", {"sprinkler": sprinkler}, {"crops.turnip": crop}))
    why = f"it costs {most + 1:,} gold, and at best its 8 plots earn {most:,} in a year"
    assert found == ({"sprinkler": why} if over else {})


@pytest.mark.parametrize(("price", "never"), [(6500, set()), (6600, {"good_can"})])
def test_a_better_can_must_save_its_cost_in_a_year(price, never):
    """A turnip's 40 gold take 3 energy with it, and 5 without. A day has 10, and one stroke more:
    112 * 11 * (40 / 3 - 40 / 5) is 6,571."""
    half = [{"stat": "water_energy", "percent": -50}]
    can = {"kind": "tool", "use": "water", "price": price, "modifiers": half}
    assert set(never_paying(turnip_farm("mine", {"good_can": can}))) == never


@pytest.mark.parametrize(("price", "never"), [(4 * 50, set()), (4 * 50 + 1, {"axe"})])
def test_an_axe_must_repay_from_trees_that_never_regrow(price, never):
    assert set(never_paying(wood_lot("mine", price))) == never


def test_a_level_s_own_furniture_is_not_unobtainable_and_other_furniture_is():
    pack = turnip_farm("mine", {}, {"items.sofa": furniture(5)})
    assert [it.subject for it in audit(Setup(pack)) if it.kind == "unobtainable_item"] == ["sofa"]
