"""What reaches the disk and when, and what a disk that fails can cost."""

import errno
import os
import shutil
from itertools import count

import pytest

from farmtale_core import BadInput
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.bin import delete_slot
from farmtale_core.storage.saves.disk import InUse
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.saver import Saver
from farmtale_core.storage.saves.slots import list_slots, new_slot_path
from tests.core.play import line_showing, see
from tests.core.storage.disk import Disk
from tests.core.storage.slots import told


def snapshot_tick(desk):
    return fmt.read_save(desk.slot / slot_files.SNAPSHOT).state.get("tick", 0)


def test_the_journal_is_synced_within_a_second_unasked(desk, monkeypatch):
    desk.begin("hoe 5 4")
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    assert desk.opens_to() == desk.had[0], "play itself never waits for the disk"
    assert desk.clock.wake_saver() <= 1
    assert desk.opens_to() == desk.had[-1]
    assert synced == [slot_files.segment_path(desk.slot, 1).stat().st_ino]


def test_snapshots_are_taken_every_30_seconds_on_sleep_and_on_exit(desk):
    desk.begin()
    for now, tick in [(29.9, 0), (30, 2), (59.9, 2), (60, 4)]:
        desk.clock.now = now
        desk.play("advance_time 1").saver.flush()
        assert snapshot_tick(desk) == tick
    desk.play("teleport t_yard 2 2; sleep").saver.flush()
    assert snapshot_tick(desk) == desk.timeline.game.state.tick > 3600
    desk.play("advance_time 1").close()
    assert snapshot_tick(desk) == desk.timeline.game.state.tick


def test_the_card_and_thumbnail_show_date_place_gold_and_play_time(desk):
    desk.begin().saver.thumbnail(lambda: b"picture")
    desk.clock.now += 70
    desk.close()
    desk.clock.now += 5000
    desk.resume("advance_time days=1; teleport t_lane 2 2")
    desk.clock.now += 30
    desk.close()
    card = list_slots(desk.slot.parent)[0].card
    assert (card.month, card.day, card.level, card.money) == (3, 2, "t_lane", 100)
    assert (card.play_seconds, desk.files()[slot_files.THUMBNAIL]) == (100, b"picture")


def test_a_thumbnail_that_cannot_be_drawn_does_not_stop_the_saving(desk):
    desk.begin().saver.thumbnail(lambda: 1 / 0)
    desk.clock.wake_saver()
    desk.play("hoe 5 4").clock.wake_saver()
    assert (desk.opens_to(), desk.saver.trouble) == (desk.had[-1], None)


def test_a_second_program_cannot_write_or_delete_an_open_slot(desk):
    desk.begin("hoe 5 4").saver.flush()
    before, stale = desk.files(), desk.load()
    for attempt in (lambda: Saver.resume(desk.load()), lambda: delete_slot(desk.slot)):
        with pytest.raises(InUse, match="open in another program"):
            attempt()
    assert desk.files() == before
    desk.play("hoe 4 4").close()
    with pytest.raises(InUse, match="has written"):
        Saver.resume(stale)
    desk.resume().close()


def test_going_back_in_a_dialogue_works_across_a_save(desk):
    desk.begin("teleport t_yard 4 3; talk t_elder; next; choose 0").close()
    assert see(desk.load().timeline.game, "tasks") == {"t_firewood": "open"}
    desk.resume("back").crash()
    game = desk.load().timeline.game
    assert (line_showing(game), see(game, "tasks")) == ("t-what", {})
    with slot_files.segment_path(desk.slot, 2).open("ab") as journal:
        journal.write(b'{"cmd')
    desk.resume().close()
    for name in (slot_files.SNAPSHOT, slot_files.PREVIOUS):
        (desk.slot / name).unlink()
    shutil.rmtree(desk.slot / slot_files.MORNINGS)
    assert desk.resume("back").had[-1] == desk.had[2]


def test_a_slots_number_is_never_given_twice(desk, home):
    def make():
        desk.slot = new_slot_path()
        desk.clock.now += 1
        desk.begin().close()
        return desk.slot

    first, second, third = make(), make(), make()
    assert first.parent == home / "saves"
    assert [len(part) for part in first.name.split("_")] == [1, 4, 4]
    delete_slot(third)
    shutil.rmtree(second)
    fourth = make()
    assert [slot.name.split("_")[0] for slot in (first, second, third, fourth)] == list("1234")
    desk.slot = first
    desk.clock.now += 1
    desk.resume().close()
    assert [slot.path for slot in list_slots()] == [first, fourth], "the last played comes first"


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("from_the_start", [True, False])
def test_on_a_bad_disk_play_goes_on_and_is_saved_later(desk, monkeypatch, error, from_the_start):
    if not from_the_start:
        desk.begin("hoe 5 4").close()
    disk = Disk(monkeypatch)
    disk.fails, disk.error = lambda *_: True, error
    (desk.begin if from_the_start else desk.resume)("hoe 4 4")
    desk.clock.now += 40
    desk.play("hoe 6 4; advance_time 5").clock.wake_saver()
    assert desk.saver.trouble == os.strerror(error)
    disk.fails = lambda *_: False
    desk.play("water 6 4").clock.wake_saver()
    assert (desk.saver.trouble, desk.opens_to(), told(desk.load())) == (None, desk.had[-1], [])


def test_the_journal_goes_on_when_only_snapshots_find_no_room(desk, monkeypatch):
    desk.begin("hoe 5 4").saver.snapshot()
    Disk(monkeypatch).fails = lambda name, args: name == "open" and "snapshot" in args[0].name
    assert not desk.play("hoe 4 4").saver.flush()
    assert desk.opens_to() == desk.had[-1]


@pytest.mark.parametrize("start", ["new", "whole", "damaged"])
@pytest.mark.parametrize("lasting", [False, True], ids=["once", "for good"])
def test_a_failure_at_any_file_operation_loses_nothing_saved(desk, monkeypatch, start, lasting):
    """Failing for good from some operation on is also what a kill there looks like."""
    desk.begin("hoe 5 4").close()
    files, earlier = desk.files(), desk.had[-1:]
    if start == "damaged":
        files[slot_files.SNAPSHOT] = files[slot_files.SNAPSHOT][:99]
        files["journal-0001.jsonl"] += b'{"cmd'
    disk = Disk(monkeypatch)
    for nth in count(1):
        disk.fails = lambda *_: False
        shutil.rmtree(desk.slot) if start == "new" and desk.slot.exists() else None
        desk.put_back(files) if start != "new" else None
        disk.count, desk.had = 0, earlier.copy()
        disk.fails = lambda *_, n=nth: disk.count >= n if lasting else disk.count == n
        (desk.begin if start == "new" else desk.resume)("hoe 4 4")
        safe = len(desk.had) - 1 if desk.saver.flush() else 0
        desk.play("hoe 6 4").saver.thumbnail(lambda: b"picture")
        desk.saver.flush()
        closed = desk.play("water 6 4").saver.close()
        if start != "new" or desk.slot.exists():
            opened = load_slot(desk.slot).timeline.game.digest()
            assert opened in (desk.had[-1:] if closed else desk.had[safe:]), nth
        else:
            assert lasting
            assert (safe, closed) == (0, False)
        if disk.count < nth:
            break
    assert nth > 40
    assert closed


def test_a_new_game_never_takes_the_place_of_a_save(desk):
    desk.begin("hoe 5 4").close()
    before = desk.files()
    with pytest.raises(BadInput, match="already holds a save"):
        desk.begin()
    assert desk.files() == before
