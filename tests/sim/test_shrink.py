"""`shrink` keeps a log's failure, whatever kind it is, and little else."""

import json

import pytest

from farmtale_core import commands as c
from farmtale_core.farming import commands as farming
from farmtale_core.farming import harvest, soil
from farmtale_core.rules.command import Reason
from farmtale_sim.replay import diagnosis
from tests.core.play import OVERLAY
from tests.sim.conftest import CARROT, make_older

IDLING = [{"cmd": "advance_time", "ticks": 3}, {"cmd": "give", "item": "wood"}] * 4
TALK = [{"cmd": "talk", "npc": "trader"}, {"cmd": "skip"}]
PADDED = [*IDLING, *CARROT[:3], *IDLING, *CARROT[3:], *IDLING]


def shrunk(sim, log, *words):
    result = sim("shrink", log, *words, "--json")
    assert result.exit_code == 0, result.output
    out = log.with_suffix(".min.jsonl")
    lines = [json.loads(line) for line in out.read_text().splitlines() if line[0] != "#"]
    return out, [line["cmd"] for line in lines if "cmd" in line]


@pytest.mark.parametrize(
    ("take", "law"),
    [
        (lambda *_: 1 / 0, "nothing raises"),
        (lambda world, *_: world.player.slots.clear(), "balance"),
    ],
)
def test_a_broken_law_or_a_crash(sim, write_log, monkeypatch, take, law):
    monkeypatch.setattr(farming, "take", take)
    log = write_log(*PADDED)
    assert sim("run", "--laws", log, "--json").json["line"] == 12
    out, commands = shrunk(sim, log)
    assert sorted(commands) == ["give", "hoe", "sow"]
    assert law in sim("run", "--laws", out).output


def test_a_failed_expect(sim, write_log):
    out, commands = shrunk(sim, write_log(*PADDED, {"expect": {"plots": []}}))
    assert commands == ["hoe"]
    assert "plots: expected 0 of them, got 1" in sim("replay", out).output


def test_a_refusal_that_nothing_names(sim, write_log):
    out, commands = shrunk(sim, write_log(*PADDED, CARROT[1], {"expect": {"money": 100}}))
    assert commands == ["hoe", "hoe"]
    assert "bad_target" in sim("replay", out).output


def test_a_difference_from_the_baseline_under_a_changed_pack(sim, write_log):
    sim("replay", log := write_log(*PADDED), "--approve")
    out, commands = shrunk(sim, log, "--set", "crops.carrot.yield=7")
    assert len(commands) <= 6
    assert sim("replay", out, "--json").json["results"][0]["cause"] == "pack_changed"


@pytest.mark.parametrize(
    ("bug", "most"),
    [
        ((harvest, "drop_from_table", lambda *_: None), 6),
        ((c.Water, "check", lambda *_: Reason.BAD_TARGET), 8),
        ((soil, "_soil_rates", lambda *_: (60, 1, 15)), 7),
    ],
)
def test_a_difference_from_the_baseline_under_changed_code(sim, write_log, monkeypatch, bug, most):
    sim("replay", log := write_log(*IDLING * 14, *PADDED), "--approve")
    with monkeypatch.context() as patch:
        patch.setattr(*bug)
        patch.setattr(diagnosis, "processes_disagree", lambda *_: False)
        out, commands = shrunk(sim, log)
        assert sim("replay", out, "--json").json["results"][0]["cause"] == "code_changed"
    assert len(commands) <= most
    assert sim("replay", out).exit_code == 0, "it passes once the bug is mended"


def test_a_change_of_code_that_only_the_state_shows_is_cut_out(sim, write_log, monkeypatch):
    sim("replay", log := write_log(*IDLING * 15, *CARROT[:3], *IDLING * 15), "--approve")
    with monkeypatch.context() as patch:
        patch.setattr(farming, "take", take_but_keep)
        patch.setattr(diagnosis, "processes_disagree", lambda *_: False)
        out, commands = shrunk(sim, log)
        assert "Only the baseline knows" in sim("shrink", out).output
    assert len(commands) == 100, "from the checkpoint before it to the one after"
    assert sim("replay", out).exit_code == 0


def take_but_keep(world, *goods, take=farming.take):
    taken = take(world, *goods)
    world.player.wounds = 1
    return taken


def test_a_refused_attempt_stays_after_its_line_if_that_is_kept(sim, write_log):
    kept, lost = (f'#refused {why} {{"cmd": "sleep"}}' for why in ("out_of_reach", "bad_target"))
    log = write_log(IDLING[0], lost, CARROT[1], kept, *IDLING, {"expect": {"plots": []}})
    lines = shrunk(sim, log)[0].read_text().splitlines()
    assert lines[2:4] == [json.dumps(CARROT[1]), kept]
    assert lost not in lines


def test_a_script_that_an_override_replaces_is_had_back_from_the_header(sim, write_log):
    sim("replay", log := write_log(*PADDED, *TALK), "--approve")
    assert shrunk(sim, log, "--set", "dialogues.trader.steps=[]")[1] == ["talk"]


def test_an_older_baseline_needs_the_old_pack_for_a_script_edited_in_place(
    sim, write_log, tmp_path
):
    for name in ("old", "mod"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text('extend = "classic"')
    sim("replay", log := write_log(*PADDED, *TALK, pack="mod"), "--approve")
    make_older(log)
    (tmp_path / "mod/edit.toml").write_text("dialogues.trader.steps = []")
    assert "under the pack given" in sim("shrink", log, "--was", tmp_path / "mod").stderr
    out, commands = shrunk(sim, log, "--was", tmp_path / "old")
    assert commands == ["talk"]
    assert sim("replay", out, "--pack", tmp_path / "old").exit_code == 0
    assert sim("shrink", out, "--was", tmp_path / "old").exit_code == 0, "so it still fails"


def test_a_log_that_was_edited_has_no_fault_to_shrink(sim, carrot, write_log):
    write_log(*CARROT, *IDLING)
    assert "play.jsonl:9: the log was edited" in sim("shrink", carrot).stderr


def test_a_log_that_passes_is_not_shrunk_and_no_file_is_replaced(sim, carrot):
    assert "nothing to shrink" in sim("shrink", carrot).stderr
    assert "already exists" in sim("shrink", carrot, "-o", carrot).stderr


def test_a_refusal_is_nothing_to_go_back_from_when_laws_are_checked(sim, write_log):
    talk = [{"cmd": "talk", "npc": "t_elder"}, {"cmd": "next"}, {"cmd": "sleep"}, {"back": 1}]
    overlay = {"pack": str(OVERLAY), "scenario": "t_start"}
    result = sim("run", "--laws", write_log(*talk, {"back": 1}, **overlay))
    assert result.exit_code == 2
    assert "play.jsonl:6: cannot go back" in result.stderr
