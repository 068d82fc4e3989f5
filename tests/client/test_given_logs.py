"""A log that is dropped on the game, and one that the game hands out as a bug report."""

import json

import pytest

from farmtale_client.designer.shell import DesignerShell
from farmtale_client.designer.watching import WatchScreen
from farmtale_client.screens.title import TitleScreen
from farmtale_core import commands as c
from farmtale_core.storage.packs import mods_folder
from farmtale_sim.replay.results import Replayer
from tests.client.fingers import Thumb
from tests.client.house import House
from tests.client.stage import replayed

pytestmark = pytest.mark.slow


class Studio(House, DesignerShell):
    pass


@pytest.fixture
def studio():
    yield (studio := Studio())
    studio.close()


def log_in(folder, **header):
    lines = [{"farmtale": 1, "scenario": "sandbox"} | header]
    lines += [{"cmd": "hoe", "x": 11, "y": y} for y in (9, 10, 11, 12)]
    (log := folder / "given.JSONL.txt").write_text("\ufeff" + "\r\n".join(map(json.dumps, lines)))
    return log


def test_a_bug_report_replays_to_the_state_that_it_was_made_in(studio, home):
    studio.begin("sandbox", c.Hoe(11, 10))
    studio.run(0.5)
    studio.tap("escape")
    studio.choose("pause-report")
    (report,) = (home / "reports").iterdir()
    assert replayed(report).digest() == studio.playthrough.game.digest()
    assert Replayer().check(report).ok


def test_the_bar_is_worked_by_touch(studio, tmp_path):
    studio.receive(log_in(tmp_path))
    thumb, bar, playback = Thumb(studio), studio.screen.bar, studio.screen.playback
    thumb.tap(bar.buttons()["step"])
    assert (playback.place, playback.paused) == (1, True)
    thumb.drag(bar.track, bar.track.part(bar.track.width, 0, 0, 0))
    assert playback.place == 4
    thumb.tap(bar.plate.part(bar.plate.width + 8, 6, 0, 0))
    assert isinstance(studio.screen, TitleScreen)


def test_an_unsaved_game_is_left_for_a_log_only_if_the_player_agrees(studio, tmp_path):
    studio.begin("sandbox")
    studio.receive(log_in(tmp_path))
    assert studio.playthrough
    studio.choose("pause-leave")
    assert isinstance(studio.screen, WatchScreen)


def test_its_pack_is_found_by_name_among_the_mods_and_never_by_its_path(studio, tmp_path):
    (pack := tmp_path / "rich").mkdir()
    (pack / "pack.toml").write_text('extend = "classic"\nscenarios.sandbox.money = 777')
    studio.receive(log := log_in(tmp_path, pack=str(pack)))
    assert "not all here: rich" in studio.panel.detail
    mods_folder().mkdir(exist_ok=True)
    pack.rename(mods_folder() / "rich")
    studio.receive(log)
    assert studio.screen.playback.playthrough.world.player.money == 777


def test_it_may_not_ask_for_code(studio, tmp_path):
    studio.receive(log_in(tmp_path, set={"needs": ["wishing_well"]}))
    assert "may not set `needs`" in studio.panel.detail
