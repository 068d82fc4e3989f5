"""`replay --coverage` counts what passing logs exercise, out of what the game has."""

from xml.etree import ElementTree

import pytest

from farmtale_core.api.packs import systems_of
from tests.sim.conftest import CARROT

ENDS = {"expect": {"refused": None}}
TOO_FAR = {"cmd": "water", "x": 1, "y": 1}, {"expect": {"refused": "out_of_reach"}}
OWN_PACK = """
extend = "classic"
[recipes.toast]
takes = { wood = 1 }
makes = { apple = 1 }
[recipes.soup]
takes = { wood = 2 }
makes = { apple = 1 }
"""


@pytest.fixture
def coverage(sim):
    return lambda *words: sim("replay", *words, "--coverage", "--json").json["coverage"]


def test_it_lists_what_a_log_did_and_all_else_as_missing(coverage, write_log, classic):
    found = coverage(write_log(*CARROT, ENDS))
    commands = found["commands"]
    assert set(commands["exercised"]) == {it["cmd"] for it in CARROT}
    assert {*commands["exercised"], *commands["missing"]} == set(systems_of(classic).commands)
    assert "crop_sown" in found["events"]["exercised"]
    assert "farming" in found["systems"]["exercised"]
    assert "fishing" in found["systems"]["missing"]
    assert found["packs"]["classic"]["crops"]["exercised"] == ["carrot"]
    assert found["packs"]["classic"]["places"]["exercised"] == ["sandbox"]


def test_a_refused_command_counts_as_its_refusal_and_a_noted_attempt_as_nothing(
    coverage, write_log
):
    found = coverage(write_log('#refused no_item {"cmd": "eat", "item": "apple"}', *TOO_FAR))
    assert found["refusals"]["exercised"] == ["out_of_reach"]
    assert found["commands"]["exercised"] == []


def test_a_log_that_fails_covers_nothing(coverage, write_log, tmp_path):
    write_log(*CARROT, {"expect": {"money": 1}}, name="wrong.jsonl")
    write_log(*TOO_FAR)
    found = coverage(tmp_path)
    assert (found["logs"], found["commands"]["exercised"]) == (1, [])


def test_the_story_that_opens_a_game_counts(coverage, write_log):
    found = coverage(write_log({"expect": {"in_dialogue": True}}, scenario="new_game"))
    story = found["packs"]["classic"]
    assert story["chains"]["exercised"]
    assert len(story["lines"]["exercised"]) == 1


def test_logs_of_one_pack_add_up_across_folders_and_workers(
    coverage, write_log, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/pack.toml").write_text(OWN_PACK)
    toast = {"cmd": "give", "item": "wood"}, {"cmd": "craft", "recipe": "toast"}, ENDS
    write_log(*toast, pack="mine")
    write_log(*CARROT, ENDS, name="deep/b.jsonl", pack="../mine")
    found = coverage(tmp_path, "--workers", 2)
    assert found == coverage(tmp_path, "--workers", 1)
    mine = found["packs"]["mine"]
    assert mine["recipes"] == {"percent": 50, "exercised": ["toast"], "missing": ["soup"]}
    assert mine["crops"]["exercised"] == ["carrot"]


@pytest.mark.parametrize(
    ("threshold", "code", "said"),
    [
        ("crops=14", 0, "1 of 7"),
        ("classic.crops=14.3", 1, "FAIL coverage: classic.crops: 14.2% is under 14.3%"),
        ("50", 1, "FAIL coverage: refusals: 0% is under 50%"),
        ("iland.crops=0", 1, "no log passed under the pack iland, only under classic"),
        ("comands=5", 2, "commands"),
        ("101", 2, "expected a percentage"),
    ],
)
def test_a_threshold_decides_the_exit_code(sim, write_log, threshold, code, said):
    result = sim("replay", write_log(*CARROT, ENDS), "--fail-under", threshold)
    assert result.exit_code == code
    assert said in result.output


def test_a_threshold_with_nothing_to_count_is_not_met(sim, write_log):
    result = sim("replay", write_log(*CARROT, ENDS), "--fail-under", "recipes=100")
    assert result.exit_code == 1
    assert "recipes: there are none to count" in result.stdout


def test_the_junit_report_has_a_case_for_each_threshold(sim, write_log, tmp_path):
    report, thresholds = tmp_path / "report.xml", ("--fail-under=crops=14", "--fail-under=50")
    sim("replay", write_log(*CARROT, ENDS), "--junit", report, *thresholds)
    suite = ElementTree.parse(report).find("testsuite")
    _, met, missed = suite
    assert (suite.get("tests"), suite.get("failures")) == ("3", "1")
    assert (met.get("name"), len(met)) == ("--fail-under crops=14", 0)
    assert missed.get("name") == "--fail-under 50"
    assert "refusals: 0% is under 50%" in missed.find("failure").text
