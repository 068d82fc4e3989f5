"""A finger loses no day by accident, finds the shop, and need not tap out a long walk."""

import pytest

from farmtale_client.hud.hotbar import slot_rects
from farmtale_client.panels.message import MessagePanel
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.building import Furniture
from tests.client import homestead
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow


@pytest.fixture
def house(launch):
    return homestead.settle_in(launch(pack="island"))


def place_of(house, words):
    return next(rect for text, rect in Proof.of(house).texts if words in text)


def tap_the_bed(house, hour):
    homestead.arrange(house, c.SetTime(hour), c.Teleport("cabin", 2, 4))
    world = house.playthrough.world
    bed = next(at for at, it in world.here.things(Furniture).items() if it.is_bed(world.pack))
    today = world.state.second // DAY
    Thumb(house).tap(bed)
    house.run(1)
    return lambda: world.state.second // DAY - today


def test_before_evening_the_bed_asks_first(house):
    days_gone, thumb = tap_the_bed(house, 12), Thumb(house)
    assert isinstance(house.panel, MessagePanel)
    thumb.choose("menu-cancel")
    house.run(1)
    thumb.tap("Sleep")
    assert days_gone() == 0
    thumb.choose("do-sleep")
    assert days_gone() == 1


def test_in_the_evening_one_tap_sleeps(house):
    assert tap_the_bed(house, 19)() == 1


@pytest.mark.parametrize("place", [(22, 6), (21, 7), (23, 5), "Open "])
def test_a_tap_on_a_stall_or_its_sign_trades(house, place):
    homestead.arrange(house, c.Teleport("village", 23, 10))
    thumb = Thumb(house)
    house.run(0.5)
    if isinstance(place, str):
        place = place_of(house, place)
        place = place.part(place.width - 4, 0, 4, place.height)
    thumb.tap(place)
    house.run(2)
    house.tap("k")  # any greeting
    house.run(1)
    assert isinstance(house.panel, ShopPanel)


def test_no_tap_goes_through_a_gauge(house):
    homestead.arrange(house, c.Teleport("farm", 24, 28))
    thumb, whole = Thumb(house), house.ctx.viewport.layout
    clock, purse = (whole.right - 80, 25), (whole.right - 45, 55)
    for x, y in (clock, purse, (whole.right - 14, whole.bottom - 50)):
        thumb.tap(whole.part(x, y, 0, 0))
        house.run(0.5)
        assert house.summary["tile"] == [24, 28]


def test_a_held_finger_leads_the_player_past_what_was_in_sight_until_it_lifts(house):
    homestead.arrange(house, c.Teleport("town", 20, 17))
    thumb = Thumb(house)
    thumb.land((24, 17))
    house.run(4)
    thumb.lift()
    house.run(0.1)
    tile = house.summary["tile"]
    assert tile[0] > 25
    house.run(1)
    assert house.summary["tile"] == tile


def test_a_tap_on_the_goal_follows_the_arrows(launch):
    house = launch(pack="island")
    house.begin("farm")
    house.dismiss()
    homestead.arrange(house, c.Teleport("village", 23, 10))
    end = house.screen.view.way()[-1]
    assert end[1] > 20  # out of sight, on the quay
    Thumb(house).tap(house.ctx.viewport.layout.part(20, 12, 0, 0))
    house.run(12)
    assert house.playthrough.world.player.tile == end


def test_sowing_is_taught_and_drop_lies_apart_from_the_other_buttons(house):
    homestead.arrange(house, c.Teleport("farm", 24, 28), c.Hoe(25, 28))
    thumb, world = Thumb(house), house.playthrough.world
    house.run(1)
    assert "Tap the seeds" in " ".join(Proof.of(house).said)
    thumb.tap((25, 28))
    house.run(1)
    assert "Take seeds in hand" in house.screen.hud.notices.line
    slots = slot_rects(house.ctx, world)
    thumb.tap(slots[next(n for n, it in world.player.slots.items() if "seed" in it.item)])
    assert thumb.buttons["Drop"].rect.x > slots[-1].right + 12
