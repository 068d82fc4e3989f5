"""A recording often arrives without its baseline, and only `replay` needs that."""

import pytest

from tests.programs.walking import put, run

RECORDING = """{"farmtale": 1, "scenario": "sandbox", "baseline": true}
{"cmd": "hoe", "x": 11, "y": 10}
{"expect": {"money": %d}}
"""


def test_a_failing_recording_is_shrunk_without_its_baseline():
    put("a.jsonl", RECORDING % 1)
    assert "0 commands of 1" in run("shrink a.jsonl").stdout
    assert "money" in run("replay a.min.jsonl").stdout


def test_shrink_names_the_missing_baseline_if_nothing_else_fails():
    put("a.jsonl", RECORDING % 100)
    result = run("shrink a.jsonl")
    assert (result.exit_code, "a.baseline is missing" in result.stderr) == (2, True)


@pytest.mark.parametrize("line", ["run a.jsonl", "console a.jsonl", "story a.jsonl"])
def test_a_recording_plays_without_its_baseline(line):
    put("a.jsonl", RECORDING % 100)
    assert run(line, input="").exit_code == 0


def test_a_morning_that_was_just_opened_is_exported_as_having_no_play():
    put("a.jsonl", RECORDING % 100)
    for line in ("run a.jsonl --save farm", "saves open farm 1 early"):
        assert run(line).exit_code == 0
    assert "has no play yet" in run("saves export early b.jsonl").stderr
    assert run("replay b.jsonl").exit_code == 0
