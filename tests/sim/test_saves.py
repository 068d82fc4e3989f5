"""`run --save`, `run --load` and `saves`, as they are typed."""

import json
import os

import pytest

from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.saver import Saver
from tests.core.storage.slots import files_of as files
from tests.sim.conftest import CARROT
from tests.sim.kills import kill_runs


@pytest.fixture
def slot(sim, write_log, tmp_path, monkeypatch):
    """Among the user's saves, with a carrot sown and watered."""
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    slot = tmp_path / "home" / "saves" / "1_0301_0700"
    assert sim("run", write_log(*CARROT[:4]), "--save", slot).exit_code == 0
    return slot


def test_saving_and_loading_changes_nothing(sim, write_log, slot):
    before, rest = files(slot), write_log(*CARROT[4:], name="rest.jsonl")
    straight = sim("run", write_log(*CARROT), "--json").json
    assert sim("run", rest, "--load", slot, "--save", "copy", "--json").json == straight
    assert files(slot) == before
    differ = sim("saves", "diff", slot, "copy", "--json")
    assert differ.exit_code == 1
    assert "tick" in [difference["key"] for difference in differ.json["differences"]]
    assert sim("run", rest, "--load", slot.name, "--save", slot.name).exit_code == 0
    assert sim("saves", "show", slot, "--json").json["digest"] == straight["digest"]
    assert sim("saves", "diff", slot, "copy").output == "0 differences\n"


def test_the_list_shows_each_saves_card(sim, slot):
    (row,) = sim("saves", "list", "--json").json["saves"]
    assert (row["name"], row["level"], row["money"], row["month"]) == (slot.name, "sandbox", 100, 3)
    assert "month 3, day 1, 07:0" in sim("saves", "list").output
    assert sim("saves", "list", slot, "--json").json["saves"] == [row]


@pytest.mark.parametrize("slip", ["{oops", {"cmd": "eat", "item": "aple"}])
def test_a_log_with_a_slip_leaves_the_save_as_it_was(sim, write_log, slot, slip):
    before = files(slot)
    result = sim("run", write_log(CARROT[0], slip), "--load", slot, "--save", slot)
    assert (result.exit_code, files(slot)) == (2, before)
    assert "play.jsonl:3" in result.stderr


def test_what_cannot_be_saved_or_loaded_is_one_message(sim, slot):
    held = Saver.resume(load_slot(slot))
    for words, cause in [
        (("--save", slot), "already holds a save"),
        (("--load", slot, "--save", slot), "open in another program"),
        (("--load", "nowhere"), "No such file"),
        (("--load", "home"), "no save in this folder"),
        (("--save", "play.jsonl"), "Not a directory"),
        (("--save", "x" * 300), "too long"),
    ]:
        result = sim("run", "play.jsonl", *words)
        assert (result.exit_code, cause in result.stderr) == (2, True), result.output
    held.close()


def test_on_a_full_disk_the_log_is_played_and_the_trouble_told(sim, slot, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = sim("run", "play.jsonl", "--save", "other", "--json")
    assert (result.exit_code, len(result.json["plots"])) == (2, 1)
    assert "could not be saved: No space" in result.stderr


def test_an_export_covers_the_play_before_a_crash_too(sim, write_log, slot):
    talk = [{"cmd": "walk_to", "x": 12, "y": 11}, {"cmd": "talk", "npc": "trader"}]
    sim("run", write_log(*talk), "--load", slot, "--save", slot)
    with (slot / "journal-0002.jsonl").open("ab") as journal:
        journal.write(b'{"cmd": "ho')
    result = sim("run", write_log({"cmd": "next"}), "--load", slot, "--save", slot, "--json")
    assert "journal-0002.jsonl is cut short" in result.stderr
    exported = sim("saves", "export", slot, "--json").json
    assert (exported["commands"], exported["notes"]) == (7, [])
    assert sim("replay", exported["log"]).exit_code == 0
    assert sim("run", exported["log"], "--json").json["digest"] == result.json["digest"]
    assert "already exists" in sim("saves", "export", slot).stderr


def test_old_turns_are_never_exported_as_if_played_under_new_rules(sim, write_log, slot):
    change = ("--set", "crops.carrot.yield=7", "--set", "actions.hoe.busy_ticks=40")
    assert "other rules" in sim("saves", "export", slot, "old.jsonl", *change).stderr
    played = sim("run", write_log(*CARROT[4:]), "--load", slot, "--save", slot, *change, "--json")
    assert played.json["items"]["carrot"] == 7
    assert sim("saves", "export", slot, "new.jsonl", "--json").json["commands"] == 3
    assert sim("replay", "old.jsonl", "new.jsonl").exit_code == 0
    assert sim("run", "new.jsonl", "--json").json["digest"] == played.json["digest"]


def test_old_turns_that_new_rules_play_alike_are_exported_too(sim, write_log, slot):
    change = ("--set", "crops.carrot.yield=7")
    played = sim("run", write_log(*CARROT[4:]), "--load", slot, "--save", slot, *change, "--json")
    exported = sim("saves", "export", slot, "all.jsonl", "--json").json
    assert (exported["commands"], exported["notes"]) == (len(CARROT), [])
    assert sim("run", "all.jsonl", "--json").json["digest"] == played.json["digest"]


def test_a_save_names_no_path_and_needs_a_pack_that_has_moved_named_again(sim, slot, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "pack.toml").write_text('extend = "classic"')
    sim("run", "play.jsonl", "--pack", "mine", "--save", "modded")
    assert json.dumps(str(tmp_path))[1:-1].encode() not in b"".join(
        files(tmp_path / "modded").values()
    )
    assert sim("saves", "show", "modded").exit_code == 0
    (tmp_path / "mine").rename(tmp_path / "moved")
    assert "'mine'; give its folder with --pack" in sim("saves", "show", "modded").stderr
    sim("saves", "export", "modded", "bugs/one.jsonl", "--pack", "moved")
    assert sim("replay", "bugs").exit_code == 0


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_killed_run_leaves_a_state_that_the_game_had(tmp_path, classic):
    assert kill_runs(tmp_path, classic, kills=4, commands=1000)["killed"] == 4


def test_a_header_overrides_the_pack_of_the_save_that_is_loaded(sim, write_log, tmp_path):
    assert sim("run", write_log(pack="seasons"), "--save", tmp_path / "long").exit_code == 0
    log = write_log(set={"rain.percent.spring": 100})
    assert sim("run", log, "--load", tmp_path / "long").exit_code == 0


@pytest.mark.parametrize("name", ["P.BASELINE", "p.Baseline"])
def test_a_baseline_is_used_in_any_letter_case(sim, carrot, name):
    log = carrot.rename(carrot.with_name("P.JSONL"))
    baseline = carrot.with_suffix(".baseline").rename(carrot.with_name(name))
    for given in (log.parent, log, baseline):
        assert sim("replay", given).exit_code == 0
    assert sim("replay", log, "--set", "crops.carrot.yield=7").exit_code == 1


def test_a_kept_recipe_keeps_its_first_ingredient(sim, tmp_path):
    recipe = {"takes": {"wood": 1, "apple": 1}, "makes": {"fence": 1}}
    header = {"farmtale": 1, "scenario": "sandbox", "set": {"recipes.r": recipe}}
    (log := tmp_path / "log.jsonl").write_text(json.dumps(header))
    assert sim("run", log, "--save", tmp_path / "slot").exit_code == 0
    pack = load_slot(tmp_path / "slot", PackChoice()).timeline.game.pack
    assert list(pack.tables["recipes"]["r"].takes) == ["wood", "apple"]
