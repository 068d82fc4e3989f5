"""A slot that something else has changed, in ways that are not plain damage."""

import shutil

import pytest

from farmtale_core import Game, Timeline
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.saves.format import TooNew
from farmtale_core.storage.saves.journal import sealed
from farmtale_core.storage.saves.loading import Rulebook, load_slot
from farmtale_core.storage.saves.saver import Saver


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
