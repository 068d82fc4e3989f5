import json
from xml.etree import ElementTree

import pytest

from tests.sim.conftest import CARROT

HOE = CARROT[1]


def first(result):
    return result.json["results"][0]


def test_a_log_matches_its_own_baseline(sim, carrot):
    result = sim("replay", carrot.parent, "--json")
    assert result.exit_code == 0
    assert (first(result)["ok"], first(result)["line"]) == (True, None)


def test_a_changed_number_is_blamed_at_the_first_command_it_touches(sim, carrot):
    result = sim("replay", carrot, "--set", "crops.carrot.yield=4")
    assert result.exit_code == 1
    for part in (
        f"{carrot}:7: `hoe 11 10`",
        "07:35:54",
        "- items_fell tick=2154 level=sandbox x=11 y=10 item=carrot count=3",
        "+ items_fell tick=2154 level=sandbox x=11 y=10 item=carrot count=4",
        "levels.sandbox.ground.11,10.0.count: 3 → 4",
        "crops.carrot.yield: 3 → 4",
        "the pack changed",
    ):
        assert part in result.stdout


def test_a_changed_pack_that_changes_no_play_passes(sim, carrot):
    assert sim("replay", carrot, "--set", "items.pumpkin.restore=12").exit_code == 0


def test_a_change_that_only_the_state_shows_is_still_traced_to_its_line(sim, write_log):
    water = {"cmd": "water", "x": 11, "y": 10}
    sow = {"cmd": "sow", "x": 11, "y": 10, "item": "carrot_seed"}
    log = write_log(
        CARROT[0], HOE, water, {"cmd": "advance_time", "minutes": 5}, sow, HOE | {"y": 11}
    )
    sim("replay", log, "--approve")
    found = first(sim("replay", log, "--set", "soil.dries_per_minute=2", "--json"))
    assert found["line"] == 6
    assert found["state"] == [{"key": "levels.sandbox.plots.11,10.moisture", "old": 95, "new": 90}]


def test_comments_added_to_a_log_move_the_reported_line_only(sim, carrot):
    carrot.write_text("# about this log\n\n" + carrot.read_text())
    assert sim("replay", carrot).exit_code == 0
    assert first(sim("replay", carrot, "--set", "crops.carrot.yield=4", "--json"))["line"] == 9


@pytest.mark.parametrize(
    ("lines", "line"),
    [([*CARROT, HOE], 9), (CARROT[:-1], 7), ([CARROT[0], HOE | {"x": 12}, *CARROT[2:]], 3)],
)
def test_an_edited_log_is_told_from_a_changed_game(sim, carrot, write_log, lines, line):
    found = first(sim("replay", write_log(*lines), "--json"))
    assert (found["line"], found["cause"]) == (line, "log_changed")


def test_a_long_log_is_held_to_its_checkpoints(sim, write_log):
    log = write_log(*[{"cmd": "move", "dx": n % 3 - 1, "dy": 1, "ticks": 5} for n in range(250)])
    sim("replay", log, "--approve")
    baseline = log.with_suffix(".baseline")
    lines = baseline.read_text().splitlines()
    index = [n for n, text in enumerate(lines) if text.startswith('{"state"')][2]
    lines[index] = lines[index].replace('"money":100', '"money":99')
    baseline.write_text("\n".join(lines))
    found = first(sim("replay", log, "--json"))
    assert (found["line"], found["state"]) == (
        201,
        [{"key": "player.money", "old": 99, "new": 100}],
    )


def test_a_baseline_that_an_editor_reformatted_still_matches(sim, carrot):
    baseline = carrot.with_suffix(".baseline")
    lines = [json.dumps(json.loads(line), sort_keys=True) for line in baseline.open()]
    baseline.write_bytes("\r\n".join([*lines, "", ""]).encode("utf-8-sig"))
    assert sim("replay", carrot).exit_code == 0


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ([HOE], 1),
        ([HOE, HOE, {"expect": {"energy": 39}}], 3),
        ([HOE, {"expect": {"energy": 39}}, HOE], 4),
        ([HOE, HOE, HOE, {"expect": {"refused": "bad_target"}}], 3),
        ([HOE, HOE, {"expect": {"refused": "exhausted"}}], 4),
        ([HOE, {"expect": {"items": {}}}], 3),
        ([HOE, {"expect": {"plots": []}}], 3),
        ([HOE, {"expect": {"busy": 36, "in_dialogue": 0}}], 3),
        ([HOE, HOE, {"expect": {"energy": 39}}, {"expect": {"refused": "bad_target"}}], None),
        ([HOE, {"expect": {"items": {"wood": 0}, "plots": [{"crop": None}], "ground": {}}}], None),
    ],
)
def test_a_log_without_a_baseline_is_held_to_its_expects(sim, write_log, lines, line):
    result = sim("replay", write_log(*lines), "--json")
    assert (result.exit_code, first(result)["line"]) == (1 if line else 0, line)


def test_approving_sums_up_what_changed_and_leaves_the_log_alone(sim, write_log):
    lines = [*CARROT, {"cmd": "sell", "item": "carrot", "count": 3}]
    log = write_log(*lines)
    sim("replay", log, "--approve")
    played, change = log.read_bytes(), ("--set", "crops.carrot.yield=2")
    result = sim("replay", log, "--approve", *change)
    assert result.exit_code == 0
    assert "1 command is now refused; final gold 106 → 100" in result.stdout
    assert log.read_bytes() == played
    assert sim("replay", log, *change).exit_code == 0


def test_approving_never_overrides_an_expect(sim, carrot, write_log):
    write_log(*CARROT, {"expect": {"items": {"carrot": 3}}})
    before = carrot.with_suffix(".baseline").read_bytes()
    assert sim("replay", carrot, "--approve", "--set", "crops.carrot.yield=4").exit_code == 1
    assert carrot.with_suffix(".baseline").read_bytes() == before
    assert sorted(file.name for file in carrot.parent.iterdir()) == ["play.baseline", "play.jsonl"]


def test_junit_has_a_case_for_each_log(sim, carrot, write_log, tmp_path):
    write_log(HOE, {"expect": {"time": "<&\u0001>"}}, name="sub/wrong.jsonl")
    write_log("{", name="sub/broken.jsonl")
    assert sim("replay", tmp_path, "--junit", tmp_path / "out/report.xml").exit_code == 2
    suite = ElementTree.parse(tmp_path / "out/report.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "<&" in suite.find("testcase/failure").text


def test_finding_no_logs_is_bad_usage(sim, tmp_path):
    assert sim("replay", tmp_path).exit_code == 2
    assert sim("replay", tmp_path / "missing").exit_code == 2


def test_an_inserted_line_does_not_count_as_changing_those_after_it(sim, carrot, write_log):
    write_log({"cmd": "select", "slot": 0}, *CARROT)
    assert sim("replay", carrot, "--approve").stdout.splitlines()[0].endswith(": 1 command added")


def test_a_baseline_whose_log_is_gone_is_not_passed_over(sim, carrot, write_log):
    write_log(HOE, {"expect": {"energy": 39}}, name="other.jsonl")
    carrot.unlink()
    assert sim("replay", carrot.parent).exit_code == 2


def test_a_changed_script_is_blamed_only_if_the_log_ran_it(sim, write_log):
    talk = [{"cmd": "talk", "npc": "trader"}, {"cmd": "skip"}, *CARROT]
    log = write_log(*talk)
    sim("replay", log, "--approve")
    unplayed, played = (f"dialogues.{name}.steps=[]" for name in ("doze", "trader"))
    found = first(sim("replay", log, "--json", "--set", unplayed, "--set", "crops.carrot.yield=4"))
    assert (found["cause"], found["pack_changes"][0]["key"]) == (
        "pack_changed",
        "crops.carrot.yield",
    )
    assert first(sim("replay", log, "--json", "--set", played))["cause"] == "pack_changed"
    write_log(*talk, set={"dialogues.doze.steps": [], "dialogues.trader.steps": []})
    found = first(sim("replay", log, "--json"))  # now the old script is nowhere to be had
    assert (found["cause"], found["pack_changes"][0]["key"]) == (
        "pack_or_code_changed",
        "dialogues.trader",
    )


def test_junit_never_replaces_a_log_that_was_taken_for_its_name(sim, carrot, write_log, tmp_path):
    before, other = carrot.read_bytes(), write_log(HOE, {"expect": {"energy": 39}}, name="b.jsonl")
    for taken in (carrot, ""):
        assert "is not a report" in sim("replay", "--junit", taken, other).stderr
    assert carrot.read_bytes() == before
    for _ in range(2):
        assert sim("replay", "--junit", tmp_path / "report", other).exit_code == 0


def test_the_hidden_twins_that_macos_leaves_are_no_logs(sim, carrot):
    for name in ("._play.jsonl", "._play.baseline"):
        carrot.with_name(name).write_bytes(b"\0\5\26\7")
    assert sim("replay", carrot.parent).exit_code == 0


@pytest.mark.parametrize(
    ("after", "forest", "code"),
    [
        ([], {"finds": {"revolver": 0}}, 0),
        ([], {"bag": {"revolver": 1}}, 1),
        ([], {"bag": {"revolvr": 0}}, 2),
        ([], {"rom": [1, 1]}, 2),
        ([{"cmd": "leave"}], {"room": [1, 1]}, 1),
    ],
)
def test_what_is_absent_in_the_forest_is_no_misspelling(sim, write_log, after, forest, code):
    log = write_log({"cmd": "embark", "seed": 1}, *after, {"expect": {"forest": forest}})
    assert sim("run", log).exit_code == code
