"""A slot that something else has changed, in ways that are not plain damage."""

import shutil

import pytest

from farmtale_core import Game, Timeline
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.format import TooNew, read_save
from farmtale_core.storage.saves.journal import sealed
from farmtale_core.storage.saves.kept import kept_in
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver
from farmtale_core.storage.saves.splitting import split_slot


def begin(slot, *settings):
    rulebook = Rulebook.of(PackChoice(None, parse_overrides(settings)))
    timeline = Timeline(Game.new(rulebook.pack, "sandbox", debug=True))
    return timeline, Saver.create(slot, rulebook, timeline)


def test_a_whole_line_that_this_version_cannot_read_is_a_newer_save_and_not_damage(tmp_path):
    begin(tmp_path / "slot")[1].close()
    with (tmp_path / "slot/journal-0001.jsonl").open("ab") as journal:
        journal.write(sealed(['{"cmd": "fish"}\n']))
    with pytest.raises(TooNew):
        load_slot(tmp_path / "slot")


@pytest.mark.parametrize(
    "remove", [lambda slot: (slot / "journal-0001.jsonl").unlink(), shutil.rmtree]
)
def test_saving_goes_on_after_the_journal_is_removed(tmp_path, remove):
    timeline, saver = begin(tmp_path / "slot")
    remove(tmp_path / "slot")
    for _ in range(3):
        timeline.play(c.GiveGold(100))
        saver.flush()
    assert saver.close(snapshot=False)
    assert load_slot(tmp_path / "slot").timeline.game.digest() == timeline.game.digest()


def test_an_override_that_is_a_toml_time_can_be_saved(tmp_path):
    assert begin(tmp_path / "slot", "calendar.wake_at=06:00:00")[1].close()
    assert load_slot(tmp_path / "slot").rulebook.pack.calendar.wake_at == 6 * 3600


def test_a_new_chain_that_fires_on_loading_is_told_of(tmp_path):
    begin(tmp_path / "slot")[1].close()
    gift = {"chains.present": {"when": [], "steps": [{"give_gold": 77}]}}
    loaded = load_slot(tmp_path / "slot", PackChoice(None, gift))
    assert loaded.timeline.game.summary()["money"] == 177
    assert "present" in loaded.notices[0].text


@pytest.mark.parametrize("whole_folder", [False, True])
def test_both_games_are_kept_when_the_files_are_replaced_during_play(tmp_path, whole_folder):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    begin(ours)[1].close()
    sittings = [load_slot(ours), load_slot(shutil.copytree(ours, theirs))]
    savers = [Saver.resume(it) for it in sittings]
    for sitting, saver, amount in zip(sittings, savers, (100, 200), strict=True):
        sitting.timeline.play(c.GiveGold(amount))
        assert saver.save()
    savers[1].close()
    if whole_folder:
        shutil.rmtree(ours)
    shutil.copytree(theirs, ours, dirs_exist_ok=True)
    sittings[0].timeline.play(c.GiveGold(1))
    assert savers[0].close()
    slots = [ours, *split_slot(ours)]
    assert [load_slot(it).timeline.game.summary()["money"] for it in slots] == [201, 300]
    kept = [read_save(it.path).card.money for it in past_of(ours).mornings]
    assert kept == [100, 200, 201]


def test_after_a_kill_the_last_commands_are_played_under_that_sittings_overrides(tmp_path):
    begin(tmp_path / "slot")[1].close()
    loaded = load_slot(tmp_path / "slot", PackChoice(None, {"energy.max": 1}))
    saver = Saver.resume(loaded)
    for y in (9, 10, 11):
        loaded.timeline.play(c.Hoe(11, y))
    saver.close(snapshot=False)
    again = load_slot(tmp_path / "slot")
    assert (len(again.timeline.game.summary()["plots"]), again.upsets) == (1, [])
    Saver.resume(again).close()
    past = past_of(tmp_path / "slot")
    as_it_was = load_slot(past.branch(past.mornings[-2]), PackChoice(None, {"energy.max": 1}))
    assert as_it_was.timeline.game.digest() == loaded.timeline.game.digest()


def test_a_slot_of_more_sittings_than_it_remembers_is_still_one_line(desk, monkeypatch):
    monkeypatch.setattr(fmt, "REMEMBERED_SITTINGS", 4)
    desk.begin().close()
    for n in range(9):
        desk.resume("give_gold 1")
        desk.crash() if n % 3 else desk.close()
        assert (desk.opens_to(), desk.load().survey.others) == (desk.had[-1], [])
    assert len(desk.load().start.earlier) == 4


@pytest.mark.parametrize(
    ("shared", "here", "there"), [(6, 3, 1), (2, 11, 1), (2, 1, 11), (6, 9, 9)]
)
def test_a_split_gives_each_line_all_its_mornings_however_long_ago_they_parted(
    desk, monkeypatch, shared, here, there
):
    def play(sittings):
        for _ in range(sittings):
            desk.resume("advance_time days=1").close()
        return desk.files()

    def mornings(files):
        return {it.removeprefix("mornings/") for it in files if it.startswith("mornings/")}

    monkeypatch.setattr(fmt, "REMEMBERED_SITTINGS", 4)
    desk.begin().close()
    both, theirs = play(shared), play(there)
    desk.put_back(both)
    ours = play(here)
    differing = {it for it in ours.keys() & theirs.keys() if ours[it] != theirs[it]}
    copies = {it.replace(".", " (conflict).", 1): theirs[it] for it in differing}
    desk.put_back(theirs | ours | copies)
    slots = [desk.slot, *split_slot(desk.slot)]
    kept = [{it.path.name for it in kept_in(slot / "mornings")} for slot in slots]
    assert kept == [mornings(ours), mornings(theirs)]
    assert [len(slot_files.segment_numbers(it)) for it in slots] == [
        1 + shared + here,
        1 + shared + there,
    ]
    assert [split_slot(it) for it in slots] == [[], []]


def test_a_long_wait_keeps_each_morning_and_plays_as_it_would_unsaved(tmp_path):
    (timeline, saver), wait, told = begin(tmp_path / "slot"), c.AdvanceTime(days=4), []
    timeline.listeners.append(lambda entry, events, game: told.append((entry, events)))
    unsaved = timeline.game.fork()
    timeline.play(wait)
    assert told == [(wait, unsaved.apply(wait))]
    assert saver.close(snapshot=False)
    mornings = past_of(tmp_path / "slot").mornings
    assert [read_save(it.path).card.day for it in mornings] == [1, 2, 3, 4, 5]
    for path in [it.path for it in mornings] + list((tmp_path / "slot").glob("*.json")):
        path.unlink()
    assert load_slot(tmp_path / "slot").timeline.game.digest() == unsaved.digest()


def test_a_wait_of_too_many_days_keeps_mornings_evenly_spread(tmp_path, monkeypatch):
    monkeypatch.setattr("farmtale_core.playback.timeline.MOST_PARTS", 4)
    timeline, saver = begin(tmp_path / "slot")
    timeline.play(c.AdvanceTime(days=20))
    assert saver.close()
    days = [read_save(it.path).card.day for it in past_of(tmp_path / "slot").mornings]
    assert days == [1, 6, 11, 16, 21]


def test_a_dialogue_ends_a_long_wait_in_a_save_as_it_does_unsaved(tmp_path):
    visit = [
        'dialogues.visit={steps=[{say="hello"}]}',
        'chains.visit={when=[{event="new_day"}], steps=[{play="visit"}]}',
    ]
    timeline, saver = begin(tmp_path / "slot", *visit)
    unsaved, wait = timeline.game.fork(), c.AdvanceTime(days=4)
    assert timeline.play(wait) == unsaved.apply(wait)
    assert saver.close(snapshot=False)
    assert unsaved.state.scene
    assert load_slot(tmp_path / "slot").timeline.game.digest() == unsaved.digest()


@pytest.mark.parametrize("name", ["snapshot.json", "journal-0001.jsonl"])
def test_a_copy_that_is_marked_before_its_name_is_another_line_of_play(tmp_path, name):
    for slot in ("ours", "theirs"):
        begin(tmp_path / slot)[1].close()
    shutil.copy(tmp_path / "theirs" / name, tmp_path / "ours" / f"Copy of {name}")
    (tmp_path / "ours/my snapshot.json").write_text("{}")
    assert len(split_slot(tmp_path / "ours")) == 1
    assert [it.name for it in (tmp_path / "ours").glob("* *")] == ["my snapshot.json"]
