"""A tip that the player does not want goes, and stays gone."""

import pytest

from farmtale_client.hud.lessons import OFFER_TICKS
from farmtale_core import commands as c
from tests.client import homestead
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow
HOE, SOW = "Hoe a plot", "Sow a seed"


@pytest.fixture
def house(launch):
    house = homestead.settle_in(launch(pack="island"))
    house.playthrough.keep()
    return house


def said(house):
    house.run(0.3)
    proof = Proof.of(house)
    assert proof.faults() == []
    return " ".join(proof.said)


def continued(house, launch):
    house.close()
    again = launch(pack="island")
    again.choose("title-continue")
    again.dismiss()
    return again


def pace(house, ticks):
    for _ in range(ticks // 60):
        house.do(c.Move(1, 0, 30), c.Move(-1, 0, 30))


def test_a_tap_dismisses_a_lesson_for_good_and_walks_nowhere(house, launch):
    thumb, tile = Thumb(house), house.playthrough.world.player.tile
    for lesson in ("Tap to walk", "Tap twice to run"):
        house.run(0.3)
        thumb.tap(next(at for it, at in Proof.of(house).texts if it.startswith(lesson)))
        assert lesson not in said(house)
    assert house.playthrough.world.player.tile == tile
    Thumb(again := continued(house, launch))
    assert "Tap t" not in said(again).replace("Tap the", "")


def test_running_is_offered_for_a_minutes_walk_and_not_again_at_the_next_sitting(house, launch):
    pace(house, OFFER_TICKS // 2)
    assert "Run" in said(house)
    pace(house, OFFER_TICKS)
    house.dismiss()
    assert "Run" not in said(house)
    pace(again := continued(house, launch), 120)
    assert "Run" not in said(again)


def test_a_hidden_tip_gives_the_note_and_the_arrows_to_the_next_until_it_is_shown(house):
    assert HOE in said(house)
    assert house.screen.view.way()
    house.tap("x", "f")
    assert "Hidden" in said(house)
    house.tap("x")
    assert HOE not in said(house)
    assert SOW in said(house)
    assert not house.screen.view.way(), "the next tip points nowhere"
    house.tap("x")
    while house.panel.shown.focused.name != "hoe":
        house.tap("down")
    said(house)
    house.tap("f", "x")
    assert HOE in said(house)


def test_a_finger_hides_a_tip_and_it_stays_hidden_in_that_save_alone(house, launch):
    thumb = Thumb(house)
    thumb.tap("Tasks")
    thumb.tap(house.panel.shown.hide_button, "Close")
    assert HOE not in said(house)
    assert HOE not in said(again := continued(house, launch))
    assert HOE in said(homestead.settle_in(again))


def test_pinning_a_hidden_tip_shows_it_and_hiding_a_pinned_one_unpins_it(house):
    playthrough = house.playthrough
    house.tap("x", "f", "space")
    assert (playthrough.pinned_task, playthrough.hidden_tips) == ("hoe", ())
    house.tap("f")
    assert (playthrough.pinned_task, playthrough.hidden_tips) == (None, ("hoe",))
