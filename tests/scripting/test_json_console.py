"""`farmtale-sim console --json`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from farmtale_sim.cli.program import program

HOE = {"cmd": "hoe", "x": 11, "y": 10}
LOOK = {"observe": True, "allowed": True}
SANDBOX = ("--scenario", "sandbox")


def talk(lines, options=SANDBOX):
    typed = "".join(f"{it if isinstance(it, str) else json.dumps(it)}\n" for it in lines)
    done = CliRunner().invoke(
        program, ["console", "--json", *options], typed, catch_exceptions=False
    )
    return done.exit_code, [json.loads(line) for line in done.stdout.splitlines()]


def test_a_command_gives_its_events_and_a_refusal_is_no_error():
    code, (first, second) = talk([HOE, {"play": HOE} | LOOK])
    assert code == 0
    assert [it["event"] for it in first["events"]] == ["plot_made", "worked"]
    assert (first["refused"], second["refused"]) == (None, "bad_target")
    assert first.keys() == {"events", "refused"}
    assert [(it["x"], it["y"]) for it in second["observation"]["plots"]] == [(11, 10)]
    assert {"cmd": "water", "x": 11, "y": 10} in second["allowed"]


def test_each_bad_line_gets_an_error_and_changes_nothing(tmp_path):
    bad = [
        *("", "hoe 11 10", "[1]", "[" * 5000, {"cmd": "how"}, {"cmd": "eat", "item": "nothing"}),
        *({"play": 3}, {"play": {}}, {"observ": True}, {"back": 1}, {"expect": {"money": 1}}),
        *({"play": HOE, "radius": -1}, {"play": HOE, "observe": "yes"}, HOE | {"observe": True}),
        *({"play": HOE, "save": str(tmp_path / "a.jsonl")}, {"save": str(tmp_path / "a.txt")}),
        *({"save": ""}, {"save": "a\0.jsonl"}),
    ]
    code, (before, *errors, after) = talk([LOOK, *bad, LOOK])
    assert code == 2
    assert [list(it) for it in errors] == [["error"]] * len(bad)
    assert after == before
    assert not list(tmp_path.iterdir())


def test_a_request_mixed_into_a_command_is_told_to_use_play():
    (reply,) = talk([HOE | {"observe": True}])[1]
    assert '{"play": {"cmd": "sleep"}, "observe": true}' in reply["error"]


def test_play_is_saved_as_a_log_and_never_over_another(tmp_path):
    save = {"save": str(tmp_path / "play.jsonl")}
    assert talk([HOE, "oops", save])[1][-1]["saved"] == save["save"]
    assert CliRunner().invoke(program, ["replay", save["save"]]).exit_code == 0
    assert talk([save])[1][0]["error"].endswith("choose another name")
    [reply] = talk([LOOK], [save["save"]])[1]
    assert len(reply["observation"]["plots"]) == 1
    assert talk([save | {"force": True}])[1][0]["saved"] == save["save"]


def test_a_game_that_cannot_start_says_so_in_json():
    code, [reply] = talk([LOOK], ["--scenario", "nowhere"])
    assert code == 2
    assert "unknown scenario" in reply["error"]


@pytest.mark.parametrize(("language", "is_ascii"), [("en", True), ("zh-CN", False)])
def test_a_dialogue_comes_with_its_words(language, is_ascii):
    [reply] = talk([LOOK], ["--language", language])[1]
    said = reply["observation"]["dialogue"]
    assert said["text"] != said["line"]
    assert said["text"][0].isascii() == is_ascii


def test_each_answer_comes_before_the_next_line_is_sent():
    words = [sys.executable, "-m", "farmtale_sim", "console", "--json", "--scenario", "forest"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        request = LOOK
        for _ in range(20):
            print(json.dumps(request), file=game.stdin, flush=True)
            reply = json.loads(game.stdout.readline())
            assert reply["refused"] is None
            request = LOOK | {"play": reply["allowed"][-1]}
    assert game.returncode == 0
