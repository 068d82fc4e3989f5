from pathlib import Path

import pytest

from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.system import Systems
from farmtale_sim.lab import Setup, audit

TOMATO = {"seasons": ["summer"], "stages": [3, 6, 8], "regrow": 3, "yield": 2}
FLAWS = {
    ("arbitrage", "wood"): {"items.wood.sell_price": 4},
    ("dominated_crop", "eggplant"): {
        **{f"crops.eggplant.{key}": value for key, value in TOMATO.items()},
        "items.eggplant": {"kind": "food", "price": 15, "sell_price": 9, "restore": 3},
        "items.eggplant_seed.price": 24,
    },
    ("dominated_crop", "pumpkin"): {"crops.pumpkin.stages": [30]},
    ("runaway_energy", "cabbage"): {"items.cabbage.restore": 30},
    ("runaway_gold", "wheat_seed"): {"crops.wheat.unripe_seeds_back": 2},
    ("runaway_gold", "grocer"): {"dialogues.grocer.steps": [{"give_gold": 5}]},
    ("unobtainable_item", "pearl"): {"items.pearl": {"kind": "material", "price": 9}},
    ("dead_end", "penniless"): {"items.apple.sell_price": 0, "items.hoe.price": 10**6},
}


def test_on_classic_nothing_beats_pumpkin_and_food_pays_many_times_over(sim):
    result = sim("audit", "--json", "--logs", "logs")
    found = {(it["kind"], it["subject"]): it for it in result.json["findings"]}
    beaten = {subject for kind, subject in found if kind == "dominated_crop"}
    assert beaten == {"carrot", "tomato", "eggplant", "cabbage", "wheat", "cucumber"}
    assert all(found["dominated_crop", name]["evidence"].startswith("pumpkin") for name in beaten)
    assert ("runaway_energy", "pumpkin") in found
    assert {kind for kind, _ in found} == {"dominated_crop", "runaway_energy", "runaway_gold"}
    assert result.exit_code == 1
    logs = [found[key]["log"] for key in [("dominated_crop", "wheat"), ("runaway_energy", "wheat")]]
    assert sim("replay", *logs).exit_code == 0
    assert all(len(Path(log).read_text().splitlines()) < 30 for log in logs)


def test_seasons_is_clean_with_nothing_accepted():
    assert audit(Setup("seasons")) == []


def test_each_planted_flaw_is_found_and_nothing_else():
    planted = {path: value for flaw in FLAWS.values() for path, value in flaw.items()}
    assert {(it.kind, it.subject) for it in audit(Setup("seasons", planted))} == set(FLAWS)


def test_a_gift_is_found_behind_several_questions_and_a_menu_that_loops():
    def ask(*targets):
        options = [{"text": "boatman-stay"} | ({"goto": it} if it else {}) for it in targets]
        return {"steps": [{"ask": "boatman-where", "options": options}]}

    dialogues = {
        "dialogues.grocer": ask("grocer", "deeper", None),
        "dialogues.deeper": ask("grocer", "deepest", None),
        "dialogues.deepest": ask("gift", None),
        "dialogues.gift": {"steps": [{"give_gold": 5}]},
    }
    found = audit(Setup("seasons", dialogues))
    assert ("runaway_gold", "grocer") in [(it.kind, it.subject) for it in found]


def test_a_loop_s_log_shows_the_gold_rising(sim):
    found = sim("audit", "--pack=seasons", "--set=items.wood.sell_price=4", "--logs=logs", "--json")
    (finding,) = found.json["findings"]
    assert sim("run", finding["log"], "--json").json["money"] == 100 + 3 * (4 - 3)


@pytest.mark.parametrize(("name", "code"), [("carrot", 0), ("cabbage", 1)])
def test_a_pack_accepts_a_finding_by_name(sim, write, name, code):
    write("mine/pack.toml", 'extend = "seasons"\ncrops.carrot.yield = 2\nitems.carrot.restore = 1')
    write("mine/lab/accepted.toml", f'runaway_gold.{name} = "A gift to beginners."')
    assert sim("audit", "--pack", "mine").exit_code == code


def test_a_misspelt_kind_is_bad_input(sim, write):
    write("mine/pack.toml", 'extend = "seasons"')
    write("mine/lab/accepted.toml", '\n[arbitrag]\nwood = "Why not."')
    result = sim("audit", "--pack", "mine")
    assert result.exit_code == 2
    assert "accepted.toml:2: arbitrag: unknown kind 'arbitrag'; did you mean" in result.stderr


def test_a_perk_that_raises_what_shops_pay_can_open_a_loop():
    values = {"items.wood.sell_price": 2, "crops": {}, "abilities.haggling": ""}
    values["perks"] = {"haggling": [{"stat": "sales_percent", "percent": 100}]}
    learnt = {"chains.haggle": {"when": [{"time": "12:00"}], "steps": [{"unlock": "haggling"}]}}
    loops = [
        [it.subject for it in audit(Setup("seasons", values | more)) if it.kind == "arbitrage"]
        for more in ({}, learnt)
    ]
    assert (loops[0], "wood" in loops[1]) == ([], True)


@pytest.mark.parametrize(("gold", "found"), [(10, []), (11, ["wood"])])
def test_a_loop_is_followed_through_any_conversions(monkeypatch, gold, found):
    """Wood costs 3. Two make a bar, and a bar and 4 gold fetch `gold`."""
    steps = (
        Conversion(kind="saw", subject="a", takes=Amounts({"wood": 2}), gives=Amounts({"bar": 1})),
        Conversion(kind="ship", subject="b", takes=Amounts({"bar": 1}, 4), gives=Amounts({}, gold)),
    )
    known = Systems.conversions

    def with_steps(systems, pack, stats=None):
        return known(systems, pack, stats) + (steps if stats else ())

    monkeypatch.setattr(Systems, "conversions", with_steps)
    setup = Setup("seasons", {"crops": {}, "items.bar": {"kind": "material", "price": 1}})
    loops = [it for it in audit(setup) if it.kind == "arbitrage"]
    assert [it.subject for it in loops] == found
    assert all(it.evidence.endswith("by way of saw a, ship b") for it in loops)


def test_crafting_that_pays_at_once_is_a_loop_and_a_slow_machine_is_not():
    recipes = {
        "recipes.carving": {"takes": {"wood": 1}, "makes": {"chest": 1}},
        "recipes.honey": {"at": "table", "makes": {"apple": 1}, "minutes": 600},
    }
    found = audit(Setup("seasons", recipes))
    assert [it.subject for it in found if it.kind == "arbitrage"] == ["wood"]
