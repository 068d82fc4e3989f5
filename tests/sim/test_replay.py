import json
from xml.etree import ElementTree

import pytest

from farmtale_core.farming import commands as farming
from farmtale_core.farming import harvest
from farmtale_sim.replay import diagnosis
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


@pytest.mark.parametrize("later", ["{not json", '{"expect": {"money": -1}}', '{"back": 1}'])
def test_the_first_fault_is_reported_at_its_own_time_whatever_follows(sim, write_log, later):
    wait = {"cmd": "advance_time", "days": 2}
    log = write_log(*CARROT, wait, wait)
    assert sim("replay", log, "--approve").exit_code == 0
    *before, last = log.read_text().splitlines()
    log.write_text("\n".join([*before, later, last]))
    result = sim("replay", log, "--set", "crops.carrot.yield=4")
    assert f"{log}:7: `hoe 11 10`" in result.stdout
    assert "day 1, 07:35:54" in result.stdout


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
    result = sim("replay", log, "--approve", "--allow-refusals", *change)
    assert result.exit_code == 0
    assert "1 command is now refused; final gold 106 → 100" in result.stdout
    assert log.read_bytes() == played
    assert sim("replay", log, *change).exit_code == 0


def test_approving_never_overrides_an_expect(sim, carrot, write_log):
    write_log(*CARROT, {"expect": {"items": {"carrot": 3}}})
    before = carrot.with_suffix(".baseline").read_bytes()
    result = sim("replay", carrot, "--approve", "--set", "crops.carrot.yield=4")
    assert (result.exit_code, "edit that line" in result.stdout) == (1, True)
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
    found = first(sim("replay", log, "--json"))
    assert (found["cause"], found["pack_changes"][0]["key"]) == (
        "pack_changed",
        "dialogues.trader.steps.0",
    )


def test_junit_never_replaces_a_log_that_was_taken_for_its_name(sim, carrot, write_log, tmp_path):
    before, other = carrot.read_bytes(), write_log(HOE, {"expect": {"energy": 39}}, name="b.jsonl")
    for taken in (carrot, ""):
        assert sim("replay", "--junit", taken, other).exit_code == 2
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


def test_of_many_changed_keys_only_those_at_fault_are_shown(sim, carrot):
    idle = [f"items.{it}.price=77" for it in ("apple", "axe", "wheat", "wood")]
    guilty = ["actions.hoe.busy_ticks=40", "actions.hoe.energy=2"]
    words = [word for it in (*idle, *guilty, "actions.chop.energy=2") for word in ("--set", it)]
    found = first(sim("replay", carrot, *words, "--json"))
    assert (len(found["pack_changes"]), found["cleared"]) == (7, 5)
    shown = "actions.hoe.busy_ticks: 36 → 40\n    actions.hoe.energy: 1 → 2\n    (5 others not"
    assert f"(baseline → now):\n    {shown}" in found["message"]


def test_keys_are_not_blamed_when_the_code_is_at_fault(sim, carrot, monkeypatch):
    monkeypatch.setattr(harvest, "drop_from_table", lambda *_: None)
    monkeypatch.setattr(diagnosis, "processes_disagree", lambda *_: False)
    said = sim("replay", carrot, "--set", "items.apple.price=77").stdout
    assert ("(not at fault on this line: items.apple.price)" in said, "→ 77" in said) == (
        True,
        False,
    )


@pytest.mark.parametrize("words", [(), ("--approve",)])
def test_a_crash_fails_its_log_at_its_line_and_the_rest_are_played(
    sim, carrot, write_log, monkeypatch, words
):
    write_log(HOE, {"expect": {"energy": 39}}, name="z.jsonl")
    monkeypatch.setattr(farming, "take", lambda *_: 1 / 0)
    result = sim("replay", carrot.parent, "--json", *words)
    assert (result.exit_code, [it["line"] for it in result.json["results"]]) == (1, [4, None])
    for part in ("`sow 11 10 carrot_seed` crashed the game", "commands.py", "ZeroDivisionError"):
        assert part in first(result)["message"]


def test_a_later_crash_does_not_hide_the_first_difference(sim, carrot, monkeypatch):
    monkeypatch.setattr(farming, "take", lambda *_: 1 / 0)
    found = first(sim("replay", carrot, "--set", "actions.hoe.energy=2", "--json"))
    assert (found["line"], found["cause"]) == (3, "pack_changed")


@pytest.mark.parametrize(
    ("fruit", "said"),
    [(3, "play is unchanged"), (4, "1 command came out differently, from `hoe 11 10` on line 7")],
)
def test_a_killed_recording_is_compared_as_far_as_it_goes(sim, carrot, fruit, said):
    baseline = carrot.with_suffix(".baseline")
    baseline.write_text("\n".join(baseline.read_text().splitlines()[:-2]))
    assert "play matches all that it holds, through line 7" in sim("replay", carrot).stderr
    result = sim("replay", carrot, "--approve", "--set", f"crops.carrot.yield={fruit}")
    assert f"good for 6 commands, in which {said}; now 7 commands" in result.stdout


def test_approving_names_the_first_line_that_came_out_differently(sim, carrot):
    result = sim("replay", carrot, "--approve", "--set", "crops.carrot.yield=4")
    assert "2 commands came out differently, from `hoe 11 10` on line 7;" in result.stdout


def test_a_log_of_no_commands_says_how_little_it_checks(sim, write_log):
    sim("replay", log := write_log(), "--approve")
    assert "holds no command" in sim("replay", log).stdout


def test_a_position_is_shown_in_tiles(sim, write_log):
    sim("replay", log := write_log({"cmd": "move", "dx": 1, "dy": 0, "ticks": 15}), "--approve")
    slower = sim("replay", log, "--set", "movement.walk_ticks_per_tile=30")
    assert "player.x: 11.5 → 11.0" in slower.stdout
