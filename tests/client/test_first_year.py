"""The end of a season, a crowded yard, and other things that a first year runs into."""

import pytest

from farmtale_client.systems.shipping.takings import TakingsPanel
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import commands as c
from farmtale_core.farming import plots_in
from tests.client.farmyard import AHEAD, HERE, Farmyard
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow
BACK = c.Teleport("farm", *HERE), c.Move(0, 1, 1)


def on_spring(day):
    """With a dug plot ahead, and the seed of a three-day crop in hand."""
    yard = Farmyard()
    yard.arrange(c.SetTime(12, 0, day), c.Hoe(*AHEAD))
    yard.hold("carrot_seed")
    return free(yard)


def free(yard):
    yard.run(3)
    for _ in range(9):
        if yard.screen.panel:
            yard.tap("space")
            yard.run(1)
    assert not yard.screen.panel
    yard.played.clear()
    return yard


def said(yard):
    proof = Proof.of(yard)
    assert proof.faults() == []
    return " ".join(proof.said)


def with_a_carrot_ripe_on(day):
    yard = on_spring(day - 3)
    yard.arrange(c.Sow(*AHEAD, "carrot_seed"))
    for _ in range(3):
        yard.arrange(c.Water(*AHEAD), c.Teleport("cabin", 2, 4), c.Sleep(), *BACK)
    return yard


def test_a_seed_that_just_has_time_is_sown_with_no_question():
    yard = on_spring(25)
    yard.tap("c")
    assert plots_in(yard.world.here.land)[AHEAD].crop == "carrot"
    assert yard.label() == "Carrot: needs water"


def test_a_day_later_the_player_is_asked_first_and_the_plot_promises_nothing():
    yard = on_spring(26)
    yard.tap("c")
    yard.run(0.5)
    assert "Sow it anyway?" in said(yard)
    assert yard.deeds == []
    yard.arrange(c.Sow(*AHEAD, "carrot_seed"), c.Water(*AHEAD))
    assert yard.label() == "Carrot: too late, its season ends first"


def test_a_ripe_crop_is_no_cause_for_alarm_before_the_last_day():
    yard = free(with_a_carrot_ripe_on(27))
    assert yard.label() == "Carrot: ripe"
    assert "midnight" not in said(yard)


def test_on_the_last_day_the_morning_the_plot_and_a_plate_say_to_pick_it():
    yard, notices = with_a_carrot_ripe_on(28), set()
    for _ in range(40):
        yard.tap(*["space"] * bool(yard.screen.panel))
        yard.run(0.5)
        notices.add(yard.notice)
    assert "The season ends tonight. Pick what is ripe!" in notices
    assert yard.label() == "Carrot: pick it today, or it withers"
    assert "1 to pick by midnight" in said(yard)
    yard.arrange(c.Hoe(*AHEAD))
    assert "midnight" not in said(free(yard))


def test_so_does_the_bed():
    yard = with_a_carrot_ripe_on(28)
    yard.arrange(c.SetTime(22), c.Teleport("cabin", 1, 4), c.Move(0, -1, 1))
    free(yard).tap("e")
    yard.run(0.5)
    assert "Sleep anyway?" in said(yard)
    assert yard.deeds == []


@pytest.mark.parametrize(("ahead", "opens"), [("furnace", False), ("chair_1", False), ("", True)])
def test_a_chest_nearby_is_not_opened_by_one_who_faces_a_machine(ahead, opens):
    yard = Farmyard()
    yard.build("chest", (HERE[0] + 1, HERE[1]))
    if ahead:
        yard.build(ahead)
    free(yard).tap("e")
    assert any(isinstance(it, c.OpenChest) for it in yard.deeds) == opens


@pytest.mark.parametrize(("hour", "label"), [(12, "Fine Furnishings"), (19, None)])
def test_a_keeper_wears_the_shops_name_only_while_it_is_open(hour, label):
    yard = Farmyard()
    yard.arrange(c.SetTime(hour, 0, 2))
    asked = yard.ctx.words, yard.world, "furniture_seller"
    assert SYSTEMS.first(lambda it: it.character_label(*asked)) == label


def test_a_new_room_is_among_what_was_new_yesterday():
    yard = Farmyard()
    yard.arrange(c.SetTime(12, 0, 2), c.Give("wood", 120), c.GiveGold(3000))
    yard.arrange(c.Teleport("town", 28, 17), c.Talk("furniture_seller"), c.Craft("cabin_loft"))
    yard.arrange(c.Teleport("cabin", 2, 4), c.Sleep())
    for _ in range(9):
        yard.run(2)
        yard.tap(*["escape"] * (not isinstance(yard.screen.panel, TakingsPanel | None)))
    assert "Cabin Loft" in said(yard)
