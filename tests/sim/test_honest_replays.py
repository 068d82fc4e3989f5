"""No replay or approval passes while checking less than it seems to."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.storage.logs import Log
from tests.sim.conftest import CARROT

TESTS = Path(__file__).parent.parent
HOE = CARROT[1]
WALK_AND_HOE = [{"cmd": "move", "dx": 1, "dy": 0, "ticks": 240}, HOE | {"x": 27}]
SLOWER = ("--set", "movement.walk_ticks_per_tile=20")


def first(result):
    return result.json["results"][0]


@pytest.fixture
def recording(tmp_path):
    """As the window makes it: a held key, and then work where that led."""
    played = Playthrough(Start(scenario="sandbox"))
    played.record(log := tmp_path / "keys.jsonl")
    for command in (c.Move(1, 0, 240), c.Hoe(27, 10)):
        assert played.attempt(command) is None
    played.close()
    return log


@pytest.mark.parametrize("lines_left", [None, -2, 1, 0], ids=["whole", "cut", "damaged", "gone"])
def test_approving_new_refusals_must_be_asked_for(sim, write_log, lines_left):
    sim("replay", log := write_log(*WALK_AND_HOE), "--approve")
    baseline = log.with_suffix(".baseline")
    baseline.write_text("\n".join(baseline.read_text().splitlines()[:lines_left]))
    if lines_left == 0:
        baseline.unlink()
    before = {file: file.read_bytes() for file in log.parent.iterdir()}
    result = sim("replay", log, "--approve", *SLOWER, "--json")
    assert (result.exit_code, first(result)["line"]) == (1, 3)
    assert "1 command is newly refused, from `hoe 27 10` (out_of_reach)" in first(result)["message"]
    assert {file: file.read_bytes() for file in log.parent.iterdir()} == before
    assert sim("replay", log, "--approve", "--allow-refusals", *SLOWER).exit_code == 0
    assert sim("replay", log, *SLOWER).exit_code == 0


def test_a_refusal_that_was_approved_is_not_new_when_the_log_is_edited_round_it(sim, write_log):
    sim("replay", write_log(HOE, HOE), "--approve", "--allow-refusals")
    select = {"cmd": "select", "slot": 0}
    assert sim("replay", write_log(select, HOE, HOE, select), "--approve").exit_code == 0
    assert sim("replay", write_log(select, HOE, HOE, HOE), "--approve").exit_code == 1


def test_a_refusal_that_an_expect_line_names_is_meant(sim, write_log):
    named = {"expect": {"refused": "bad_target"}}
    assert first(sim("replay", write_log(HOE, HOE, HOE, named), "--approve", "--json"))["line"] == 3
    assert sim("replay", write_log(HOE, HOE, named), "--approve").exit_code == 0


def test_refusals_are_allowed_only_while_approving(sim, carrot):
    assert sim("replay", carrot, "--allow-refusals").exit_code == 2


def test_the_window_ends_a_recording_with_what_it_achieved(sim, recording):
    achieved = json.loads(recording.read_text().splitlines()[-1])["expect"]
    assert (achieved["money"], achieved["plots"]) == (100, [{"x": 27, "y": 10, "crop": None}])
    assert sim("replay", recording).exit_code == 0
    result = sim("replay", recording, "--approve", "--allow-refusals", *SLOWER)
    assert (result.exit_code, "plots: expected 1 of them, got 0" in result.stdout) == (1, True)
    assert sim("replay", recording, "--approve", "--set", "actions.hoe.energy=2").exit_code == 0


def test_a_recording_fails_without_its_baseline_until_it_is_approved(sim, recording):
    recording.with_suffix(".baseline").unlink()
    result = sim("replay", recording)
    assert (result.exit_code, "keys.baseline is missing" in result.stdout) == (1, True)
    assert sim("replay", recording, "--approve").exit_code == 0
    assert sim("replay", recording).exit_code == 0


def test_an_exported_save_fails_without_its_baseline(sim, carrot, tmp_path):
    sim("run", carrot, "--save", tmp_path / "slot")
    assert sim("saves", "export", tmp_path / "slot", "-o", tmp_path / "out.jsonl").exit_code == 0
    (tmp_path / "out.baseline").unlink()
    assert sim("replay", tmp_path / "out.jsonl").exit_code == 1


def test_no_bundled_replay_passes_without_its_baseline(sim, tmp_path):
    for log in (TESTS.parent / "replays").glob("*.jsonl"):
        shutil.copy(log, tmp_path)
    assert not any(it["ok"] for it in sim("replay", tmp_path, "--json").json["results"])


def test_a_log_made_from_a_recording_does_not_claim_its_baseline(sim, recording, tmp_path):
    recording.write_text(recording.read_text() + '{"expect": {"money": 1}}\n')
    assert sim("shrink", recording, "-o", small := tmp_path / "small.jsonl").exit_code == 0
    assert not Log.open(small).header.baseline


def test_a_released_log_without_its_baseline_says_how_little_was_checked(sim, tmp_path):
    folder = shutil.copytree(TESTS / "fixtures/format-1", tmp_path / "old")
    assert "only" not in first(sim("replay", folder / "story.jsonl", "--json"))["message"]
    (folder / "story.baseline").unlink()
    result = sim("replay", folder / "story.jsonl", "--junit", report := tmp_path / "report.xml")
    assert "only its expect lines" in ElementTree.parse(report).find(".//system-out").text
    assert (result.exit_code, "only its expect lines were checked" in result.stdout) == (0, True)
