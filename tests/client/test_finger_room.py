"""On a phone, what is tapped most has 44 CSS pixels to itself."""

import pytest

from farmtale_client.hud.hotbar import slot_rects
from farmtale_client.hud.page_keys import page_buttons
from farmtale_core import commands as c
from tests.client import homestead
from tests.client.fingers import Thumb

pytestmark = pytest.mark.slow
PHONE = 812, 375
HALF = 44 / 2 * 270 / PHONE[1]
"""Of a finger, in layout units."""


@pytest.fixture
def house(launch):
    house = homestead.settle_in(launch(pack="island"))
    house.ctx.viewport.width, house.ctx.viewport.height = PHONE[0] * 810 // PHONE[1], 810
    return house


def corners(house, rect):
    """Of a finger's square about it, moved onto the screen if need be."""
    whole, (x, y) = house.ctx.viewport.layout, rect.centre
    x, y = max(HALF, min(x, whole.right - HALF)), max(HALF, min(y, whole.bottom - HALF))
    far = HALF - 0.01
    return [
        whole._replace(x=x + a, y=y + b, width=0, height=0)
        for a in (-far, far)
        for b in (-far, far)
    ]


def hits_only(house, thumb, rect):
    for corner in corners(house, rect):
        thumb.land(corner)
        house.fingers.cancel(1)
        if not rect.holds(house.ctx.pointer):
            return False
    return True


def test_the_buttons_at_the_edge(house, monkeypatch):
    homestead.arrange(house, c.Give("apple"), c.Teleport("farm", 21, 33), c.Select(4))
    homestead.arrange(house, c.Hoe(21, 32))
    thumb, pressed = Thumb(house), []
    house.run(1)
    monkeypatch.setattr(house.screen, "press", pressed.append)
    buttons = {it.rect: it for it in thumb.buttons.values() if not it.is_switch}
    assert sum(it.x == 3 for it in buttons) >= 3, "some stand above others"
    for rect, button in buttons.items():
        pressed.clear()
        thumb.tap(*corners(house, rect))
        assert pressed == [button.action] * 4, button.label


def test_the_hotbar_and_the_buttons_of_the_pages(house):
    homestead.arrange(house, *map(c.Give, ("wood", "rod")), c.ForceChain("lesson_books"))
    thumb, world = Thumb(house), house.playthrough.world
    pages = page_buttons(house.ctx, world).values()
    assert len({it.x for it in pages}) == 2
    assert [
        it for it in (*slot_rects(house.ctx, world), *pages) if not hits_only(house, thumb, it)
    ] == []


def test_the_pause_menu(house):
    thumb = Thumb(house)
    thumb.tap("Menu")
    assert all(hits_only(house, thumb, it.rect) for it in house.panel.widgets())


def test_answers_that_stand_above_one_another(house):
    thumb = Thumb(house)
    house.ctx.viewport.width = 1440
    house.ctx.change_settings(text_size=120)
    homestead.arrange(house, c.Teleport("farm", 14, 22), c.SetTime(13, day=15, month=3))
    house.do(c.Examine(14, 21))
    while not house.playthrough.game.state.scene.options:
        house.do(c.Next())
    house.run(4)
    answers = house.panel.option_rects()
    assert len({it.y for it in answers}) >= 3
    assert [it for it in answers if not hits_only(house, thumb, it)] == []
