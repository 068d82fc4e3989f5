"""The credits show the save's own past, and write it out only when asked."""

import time

import pytest
from PIL import Image

from farmtale_client.control.bindings import Action
from farmtale_client.framework.settings import Settings
from farmtale_client.systems.credits.panel import CreditsPanel
from farmtale_client.systems.credits.roll import credits_of
from farmtale_client.systems.credits.time_lapse import MOST_MORNINGS, mornings_of
from farmtale_core import commands as c
from farmtale_core import load_pack
from farmtale_core.friends import friends_of
from farmtale_core.storage.saves.kept import Occasion, kept_name
from tests.client import homestead
from tests.client.stage import Stage, classic_context

ROLL = {"chains.roll": {"when": [{"stage": 99}], "steps": [{"panel": "credits"}]}}


def rolling(stage):
    stage.arrange(c.ForceChain("roll"))
    stage.run(1.5)
    stage.screen.panel.time_lapse.work(60)
    return stage.screen.panel


def wait_for_the_file(stage, panel):
    until = time.monotonic() + 30
    while not (panel.saved or panel.trouble) and time.monotonic() < until:
        stage.update(0.01)
        time.sleep(0.01)


@pytest.fixture
def stage():
    stage = Stage(overrides=ROLL)
    stage.frames_per_second = 10
    yield stage
    stage.playthrough.close()


def test_they_show_each_morning_as_it_was_and_pass_over_a_damaged_one(stage):
    stage.playthrough.keep()
    stage.arrange(c.AdvanceTime(days=1), c.AdvanceTime(days=1), c.Hoe(11, 10))
    stage.playthrough.saver.flush()
    _, second, _ = mornings_of(stage.playthrough.saver.slot)
    second.path.write_bytes(b"torn")
    panel = rolling(stage)
    stills, area = panel.time_lapse.stills, panel.time_lapse.framing.area
    plot = 11 * 16 + 8 - area.x, 10 * 16 + 14 - area.y
    first, third, today = (it.picture[plot[::-1]][:3] for it in stills[:3])
    assert [red > green for red, green, _ in (first, third, today)] == [False, False, True]
    assert stills[0].date != stills[1].date
    digest = stage.playthrough.game.digest()
    stage.run(5)
    assert stage.playthrough.game.digest() == digest


@pytest.mark.slow
def test_the_morning_after_the_ending_comes_once_they_are_closed(launch):
    house = homestead.settle_in(launch(pack="island"))
    story = house.playthrough.world.state.story
    house.do(c.SetTime(21), c.ForceChain("ending"))
    while scene := house.playthrough.game.state.scene:
        house.do(c.Choose(0) if scene.options else c.Skip())
    house.run(8)
    assert isinstance(house.panel, CreditsPanel)
    assert (house.summary["day"], story.music) == (2, "ending")
    house.tap("escape")
    house.run(4)
    assert house.panel is house.screen.dialogue
    assert (house.summary["day"], story.music) == (3, None)


def test_with_no_save_they_go_through_the_seasons_and_one_key_writes_a_new_gif(stage, home):
    (earlier := home / "pictures" / "farm.gif").parent.mkdir()
    earlier.write_text("mine")
    panel = rolling(stage)
    assert [it.date for it in panel.time_lapse.stills[1:]] == ["Summer", "Fall", "Winter"]
    stage.tap("f")
    wait_for_the_file(stage, panel)
    assert (panel.saved.name, earlier.read_text()) == ("farm-2.gif", "mine")
    with Image.open(panel.saved) as gif:
        assert gif.n_frames == 4
    stage.tap("pad_b")
    assert stage.screen.panel is None


def test_a_picture_that_cannot_be_written_says_why_and_they_roll_on(stage, home):
    (home / "pictures").write_text("in the way")
    panel = rolling(stage)
    stage.click(panel.buttons()[Action.PICK_UP])
    wait_for_the_file(stage, panel)
    assert "is not a folder" in panel.trouble
    assert stage.screen.panel is panel


def test_a_long_save_is_sampled_from_its_first_morning_to_its_last(tmp_path):
    (folder := tmp_path / "mornings").mkdir()
    for offset in range(500):
        (folder / kept_name("0001-0123456789ab", offset, Occasion.MORNING)).touch()
    offsets = [it.offset for it in mornings_of(tmp_path)]
    assert (len(set(offsets)), offsets[0], offsets[-1]) == (MOST_MORNINGS, 0, 499)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_every_friend_on_the_island_has_a_credit(language):
    ctx, pack = classic_context(Settings(language), "island"), load_pack("island")
    named = {it.name for it in credits_of(ctx, pack) if it.portrait}
    assert named == {ctx.words.name("speaker", who) for who in ("alf", *friends_of(pack))}
