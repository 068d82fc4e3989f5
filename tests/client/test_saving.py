"""Slots as the player meets them: Continue, Load, deleting, recovery and a failing disk."""

import json
import shutil

import pytest

from farmtale_client.hud.gauges import date_line
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.reward import RewardPanel
from farmtale_client.screens.title import TitleScreen
from farmtale_core import commands as c
from farmtale_core.storage.saves.slots import list_slots
from farmtale_core.storage.saves.writing import SlotWriter
from tests.client.proofreading import Proof
from tests.client.stage import colours_in, replayed


def saved_farm(launch, wood=5, **options):
    """The slot's folder and the game's digest."""
    house = launch(**options)
    house.begin_on_the_farm()
    house.do(c.Give("wood", wood))
    playthrough = house.playthrough
    slot = playthrough.saver.slot
    house.close()
    return slot, playthrough.game.digest()


def enabled(house):
    return {it.name for it in house.panel.widgets() if it.enabled}


def test_continue_takes_the_game_last_played(launch):
    assert "title-continue" not in enabled(launch())
    (_, first), (_, second) = saved_farm(launch, 1), saved_farm(launch, 2)
    for choices, digest in (
        (["title-continue"], second),
        (["title-load", "load 1"], first),
        (["title-continue"], first),
    ):
        house = launch()
        house.choose(*choices)
        assert house.playthrough.game.digest() == digest
        house.close()


def test_a_save_is_listed_with_its_picture_and_deleted_only_when_confirmed(launch):
    slot, _ = saved_farm(launch)
    house = launch()
    atlas = house.ctx.atlas
    photos = atlas["ui.photos"]
    frame = atlas.picture[photos.v :, photos.u :][: photos.height, : photos.width]
    frame[:] = 0
    house.choose("title-load", "delete 0")
    assert colours_in(frame) > 10
    house.tap("space")
    assert slot.exists()
    house.choose("delete 0", "saves-delete")
    assert list_slots() == []
    assert "title-continue" not in enabled(house)


def test_a_damaged_snapshot_is_recovered_and_explained_in_the_players_language(launch):
    slot, digest = saved_farm(launch)
    (slot / "snapshot.json").write_text("{")
    (slot / "thumbnail.png").write_text("no picture")
    house = launch()
    house.ctx.change_settings(language="zh-CN")
    house.choose("title-load")
    assert Proof.of(house).faults() == []
    house.choose("load 0")
    assert "损坏" in house.panel.text
    assert house.playthrough.game.digest() == digest


@pytest.mark.parametrize(
    ("content", "said"),
    [("rubbish", "could not be opened"), (json.dumps({"farmtale_save": 99}), "newer")],
)
def test_a_save_that_cannot_open_is_left_alone_and_blocks_nothing(launch, content, said):
    slot, _ = saved_farm(launch)
    shutil.rmtree(slot / "mornings")
    for file in slot.iterdir():
        file.write_text(content)
    house = launch()
    house.choose("title-load")
    assert Proof.of(house).faults() == []
    assert ("newer" if said == "newer" else "damaged") in " ".join(Proof.of(house).said)
    house.choose("load 0")
    assert said in house.panel.text
    assert Proof.of(house).faults() == []
    assert {file.read_text() for file in slot.iterdir()} == {content}
    house.tap("escape", "escape")
    house.begin_on_the_farm()
    assert house.summary["level"] == "farm"


def test_a_save_that_is_open_elsewhere_is_refused(launch):
    launch().begin_on_the_farm()
    house = launch()
    house.choose("title-continue")
    assert "another window" in house.panel.text


def test_a_save_whose_pack_has_moved_needs_that_pack_again(launch, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "pack.toml").write_text("extend = 'classic'\nscenarios.farm.money = 7")
    saved_farm(launch, pack=str(mine))
    (tmp_path / "away").mkdir()
    moved = mine.rename(tmp_path / "away/mine")
    house = launch()
    house.choose("title-continue")
    assert "“mine”" in house.panel.text
    house = launch(pack=str(moved))
    house.choose("title-continue")
    assert house.summary["money"] == 7


def test_on_a_full_disk_play_goes_on_and_leaving_asks_first(launch, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    house = launch()
    house.begin_on_the_farm()
    with monkeypatch.context() as patch:
        patch.setattr(SlotWriter, "snapshot", full)
        house.tap("escape")
        house.choose("pause-to-title")
        assert isinstance(house.panel, MessagePanel)
        house.tap("escape", "escape")
        house.run(0.2)
        assert "Cannot save" in house.screen.hud.notices.line
    house.playthrough.saver.flush()
    house.run(0.1)
    assert house.screen.hud.notices.line == "Saving works again."
    house.tap("escape")
    house.choose("pause-to-title")
    assert isinstance(house.screen, TitleScreen)


def test_a_scenario_keeps_no_slot_until_the_player_saves(launch):
    house = launch()
    house.begin("sandbox")
    house.run(2)
    assert list_slots() == []
    house.tap("escape")
    house.choose("pause-save")
    assert len(list_slots()) == 1


def test_a_game_continued_in_mid_dialogue_records_a_log_that_replays(launch, tmp_path):
    house = launch(record=tmp_path / "play.jsonl")
    house.choose("title-new", "new-begin")
    house.do(c.Next(), c.Next())
    house.show_title()
    house.choose("title-continue")
    playthrough = house.playthrough
    playthrough.timeline.back(2)
    house.dismiss()
    house.close()
    assert replayed(tmp_path / "play-2.jsonl").digest() == playthrough.game.digest()
    assert replayed(playthrough.crash_log.write()).digest() == playthrough.game.digest()


@pytest.mark.parametrize("back", [0, 1])
def test_a_gift_is_shown_once_after_its_dialogue_even_if_its_line_is_read_twice(launch, back):
    say = {"say": "trader-greeting"}
    house = launch(overrides={"dialogues.trader.steps": [say, {"give_gold": 5}, say]})
    house.begin("sandbox", c.Talk("trader"), c.Next())
    assert not isinstance(house.panel, RewardPanel)
    if back:
        house.playthrough.timeline.back(back)
    house.do(*[c.Next()] * (back + 1))
    house.run(1)
    assert house.panel.gifts == [(None, 5)]


def test_a_new_game_whose_log_cannot_be_opened_leaves_no_save(launch, tmp_path):
    (tmp_path / "file").touch()
    house = launch(record=tmp_path / "file" / "play.jsonl")
    house.choose("title-new", "new-skip", "new-begin")
    assert house.playthrough is None
    assert list_slots() == []


def test_a_full_disk_stops_the_recording_and_neither_the_game_nor_its_save(launch, tmp_path):
    def fail(text):
        raise OSError(28, "No space left on device")

    house = launch(record=tmp_path / "play.jsonl")
    house.begin_on_the_farm()
    house.playthrough.recorder._log.write = fail
    house.do(c.Give("wood", 3))
    house.run(0.3)
    assert "recording has stopped" in " ".join(Proof.of(house).said)
    digest = house.playthrough.game.digest()
    assert house.close() is None
    assert "No space left" in house.recorded[0].trouble
    house = launch()
    house.choose("title-continue")
    assert house.playthrough.game.digest() == digest


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_each_save_is_dated_as_its_own_game_would_say(launch, language):
    house, days = launch(), []
    house.ctx.change_settings(language=language)
    for pack in ("classic", "seasons"):
        house.new_game(pack, skip_prologue=True)
        house.dismiss()
        days.append(date_line(house.ctx, house.playthrough.world))
        house.show_title()
    for each in (house, launch()):  # with either pack's wording in use
        each.choose("title-load")
        said = Proof.of(each).said
        listed = [it.split(" · ", 1)[1].rsplit(" · ", 1)[0] for it in said if it.count(" · ") > 1]
        assert sorted(listed) == sorted(days)
