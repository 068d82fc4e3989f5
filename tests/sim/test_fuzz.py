"""The fuzzer is repeatable, and can fail: bugs planted in the rules are found and shrunk."""

from pathlib import Path

import pytest

from farmtale_core.farming import commands as farming
from farmtale_core.rules.ground import Drop
from farmtale_core.rules.inventory import ItemsLost, carried
from farmtale_core.rules.movement import Move
from farmtale_core.trade import commands as trade
from farmtale_sim.fuzz import campaign

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("start", ["scenario", "save"])
def test_any_number_of_workers_gives_the_same_clean_run(
    sim, write_log, tmp_path, monkeypatch, start
):
    monkeypatch.setattr(campaign, "EPISODE_COMMANDS", 200)
    words = ["--scenario", "sandbox"]
    if start == "save":
        sim("run", write_log({"cmd": "walk_to", "x": 12, "y": 11}), "--save", tmp_path / "slot")
        words = ["--load", tmp_path / "slot"]
    one, three = (
        sim("fuzz", *words, "--commands", 700, "--workers", n, "--out", tmp_path, "--json").json
        for n in (1, 3)
    )
    assert one == three
    assert (one["commands"], one["failures"]) == (700, [])
    missed = one["never_reached"]
    assert "hoe" not in missed["commands"]
    assert "new_year" in missed["events"]
    assert "dialogues.trader.steps.0" not in missed["steps"]


def after(monkeypatch, kind, slip):
    perform = kind.perform

    def faulty(self, world):
        result = perform(self, world)
        slip(self, world)
        return result

    monkeypatch.setattr(kind, "perform", faulty)


def sowing_keeps_the_seed(monkeypatch):
    def take(world, item, count, cause):
        world.emit(ItemsLost(world.tick, item, count, cause))

    monkeypatch.setattr(farming, "take", take)


def the_shop_gives_credit(monkeypatch):
    check = trade.Buy.check
    monkeypatch.setattr(
        trade.Buy, "check", lambda *it: None if check(*it) == "no_money" else check(*it)
    )


def a_check_turns_the_player(monkeypatch):
    check = farming.Water.check

    def turning(self, world):
        world.player.facing = (1, 0)
        return check(self, world)

    monkeypatch.setattr(farming.Water, "check", turning)


def dropping_the_last_one_crashes(monkeypatch):
    after(monkeypatch, Drop, lambda drop, world: 1 // carried(world, drop.item))


def each_move_costs_extra(monkeypatch):
    def stumble(_, world):
        world.player.fatigue_units += world.player.fatigue_units < 9

    after(monkeypatch, Move, stumble)


@pytest.mark.parametrize(
    ("plant", "law"),
    [
        (sowing_keeps_the_seed, "items and gold balance"),
        (the_shop_gives_credit, "the state is sound"),
        (a_check_turns_the_player, "check changes nothing"),
        (dropping_the_last_one_crashes, "nothing raises (ZeroDivisionError"),
        (each_move_costs_extra, "splitting changes nothing"),
    ],
)
def test_a_planted_bug_is_found_and_shrunk(sim, tmp_path, monkeypatch, plant, law):
    with monkeypatch.context() as patch:
        plant(patch)
        words = ("--scenario", "sandbox", "--commands", 4000, "--workers", 1, "--out", tmp_path)
        result = sim("fuzz", *words, "--json")
        assert result.exit_code == 1
        (found,) = (it for it in result.json["failures"] if it["law"].startswith(law))
        assert found["commands"] == Path(found["log"]).read_text().count('"cmd"') < 15
        again = sim("run", "--laws", found["log"], "--json")
        assert (again.exit_code, again.json["law"]) == (1, found["law"])
    assert sim("run", "--laws", found["log"]).exit_code == 0


def test_the_fuzzer_finds_its_way_to_machines_that_it_was_not_given(sim):
    recipe = 'recipes.jam={ at = "table", takes.apple = 2, makes.wheat = 1, minutes = 5 }'
    words = ("--scenario", "sandbox", "--commands", 2000, "--workers", 1, "--set", recipe)
    result = sim("fuzz", *words, "--json").json
    assert result["failures"] == []
    assert not {"fill", "empty"} & set(result["never_reached"]["commands"])
