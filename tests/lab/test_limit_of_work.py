"""The limit with fishing, tides, tools, perks and buildings, in cases that are solved by hand."""

import pytest

from farmtale_core import Game
from farmtale_core.api.data import DAY
from farmtale_core.tides import height_at
from farmtale_sim.lab import Setup, audit, limit
from farmtale_sim.lab.limits import economy
from tests.lab.generated_packs import SCENARIO, write_pack, yard
from tests.lab.test_limit import CARROT, most

pytestmark = pytest.mark.slow

CAST = 600
POND = {
    "levels.yard.grid": "#######\n" * 3 + "###~~~~\n" * 2,
    "levels.yard.legend": {"#": {"terrain": "grass", "tillable": False}, "~": {"terrain": "water"}},
    "actions.cast": {"busy_ticks": CAST - 3, "energy": 0, "reach": 3},
    "angling": {"wait_ticks": 1, "wait_spread_ticks": 0, "landing_ticks": 1},
    "items.rod": {"kind": "tool", "use": "cast", "price": 100, "sell_price": 0},
    "items.perch": {"kind": "material", "price": 20, "sell_price": 10},
    "waters.pond.terrains": ["water"],
    "fish_moves.rest": {"gain": 100, "strain": 0},
    "manners.meek": [{"move": "rest", "ticks": 60}],
    "fishes.perch": {"waters": ["pond"], "manner": "meek", "line": 1},
}
"""A cast takes ten minutes with a tick each to wait, fight and land. A perch sells for 10."""


def fishing(days, values=(), money=0, stock=()):
    base = yard(3, 2, money, list(stock))
    base["scenarios.yard"] |= {"time": "00:00", "items": [{"item": "rod"}]}
    return limit(Setup(write_pack("pond", base | POND | dict(values))), SCENARIO, days)


def only_when(*conditions):
    occasion = {"group": "only", "when": list(conditions)}
    return {
        "occasions.only": occasion,
        "fishes.perch": POND["fishes.perch"] | {"occasions": ["only"]},
    }


@pytest.mark.parametrize(("percent", "never_pays"), [(-50, False), (50, True)])
def test_the_audit_finds_a_dearer_rod_that_is_slower(percent, never_pays):
    change = [{"stat": "cast_busy_ticks", "percent": percent}]
    rod = POND["items.rod"] | {"price": 500, "modifiers": change}
    pack = write_pack("pond", yard(3, 2, 100, ["rod", "reed"]) | POND | {"items.reed": rod})
    found = {(it.kind, it.subject) for it in audit(Setup(pack), SCENARIO)}
    assert (("never_pays", "reed") in found) == never_pays


def test_a_rod_is_cast_all_day():
    assert fishing(2).profit == 2 * 24 * 6 * 10


def test_a_fish_of_certain_hours_is_caught_in_those_and_once_at_each_end():
    assert fishing(1, only_when({"time": "09:00", "until": "12:00"})).profit == (3 * 6 + 2) * 10


TIDE = {
    "tide": {
        "first_low": "06:00",
        "minutes_between_lows": 720,
        "moon_days": 28,
        "lowest_low": 0,
        "highest_low": 0,
    }
}
"""The water falls from midnight to six and from noon to six."""
EBB = {"tide_rising": False}


def test_a_fish_of_the_ebb_has_two_spells_a_day():
    assert fishing(2, TIDE | only_when(EBB)).profit == 2 * 2 * (6 * 6 + 2) * 10


def test_low_water_is_three_hours_to_either_side_of_each_low():
    found = fishing(1, TIDE | only_when({"tide": {"at_most": 49}}))
    assert found.profit == pytest.approx(2 * (6 * 6 + 2) * 10, abs=2)


def test_a_fish_that_needs_both_a_tide_and_an_hour_has_only_what_they_share():
    both = only_when(EBB, {"time": "16:00", "until": "23:00"})
    assert fishing(1, TIDE | both).profit == (2 * 6 + 2) * 10


def test_no_tide_is_fished_while_the_player_must_sleep():
    """On the second day, the night's ebb is cut to the two hours before dozing off."""
    doze = {"doze": {"at": "02:00", "wake_at": "10:00", "home": {"level": "yard", "x": 1, "y": 1}}}
    one, two = (fishing(days, TIDE | only_when(EBB) | doze).profit for days in (1, 2))
    assert two - one == (2 * 6 + 2 + 6 * 6 + 2) * 10


def test_a_fish_of_the_rain_is_caught_on_the_rain_s_share_of_days():
    rain = {"rain": {"percent": {"spring": 25}, "weather": "rain", "otherwise": "clear"}}
    assert fishing(5, rain | only_when({"weather": "rain"})).profit == 4 * (24 * 6 + 2) * 10 / 4


@pytest.mark.parametrize(("price", "profit"), [(1000, 2 * 1440 - 1000), (2000, 1440)])
def test_a_better_rod_helps_only_if_it_is_bought(price, profit):
    """It lands two for one."""
    two = [{"stat": "extra_percent", "plus": 100, "for": "perch"}]
    rod = {"kind": "tool", "use": "cast", "price": price, "sell_price": 0, "modifiers": two}
    assert fishing(1, {"items.fine_rod": rod}, 5000, ["fine_rod"]).profit == profit


def test_a_can_that_waters_every_plot_costs_all_of_its_price():
    """Though it is needed for only seconds a day."""
    quick = [{"stat": "water_busy_ticks", "percent": -100}]
    can = {"kind": "tool", "use": "water", "price": 50, "sell_price": 0, "modifiers": quick}
    base = yard(3, 2, 1000, ["carrot_seed", "quick_can"]) | CARROT | {"items.quick_can": can}
    base["scenarios.yard"]["items"] = [{"item": "hoe"}]
    assert limit(Setup(write_pack("can", base)), SCENARIO, 4).profit == 6 * 20 - 50


def test_the_starting_gold_buys_only_whole_seeds():
    assert most(4, money=25).profit == 2 * 20


def test_pooled_days_still_hold_only_whole_crops(monkeypatch):
    """The 27 nights of summer are enough for two crops of ten."""
    monkeypatch.setattr(economy, "_MOST_DAILY_JOBS", 0)
    slow = {"crops.carrot.stages": [10], "crops.carrot.seasons": ["summer"]}
    assert most(57, slow).profit == 6 * 2 * 20


def book(**perks):
    return {
        "books.lore": {"chapters": [{"page": 1}], "perks": list(perks)},
        **{f"abilities.{name}": "A perk." for name in perks},
        **{f"perks.{name}": [modifier] for name, modifier in perks.items()},
    }


DOUBLE = {"stat": "extra_percent", "plus": 100, "for": "carrot"}
FINE = {"stat": "quality_percent", "plus": 100, "for": "carrot"}
QUALITY = {"quality.grades": [{"sell_percent": 300}]}


@pytest.mark.parametrize(("off", "margin"), [(50, 30 - 5), (10, 33 - 10)])
def test_a_player_has_cheaper_seeds_or_dearer_sales_but_not_both(off, margin):
    cheap = {"stat": "price_percent", "plus": -off, "for": "carrot_seed"}
    dear = {"stat": "sales_percent", "plus": 10, "for": "carrot"}
    values = book(cheap=cheap, dear=dear) | {"items.carrot_seed.sell_price": 0}
    found = most(4, values)
    assert found.profit == sum(it.profit for it in found.weeks) == 6 * margin


def test_a_harvest_gains_by_only_one_of_two_rival_perks():
    assert most(4, QUALITY | book(double=DOUBLE, fine=FINE)).profit == 6 * (3 * 30 - 10)


def test_a_perk_that_the_story_gives_has_no_rival():
    given = {"chains.gift": {"when": [], "steps": [{"unlock": "double"}]}}
    assert most(4, QUALITY | book(double=DOUBLE, fine=FINE) | given).profit == 6 * (2 * 3 * 30 - 10)


def test_a_harvest_gains_by_only_one_meal():
    meal = {"kind": "food", "price": 500, "sell_price": 0, "restore": 0}
    meals = {"items.stew": meal | {"helps": [DOUBLE]}, "items.soup": meal | {"helps": [FINE]}}
    assert most(4, QUALITY | meals, stock=["stew", "soup"]).profit == 6 * (3 * 30 - 10)


def test_a_chapter_counts():
    values = {"books.lore.chapters": [{"page": 1, "modifiers": [DOUBLE]}]}
    assert most(4, values).profit == 6 * (2 * 30 - 10)


@pytest.mark.parametrize("most_daily_jobs", [0, 8000])
def test_fertiliser_can_wait_for_the_gold_to_buy_it(monkeypatch, most_daily_jobs):
    """All the gold goes on seed. The next morning's gift buys what trebles the harvest."""
    monkeypatch.setattr(economy, "_MOST_DAILY_JOBS", most_daily_jobs)
    monkeypatch.setattr(economy, "_SINGLE_DAYS", 1)
    values = {
        "items.dung": {"kind": "material", "price": 1, "fertiliser": {"quality_percent": 100}},
        "chains.gift": {"when": [{"event": "new_day"}], "steps": [{"give_gold": 6}]},
    }
    assert most(4, QUALITY | values, money=60, stock=["dung"]).profit == 6 * (3 * 30 - 10)


def test_a_building_takes_up_its_ground():
    """It stands on four of the yard's 21 plots, and holds eight."""
    soil = {".": {"terrain": "grass", "tillable": True}}
    hut = {"kind": "furniture", "price": 1, "sell_price": 0, "width": 2, "height": 2}
    values = {
        "levels.yard.grid": ".......\n" * 3,
        "levels.yard.legend": soil,
        "levels.yard.objects": [],
        "levels.hut.grid": "....\n" * 2 + "XXXX\n",
        "levels.hut.legend": soil | {"X": {"terrain": "water"}},
        "levels.hut.exits.door": {"x": 1, "y": 2, "to": {"level": "yard", "x": 1, "y": 1}},
        "items.hut": hut | {"only_in": ["yard"], "inside": {"level": "hut", "door_x": 0}},
        "energy.max": 100,
    }
    assert most(4, values, stock=["hut"]).profit == (21 - 4 + 8) * 20 - 1


@pytest.mark.parametrize("most_daily_jobs", [10_000, 0])
def test_what_comes_afresh_each_day_is_lost_on_days_when_the_tide_covers_it(
    monkeypatch, most_daily_jobs
):
    """Of 28 days, the ledge is bare only on some round each spring tide, pooled or not."""
    monkeypatch.setattr(economy, "_MOST_DAILY_JOBS", most_daily_jobs)
    values = {
        "tide": TIDE["tide"] | {"highest_low": 70, "ground": {"sand": 20}},
        "levels.yard.grid": "#######\n" * 3 + "###ssss\n" * 2,
        "levels.yard.legend": {"#": {"terrain": "grass"}, "s": {"terrain": "sand"}},
        "levels.yard.exits.inland": {"x": 6, "y": 0, "to": {"level": "inland", "x": 0, "y": 0}},
        "levels.inland": {"grid": "#\n", "legend": {"#": {"terrain": "grass"}}},
        "items.shell": {"kind": "material", "price": 20, "sell_price": 10},
        "forage.ledge": {
            "level": "yard",
            "ground": ["sand"],
            "count": 2,
            "finds": [{"item": "shell"}],
        },
    }
    pack = write_pack("ledge", yard(3, 2, 0, []) | values)
    start = Game.new(built := Setup(pack).build(), SCENARIO).state.second // DAY * DAY
    days = (range(start + n * DAY, start + (n + 1) * DAY, 60) for n in range(28))
    bare = sum(any(height_at(built, second) < 20 for second in day) for day in days)
    assert 0 < bare < 20
    assert limit(Setup(pack), SCENARIO, 28).profit == bare * 2 * 10
