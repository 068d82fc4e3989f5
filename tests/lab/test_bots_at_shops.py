"""Bots and shops that are not always open, and what a bot says when it is stuck."""

import json

import pytest

from farmtale_sim.lab import Setup
from tests.lab.generated_packs import SCENARIO, write_pack, yard
from tests.lab.test_optimizer import CARROT

BY_DOOR = {
    "doors.shop.open": False,
    "shops.everything.door": "shop",
    "chains.opens": {
        "repeat": "always",
        "when": [{"time": "09:00", "until": "17:00"}],
        "steps": [{"door": "shop", "open": True}],
    },
    "chains.shuts": {
        "repeat": "always",
        "when": [{"time": "17:00", "until": "09:00"}],
        "steps": [{"door": "shop", "open": False}],
    },
}
BY_HOURS = {"shops.everything.opens": "15:00", "shops.everything.closes": "17:00"}
SHUT = {"doors.shop.open": False, "shops.everything.door": "shop"}


def play(values, bot, days, scenario="sandbox", **own):
    own = {f"bot.{key}": value for key, value in own.items()}
    pack = write_pack("shops", {"extend": "seasons"} | values)
    setup = Setup(pack, {"bot": bot, "days": days, "scenario": scenario} | own)
    run = setup.subject.run(setup.build(), 0)
    assert run.error is None
    return run


@pytest.mark.parametrize("bot", ["casual", "diligent", "optimizer"])
@pytest.mark.parametrize("values", [BY_DOOR, BY_HOURS])
def test_a_bot_waits_for_the_shop_to_open(bot, values):
    run = play(values, bot, 9, hours=4)
    assert run.metrics["harvests"] >= 9
    assert run.metrics["refused"] == 0


@pytest.mark.parametrize("bot", ["diligent", "optimizer"])
def test_a_bot_with_no_shop_says_so(sim, bot):
    pack = write_pack("shut", {"extend": "seasons"} | SHUT)
    words = ("simulate", "--pack", pack, "--scenario=sandbox", "--days=3", "--runs=1", "--bot", bot)
    reason = "no shop that it can reach is open"
    assert f"on 3 days between days 1 and 3: {reason}" in " ".join(sim(*words).stdout.split())
    told = json.loads(sim(*words, "--json").stdout)["setbacks"]
    assert told == [{"day": day, "reason": reason, "runs": 1} for day in (1, 2, 3)]


def test_a_bot_of_one_s_own_can_say_why_it_is_idle(sim, own_bot):
    bot = own_bot("yield c.AdvanceTime(days=1)\nself.note(game, 'sulking')\n")
    told = json.loads(sim("simulate", "--bot", bot, "--days=3", "--runs=2", "--json").stdout)
    assert told["setbacks"] == [{"day": 2, "reason": "sulking", "runs": 2}]


def test_a_bot_told_to_grow_one_crop_still_sows_its_free_seeds():
    sown = [
        it.item
        for it in play({}, "diligent", 1, "farm", crops="cucumber").commands
        if it.cmd == "sow"
    ]
    assert (sown.count("carrot_seed"), sown.count("cabbage_seed")) == (5, 10)


def test_no_plot_is_kept_for_a_crop_whose_seed_is_not_sold():
    values = {"shops.everything.stock_kinds": [], "shops.everything.stock": ["carrot_seed"]}
    run = play(values, "diligent", 1, plots=6, crops=["cabbage", "carrot"])
    assert [it.item for it in run.commands if it.cmd == "sow"] == ["carrot_seed"] * 6


def in_a_yard(bot, values, days=8):
    """Twelve plots, for a crop that makes 30 of 10 in three days and is no use as food."""
    pack = write_pack("yard", yard(6, 2, 1000, ["carrot_seed"]) | CARROT | values)
    setup = Setup(pack, {"bot": bot, "days": days, "scenario": SCENARIO})
    run = setup.subject.run(setup.build(), 0)
    assert (run.error, run.metrics["refused"]) == (None, 0)
    return run


def test_a_weak_farmer_uses_its_energy_buys_seed_for_what_it_can_water_and_says_so():
    run = in_a_yard("diligent", {"energy.max": 6})
    assert next(it.count for it in run.commands if it.cmd == "buy") == 6 - 1
    assert run.metrics["energy_spent"] >= 8 * 4
    assert run.metrics["profit"] > 0
    assert list(run.detail.setbacks) == ["it has too little energy to tend all its plots"]


@pytest.mark.parametrize("growth", ["watered_days", "wet_minutes"])
def test_a_farmer_too_weak_to_sow_blames_its_energy(growth):
    run = in_a_yard("diligent", {"energy.max": 1, "soil.growth": growth}, 2)
    assert run.detail.setbacks == {"it has too little energy to tend all its plots": [1, 2]}


def hours(opens, closes):
    return {"shops.everything.opens": opens, "shops.everything.closes": closes}


@pytest.mark.parametrize("times", [("12:00", "12:01"), ("05:00", "06:30")])
def test_a_shop_that_opens_for_a_minute_or_before_morning_costs_no_harvest(times):
    best, plain = (in_a_yard(bot, hours(*times)) for bot in ("optimizer", "diligent"))
    assert best.metrics["profit"] == 2 * 12 * (30 - 10)
    assert plain.metrics["harvests"] == in_a_yard("diligent", {}).metrics["harvests"] > 12


@pytest.mark.parametrize("bot", ["diligent", "optimizer"])
def test_a_bot_that_would_doze_off_before_the_shop_opens_says_so(bot):
    doze = {"at": "02:00", "wake_at": "10:00", "home": {"level": "yard", "x": 1, "y": 1}}
    [reason] = in_a_yard(bot, hours("05:00", "06:30") | {"doze": doze}, 2).detail.setbacks
    assert reason.startswith("the shops open only when it has to be in bed")
