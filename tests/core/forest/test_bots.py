"""Bots in the forest, the checker that watches them, and `farmtale-sim forest`."""

import json
from itertools import islice

import pytest
from click.testing import CliRunner

from farmtale_core import commands as c
from farmtale_core.forest import events
from farmtale_core.forest.state import ForestState, expedition_in
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.bots.story_bot import StoryBot
from farmtale_sim.cli.program import program
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.forest.batches import wilson
from farmtale_sim.forest.expedition import play_expedition
from farmtale_sim.fuzz.law_checker import LawChecker
from tests.core.play import play, sandbox


def sim(words):
    return CliRunner().invoke(program, words.split(), catch_exceptions=False)


def test_careful_play_beats_rushing_and_lurking_wins_nothing(classic):
    def loot(strategy, runs):
        played = (play_expedition(classic, "sync", "normal", strategy, n, n) for n in range(runs))
        return sum(it.loot_gold for it in played)

    assert loot("careful", 20) > loot("rush", 20) > loot("lurk", 2) == 0


def test_a_recorded_run_replays_to_the_digest_that_was_reported(tmp_path):
    log = tmp_path / "trip.jsonl"
    line = f"forest --mode async --map-seed 3 --seed 4 --json --record {log}"
    report = json.loads(sim(line).stdout)
    assert [len(row) for row in report["map"]] == [15] * 15
    assert json.loads(sim(f"run {log} --json").stdout)["digest"] == report["digest"]
    assert (sim(f"replay {log}").exit_code, sim(line).exit_code) == (0, 2)


def test_the_check_catches_a_find_that_was_not_announced(monkeypatch):
    monkeypatch.setattr(events, "HaulChanged", lambda tick, item, count: events.Stirred(tick))
    result = sim("forest --check")
    assert result.exit_code == 1
    assert "items and gold balance" in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--mode asinc", "did you mean 'async'"), ("--runs 2 --record a.jsonl", "one expedition")],
)
def test_bad_usage_is_explained(words, cause):
    result = sim(f"forest {words}")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_interval_is_wilsons():
    # With no successes in n, the upper end is z² / (n + z²).
    assert wilson(0, 100) == pytest.approx((0, 3.8415 / 103.8415), abs=1e-4)
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize("bot", [RandomPlayer, StoryBot])
def test_any_bot_gets_out_again_within_the_laws(bot):
    play(game := sandbox("forest.stages = 30"), "embark async")
    checker = LawChecker(game)
    for number, command in enumerate(islice(bot(1).play(game), 1000)):
        checker.play(command, deep=number % 10 == 0)
        if not expedition_in(game.state):
            break
    assert game.state.parts[ForestState].homecoming


def test_pack_check_knows_what_an_expedition_can_bring_about(classic):
    facts = Reachability(classic).facts
    assert {("foe", "prowler"), ("item", "silencer"), ("item", "prowler_fang")} <= facts
    assert ("item", "lamp") not in facts


def test_a_forest_command_is_a_value():
    assert c.Lurk() == c.Lurk() != c.Ambush()
