"""Small random packs, each a walled yard with a bed, a shop and a few crops.

`generate(folder, seed, *features)` writes one and returns its folder. Play it from `SCENARIO`.
The same seed has the same crops, whatever its features.
"""

import json
from pathlib import Path
from random import Random

SCENARIO = "yard"
FEATURES = ("machines", "animals", "tools", "hours")
GIVENS = ("fixtures", "story")
"""More features, in which the player is given something for nothing."""
SEASONS = ["spring", "summer", "fall", "winter"]
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
CROPS = ("carrot", "tomato", "eggplant", "cabbage", "wheat", "pumpkin", "cucumber")


def generate(folder, seed, *features, values=()):
    values = _crops_alone(Random(seed)) | dict(values)
    for name in _ADD:
        if name in features:
            _ADD[name](values, Random(f"{name} {seed}"))
    return write_pack(Path(folder) / "_".join(["yard", str(seed), *features]), values)


def write_pack(folder, values):
    Path(folder).mkdir(parents=True, exist_ok=True)
    lines = (f"{path} = {_toml(value)}\n" for path, value in values.items())
    (Path(folder) / "pack.toml").write_text("".join(lines), encoding="utf-8")
    return str(folder)


def yard(width, height, money, stock):
    """By dotted path: so many tiles of soil, below a paved row with the bed and the shopkeeper."""
    paving = "#" * max(width, 7)
    soil = ("." * width).ljust(len(paving), "#")
    return {
        "extend": "classic",
        "soil.growth": "watered_days",
        "calendar.month_days": [28] * 4,
        "calendar.month_seasons": SEASONS,
        "levels.yard.grid": "\n".join([paving] * 3 + [soil] * height + [paving]) + "\n",
        "levels.yard.legend": {
            "#": {"terrain": "grass", "tillable": False},
            ".": {"terrain": "grass", "tillable": True},
        },
        "levels.yard.objects": [{"furniture": "bed_1", "x": 0, "y": 0}],
        "people.trader.schedule": [{"level": "yard", "x": 4, "y": 0}],
        "shops.everything.stock_kinds": [],
        "shops.everything.stock": stock,
        "scenarios.yard": {
            "start": {"level": "yard", "x": 3, "y": 2},
            "month": 1,
            "day": 1,
            "time": "07:00",
            "stage": 8,
            "money": money,
            "items": [{"item": "hoe"}, {"item": "sprinkler"}],
        },
        "items.hoe.sell_price": 0,
        "items.sprinkler.sell_price": 0,
    }


def _crops_alone(dice):
    names = dice.sample(CROPS, dice.randint(1, 4))
    stock = [f"{name}_seed" for name in names]
    values = yard(dice.randint(3, 10), dice.randint(2, 8), dice.choice([30, 100, 500]), stock)
    values["energy.max"] = dice.choice([20, 40, 60])
    if dice.random() < 0.5:
        chances = {season: dice.choice([0, 10, 25]) for season in SEASONS}
        values["rain"] = {"percent": chances, "weather": "rain", "otherwise": "clear"}
    for name in names:
        days, count, seed = dice.randint(2, 9), dice.randint(1, 3), dice.randint(4, 30)
        regrow = dice.choice([0, 0, dice.randint(2, 4)])
        pays = max(
            1, round(seed * (1 + days * dice.uniform(0.1, 0.4)) / count / (1 + bool(regrow)))
        )
        seasons = [
            it for it in SEASONS if dice.random() < 0.7 or (it, name) == ("spring", names[0])
        ]
        values |= {
            f"crops.{name}.stages": [days],
            f"crops.{name}.yield": count,
            f"crops.{name}.seeds_back": 0,
            f"crops.{name}.regrow": regrow,
            f"crops.{name}.extra_percent": dice.choice([0, 0, 20]),
            f"crops.{name}.seasons": seasons,
            f"items.{name}_seed.price": seed,
            f"items.{name}.price": 2 * pays,
            f"items.{name}.sell_price": pays,
            f"items.{name}.restore": dice.randint(0, 4),
            f"items.{name}.tags": ["crop"],
        }
    return values


def _machines(values, dice):
    worth = {"percent": dice.choice([150, 200]), "plus": dice.randint(0, 20)}
    values["shops.everything.stock"].append("jar")
    values |= {
        "items.jar": {"kind": "furniture", "price": dice.randint(40, 200), "sell_price": 0},
        "items.pickles": {"kind": "food", "price": 10, "worth": worth},
        "recipes.pickles": {
            "at": "jar",
            "takes": {"#crop": 1},
            "makes": {"pickles": 1},
            "minutes": dice.choice([300, 1200, 2600]),
        },
    }


def _animals(values, dice):
    values["shops.everything.stock"] += ["hen", "hay"]
    values["levels.yard.objects"].append({"furniture": "chest", "x": 6, "y": 0})
    values |= {
        "herd.room.yard": dice.randint(2, 6),
        "items.hen": {"kind": "material", "price": dice.randint(40, 200), "sell_price": 0},
        "items.hay": {"kind": "material", "price": dice.randint(1, 4)},
        "items.egg": {"kind": "material", "price": dice.randint(20, 60)},
        "animals.hen": {
            "item": "hen",
            "home": "yard",
            "eats": "hay",
            "lays": dice.random() < 0.5,
            "days": dice.randint(1, 2),
            "gives": [{"item": "egg"}],
        },
    }


def _tools(values, dice):
    values["shops.everything.stock"] += ["wide_can", "fountain"]
    wider = [{"stat": "water_side", "plus": 1}, {"stat": "water_energy", "percent": 50}]
    can = {"kind": "tool", "use": "water", "modifiers": wider}
    values |= {
        "items.wide_can": can | {"price": dice.randint(100, 400), "sell_price": 0},
        "items.fountain": {
            "kind": "furniture",
            "price": dice.randint(50, 200),
            "sell_price": 0,
            "waters": 1,
        },
    }


def _hours(values, dice):
    values |= {
        "calendar.weekdays": WEEKDAYS,
        "shops.everything.opens": f"{dice.randint(8, 12):02}:00",
        "shops.everything.closes": f"{dice.randint(14, 19):02}:00",
        "shops.everything.closed_on": dice.sample(WEEKDAYS, dice.randint(0, 3)),
    }


def _fixtures(values, dice):
    """A tree, a sprinkler and a hive, which are the level's own and are sold nowhere."""
    own = {"kind": "furniture", "price": 9999, "sell_price": 0}
    values["levels.yard.objects"] += [
        {"furniture": "sapling", "x": 6, "y": 2},
        {"furniture": "spout", "x": 1, "y": 3},
        {"furniture": "hive", "x": 0, "y": 2},
    ]
    values |= {
        "items.sapling": own,
        "items.spout": own | {"waters": dice.randint(1, 3)},
        "items.hive": own,
        "items.cherry": {"kind": "material", "price": dice.randint(40, 400)},
        "items.honey": {"kind": "material", "price": dice.randint(40, 400)},
        "fruit_trees.cherry": {"sapling": "sapling", "fruit": "cherry", "days": dice.randint(1, 5)},
        "recipes.honey": {"at": "hive", "makes": {"honey": 1}, "minutes": dice.choice([900, 3000])},
    }


def _story(values, dice):
    """A present of a crop, and a prize for having had one."""
    crop = values["shops.everything.stock"][0].removesuffix("_seed")
    values |= {
        "chains.present": {"when": [{"time": "08:00"}], "steps": [{"give": crop}]},
        "chains.prize": {
            "when": [{"collected": crop}],
            "steps": [{"give_gold": dice.randint(100, 1000)}],
        },
    }


def _minutes(values, dice):
    """Crops grow by the minute, and take an hour for each of their days."""
    values["soil.growth"] = "wet_minutes"
    for crop in (it for it in CROPS if f"crops.{it}.stages" in values):
        values[f"crops.{crop}.stages"] = [60 * it for it in values[f"crops.{crop}.stages"]]
        values[f"crops.{crop}.regrow"] *= 60


_ADD = {
    "machines": _machines,
    "animals": _animals,
    "tools": _tools,
    "hours": _hours,
    "fixtures": _fixtures,
    "story": _story,
    "minutes": _minutes,
}


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(it)}' for key, it in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)


def turnip_farm(folder, things, values=()):
    """On `blank`, with 10 energy a day and no food. The shop sells seed and these `things`.

    A turnip takes a seed at 20, four waterings and a stroke of the hoe, and fetches 60. So a point
    of energy earns 8.
    """
    free = {"price": 0, "sell_price": 0}
    bed = {"furniture": "cot", "x": 9, "y": 11}
    values = dict(values)
    base = {
        "extend": "blank",
        "energy.max": 10,
        "scenarios.farm.money": 500,
        "scenarios.farm.items": [{"item": "spade"}, {"item": "can"}],
        "levels.farm.objects": [bed, *values.pop("levels.farm.objects", ())],
        "shops.everything.stock_kinds": [],
        "shops.everything.stock": ["seed", *things],
        "crops.turnip": {"seed": "seed", "fruit": "turnip", "stages": [4], "yield": 1},
        "items.spade": {"kind": "tool", "use": "hoe"} | free,
        "items.can": {"kind": "tool", "use": "water"} | free,
        "items.cot": {"kind": "furniture", "bed": True} | free,
        "items.seed": {"kind": "seed", "price": 20},
        "items.turnip": {"kind": "material", "price": 120},
    }
    goods = {f"items.{name}": {"sell_price": 0} | it for name, it in things.items()}
    return write_pack(folder, base | goods | values)


def wood_lot(folder, axe_price, oaks=4, values=()):
    """A turnip farm with oaks that never regrow, each of which falls at a stroke for 50 gold."""
    oak = {"tools": ["axe"], "drops": "wood", "fall_hits": 1, "fall_yield": 5, "stump_hits": 1}
    lot = {
        "trees.oak": oak,
        "items.wood": {"kind": "material", "price": 20},
        "levels.farm.objects": [{"tree": "oak", "x": 11, "y": 10 - n} for n in range(oaks)],
    }
    axe = {"kind": "tool", "use": "chop", "price": axe_price}
    return turnip_farm(folder, {"axe": axe}, lot | dict(values))
