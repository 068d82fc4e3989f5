"""`playtest` reads logs and saves, and measures them as the lab measures a bot."""

import json
import shlex
from pathlib import Path

import pytest

from farmtale_core import Game, commands
from farmtale_core.storage.overrides import as_options, option_words, parse_overrides
from tests.sim.conftest import CARROT
from tests.sim.conftest import write_log as write_log

TOO_FAR = '#refused out_of_reach {"cmd": "hoe", "x": 14, "y": 10}'


def wait(hours):
    return {"cmd": "advance_time", "hours": hours}


@pytest.fixture
def playtest(sim):
    return lambda *words: sim("playtest", "--runs", 0, "--workers", 1, "--json", *words).json


def line_of(watch):
    _, _, file, _, line, *_ = shlex.split(watch)
    return Path(file).read_text().splitlines()[int(line) - 1]


def test_a_bots_log_has_the_labs_metrics_and_is_its_own_band(sim, playtest):
    run = sim("simulate", "--days", 2, "--runs", 1, "--workers", 1, "--logs", "runs", "--json").json
    [player] = playtest("runs", "--bot", "casual", "--runs", 1)["players"]
    assert (player["days"], player["caveats"]) == (2, [])
    assert player["metrics"] == run["metrics"]
    assert player["bands"]["casual"]["profit"] == [run["metrics"]["profit"]] * 2


def test_each_player_is_held_beside_the_bots_after_as_many_days(sim, playtest, write_log):
    write_log(wait(1), scenario="farm", name="a.jsonl")
    write_log(wait(48), scenario="farm", name="b.jsonl")
    one_day = sim("simulate", "--days", 1, "--runs", 1, "--workers", 1, "--json").json["metrics"]
    short, long = playtest(".", "--bot", "casual", "--runs", 1)["players"]
    assert (short["days"], long["days"]) == (1, 2)
    bands = short["bands"]["casual"]
    assert bands == {name: [one_day[name]] * 2 for name in bands} != long["bands"]["casual"]


def test_the_funnel_counts_who_got_how_far(playtest, write_log):
    write_log(*CARROT, name="a.jsonl")
    write_log(*CARROT, wait(24), wait(1), name="b.jsonl")
    write_log(wait(1), name="c.jsonl")
    [group] = playtest(".")["groups"]
    assert group["funnel"] == [
        {"milestone": "first.crop", "reached": 2, "day": 1},
        {"milestone": "day.2", "reached": 1, "day": 2},
    ]


def test_hours_go_to_the_place_and_the_tiles_where_they_were_spent(playtest, write_log):
    there = {"cmd": "teleport", "level": "cabin", "x": 5, "y": 5}
    log = write_log({"cmd": "walk_to", "x": 16, "y": 10}, wait(2), there, wait(1))
    [group] = playtest(log)["groups"]
    assert group["hours"] == {"sandbox": {"walk": 90 / 3600, "wait": 2}, "cabin": {"wait": 1}}
    assert list(group["heat"]["sandbox"]) == [f"{x},10" for x in range(10, 17)]
    assert group["heat"]["cabin"] == {"5,5": 60}


def test_a_stall_runs_from_the_last_news_and_says_if_the_player_stopped(playtest, write_log):
    log = write_log(wait(3), *CARROT, wait(5))
    [player] = playtest(log, "--stall-hours", 4)["players"]
    [stall] = player["stalls"]
    assert (round(stall["hours"]), stall["mostly_in"], stall["ended"]) == (5, "sandbox", False)
    assert stall["line"] == 8  # the harvest
    assert stall["watch"] == f"farmtale --watch {log} --line 8"


def test_refusals_are_counted_whether_noted_or_played(playtest, write_log):
    write_log(wait(1), TOO_FAR, TOO_FAR, name="a b.jsonl")
    write_log({"cmd": "hoe", "x": 15, "y": 10}, {"cmd": "eat", "item": "pumpkin"}, name="c.jsonl")
    found = playtest(".", "--set", "energy.max=90")
    first, second = found["groups"][0]["refusals"]
    assert (first["reason"], first["count"], first["players"]) == ("out_of_reach", 3, 2)
    assert first["watch"] == "farmtale --watch 'a b.jsonl' --line 3 --set energy.max=90"
    assert json.loads(line_of(second["watch"]))["cmd"] == "eat"
    assert [it["metrics"]["refused"] for it in found["players"]] == [2, 2]


@pytest.mark.parametrize("has_baseline", [True, False])
def test_what_only_today_s_rules_refuse_is_no_refusal_of_the_player_s(
    sim, playtest, write_log, has_baseline
):
    log = write_log(TOO_FAR, {"cmd": "hoe", "x": 11, "y": 10})
    if has_baseline:
        sim("replay", log, "--approve")
    [as_played] = playtest(log)["players"]
    [player] = playtest(log, "--set", "actions.hoe.reach=0")["players"]
    assert (as_played["metrics"]["refused"], as_played["caveats"]) == (1, [])
    assert player["metrics"]["refused"] == 1
    assert "no longer plays as it did" in player["caveats"][0]


def test_a_watch_command_gives_back_any_override():
    overrides = {"a.b": {"x y": [1, True, "é: 'z'"]}, "c": 0.5}
    assert parse_overrides(option_words(overrides)[1::2]) == overrides


def test_a_table_among_the_overrides_is_shown_as_set_reads_it():
    assert as_options({"doze": {"at": "02:00"}}) == '--set doze={"at"="02:00"}'


def test_what_a_dialogue_gave_is_not_counted_once_it_is_taken_back(playtest, write, write_log):
    write(
        "gift/pack.toml",
        """
        extend = "classic"
        dialogues.trader.steps = [{ say = "a" }, { give_gold = 7 }, { say = "b" }]
        """,
    )
    talk, on = {"cmd": "talk", "npc": "trader"}, {"cmd": "next"}
    [player] = playtest(write_log(talk, on, {"back": 1}, on, on, pack="gift"))["players"]
    assert player["metrics"]["income"] == 7


def test_a_save_is_one_player_through_all_its_sittings(sim, playtest, write_log):
    whole = write_log(*CARROT, {"cmd": "hoe", "x": 15, "y": 10}, name="whole.jsonl")
    assert sim("run", write_log(*CARROT[:4]), "--save", "saves/one").exit_code == 0
    rest = write_log(*CARROT[4:], {"cmd": "hoe", "x": 15, "y": 10})
    assert sim("run", rest, "--load", "saves/one", "--save", "saves/one").exit_code == 0
    with Path("saves/one/journal-0002.jsonl").open("a") as journal:
        journal.write('{"cmd": "ho')
    saved, logged = playtest("saves", "saves/one/snapshot.json", whole)["players"]
    assert (saved["metrics"], saved["group"]) == (logged["metrics"], logged["group"])
    assert "journal-0002.jsonl is cut short" in saved["caveats"][0]
    assert json.loads(line_of(saved["refusals"][0]["watch"]))["x"] == 15


def test_a_bad_log_is_named_and_spoils_no_figure(sim, playtest, write_log):
    good = write_log(*CARROT)
    write_log(*CARROT, '{"cmd": "hoe"', name="torn.jsonl")
    result = sim("playtest", ".", "--runs", 0, "--json")
    assert result.exit_code == 0
    assert "skipped: torn.jsonl:9: not valid JSON" in result.stderr
    assert [it["file"] for it in result.json["skipped"]] == ["torn.jsonl"]
    assert result.json["groups"] == playtest(good)["groups"]
    assert sim("playtest", "torn.jsonl").exit_code == 2


def test_a_log_that_no_longer_plays_as_it_did_is_marked(sim, playtest, write_log):
    log = write_log(*CARROT)
    sim("replay", log, "--approve")
    assert playtest(log)["players"][0]["caveats"] == []
    [caveat] = playtest(log, "--set", "crops.carrot.yield=2")["players"][0]["caveats"]
    assert "by line 7 it no longer plays as it did" in caveat


def test_a_log_is_played_once_though_it_has_a_baseline(sim, playtest, write_log, monkeypatch):
    sim("replay", log := write_log(*CARROT), "--approve")
    played, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda game, it: played.append(it.cmd) or apply(game, it))
    assert playtest(log)["players"][0]["caveats"] == []
    assert played.count("sow") == 1


def test_a_log_from_the_middle_of_a_game_is_in_no_funnel(playtest, write_log, classic):
    (game := Game.new(classic, "sandbox", debug=True)).apply(commands.AdvanceTime(60))
    found = playtest(write_log(*CARROT, snapshot=game.snapshot()), "--runs", 1)
    assert found["groups"][0]["funnel"] == []
    assert (found["players"][0]["bands"], found["players"][0]["metrics"]["harvests"]) == ({}, 1)


def test_an_expect_line_that_holds_does_not_hide_other_play(sim, playtest, write_log):
    sim("replay", log := write_log(*CARROT, {"expect": {"level": "sandbox"}}), "--approve")
    [caveat] = playtest(log, "--set", "crops.carrot.yield=2")["players"][0]["caveats"]
    assert "by line 7 it no longer plays as it did" in caveat


def test_an_animal_that_never_came_is_a_failed_expect_and_no_bad_log(playtest, write_log):
    hen = {"expect": {"animals": {"hen_1": {"fed": True}}}}
    [player] = playtest(write_log(hen, pack="island", scenario="farm"))["players"]
    assert "by line 2 it no longer plays as it did" in player["caveats"][0]


def test_players_with_the_same_rules_are_one_group_however_they_were_set(playtest, write_log):
    carrot, seed = {"items.carrot.price": 31}, {"items.carrot_seed.price": 7}
    write_log(set=carrot | seed, name="a.jsonl")
    write_log(set=seed | carrot, name="b.jsonl")
    write_log(set=seed, name="c.jsonl")
    report = playtest(".")
    both, one = report["groups"]
    assert (both["players"], one["players"]) == (2, 1)
    assert [it["group"] for it in report["players"]] == [both["name"], both["name"], one["name"]]


def test_the_prologue_forms_its_own_group_and_its_bots_play_it_too(playtest, write_log):
    write_log(scenario="farm", name="a.jsonl")
    write_log(scenario="new_game", name="b.jsonl")
    groups = [(it["name"], it["players"], it["bots_scenario"]) for it in playtest(".")["groups"]]
    assert groups == [("classic, farm", 1, "farm"), ("classic, new_game", 1, "new_game")]
