"""Saves of format 1, which kept no mornings and did not say what a game began with."""

import json
import os
import shutil
from pathlib import Path

import pytest

from farmtale_core import Game, Timeline
from farmtale_core import commands as c
from farmtale_core.schema.kinds import DAY
from farmtale_core.storage.logs import PackChoice, format_line
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.drafts import Draft
from farmtale_core.storage.saves.journal import sealed
from farmtale_core.storage.saves.kept import Occasion
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver, Sitting
from farmtale_core.storage.saves.slots import list_slots

NIGHT = c.AdvanceTime(days=1)


@pytest.fixture
def old_save(tmp_path):
    """Each sitting is its overrides and its commands."""

    def write(*sittings):
        (slot := tmp_path / "old").mkdir()
        state = None
        for number, (overrides, *commands) in enumerate(sittings, 1):
            pack = Rulebook.of(PackChoice(None, overrides)).pack
            game = Game.restore(pack, state) if state else Game.new(pack, "sandbox", debug=True)
            rules = {"pack": "classic", "set": overrides, "rules": fmt.rules_hash(pack)}
            header = json.dumps({"farmtale": 1, **rules, "snapshot": game.snapshot()}) + "\n"
            journal = sealed([header]) + sealed(list(map(format_line, commands)))
            slot_files.segment_path(slot, number).write_bytes(journal)
            for command in commands:
                game.apply(command)
            state = game.snapshot()
        save = rules | {"state": state, "segment": number, "offset": len(journal)}
        mark = fmt.checksum(1, json.dumps(save, sort_keys=True, separators=(",", ":")))
        (slot / slot_files.SNAPSHOT).write_text(
            json.dumps({"farmtale_save": 1, "sha256": mark, "save": save})
        )
        return slot

    return write


@pytest.fixture
def syncs(monkeypatch):
    calls = []
    monkeypatch.setattr(os, "fsync", lambda file: calls.append(os.fstat(file).st_ino))
    return calls


def test_only_the_values_that_the_game_began_with_stay(old_save):
    began = {"health.max": 70}
    slot = old_save([began, NIGHT], [{"health.max": 80, "energy.max": 5}, NIGHT])
    assert list_slots(slot)[0].save.lasting == began
    past = past_of(slot)
    for each in (past.branch(past.mornings[-1]), slot, slot):
        loaded = load_slot(each)
        assert (loaded.rulebook.overrides, loaded.upsets) == (began, [])
        assert Saver.resume(loaded).close()


def test_without_the_first_segment_all_the_values_stay(old_save):
    slot = old_save([{}, NIGHT], [{"energy.max": 5}, NIGHT])
    slot_files.segment_path(slot, 1).unlink()
    assert load_slot(slot).rulebook.overrides == {"energy.max": 5}


def test_the_player_is_asked_before_a_lapsed_value_moves_anything(old_save):
    roomy = {"inventory.stack": 5000}
    slot = old_save([{}, NIGHT], [roomy, c.Give("wood", 5000), c.Give("apple", 5000)])
    assert load_slot(slot).upsets[-1].text == "it was last played with --set inventory.stack=5000"
    assert load_slot(slot, PackChoice(None, roomy)).upsets == []


def test_a_value_stays_while_the_save_holds_something_that_only_it_defines(old_save):
    added = {"items.quince": {"kind": "material", "price": 3}}
    slot = old_save([{}, NIGHT], [added, c.Give("quince", 1)])
    for _ in range(2):
        loaded = load_slot(slot)
        assert loaded.timeline.game.summary()["items"]["quince"] == 1
        assert Saver.resume(loaded).close()


def test_the_latest_mornings_come_first_and_wait_for_no_disk(old_save, syncs):
    slot, seen = old_save([{}, NIGHT, NIGHT], [{}, NIGHT]), []
    past = past_of(slot, so_far=seen.append)
    assert seen[-1].mornings == [it for it in past.mornings if it.segment == 2] != []
    assert syncs == []


def test_a_cache_that_a_power_cut_left_empty_is_made_again(old_save):
    slot = old_save([{}, NIGHT])
    past_of(slot).mornings[1].path.write_bytes(b"")
    assert fmt.read_save(past_of(slot).mornings[1].path).card.day == 2


def test_a_draft_is_synced_once_and_only_when_it_is_committed(tmp_path, syncs):
    book, slot = Rulebook.of(PackChoice()), tmp_path / "new"
    timeline = Timeline(Game.new(book.pack, "sandbox", debug=True))
    with Draft(slot, Sitting(book, timeline)) as draft:
        for _ in range(5):
            timeline.play(NIGHT)
        assert syncs == []
        draft.commit()
    written = [it for it in (tmp_path, slot, *slot.rglob("*")) if it.name != "lock"]
    assert sorted(syncs) == sorted(it.stat().st_ino for it in written)


def test_under_a_changed_pack_the_states_as_saved_are_listed_before_and_after_play(tmp_path):
    fixture = Path(__file__).parents[2] / "fixtures/two-computers/desk"
    slot, changed = shutil.copytree(fixture, tmp_path / "old"), PackChoice("seasons")
    saved = [fmt.read_save(slot / it).state for it in (slot_files.PREVIOUS, slot_files.SNAPSHOT)]

    def exact():
        past = past_of(slot, changed)
        kept = (it for it in past.mornings if it.occasion is not Occasion.REPLAYED)
        return [fmt.read_save(past.branch(it) / slot_files.SNAPSHOT).state for it in kept]

    assert exact() == saved
    assert Saver.resume(load_slot(slot, changed)).close()
    assert exact()[:2] == saved


def test_a_wait_of_many_days_in_one_line_has_every_morning_and_tells_each_as_it_is_read(old_save):
    slot, reached = old_save([{}, c.AdvanceTime(days=60)]), []
    past = past_of(slot, reached=reached.append)
    days = [past.line(it).start.state.get("tick", 0) // DAY for it in past.mornings]
    # It begins at 07:00, so daybreak comes a little short of each whole day.
    assert days == [0, *range(59), 60, 60]
    assert [it.card.day for it in reached[:4]] == [1, 2, 3, 4]
