"""Fishing in the client, from the bank of the island's pond."""

import pytest

from farmtale_client.framework.pages import Tie
from farmtale_client.panels.tooltip import tie_notes
from farmtale_core import commands as c
from farmtale_core.fishing import catches_in, sight_of
from tests.client import homestead
from tests.client.proofreading import Proof
from tests.client.stage import pixel_of_tile, quads_of

QUICK = {"angling.wait_ticks": 30, "angling.wait_spread_ticks": 0, "rain.percent.spring": 0}


@pytest.fixture
def bank(launch):
    house = homestead.settle_in(launch(pack="island", overrides=QUICK))
    homestead.arrange(house, c.Give("rod"), c.Teleport("farm", 11, 19), c.Move(0, -1, 1))
    slots = house.playthrough.world.player.slots
    house.do(c.Select(next(n for n, it in slots.items() if it.item == "rod")))
    house.played = []
    house.playthrough.timeline.listeners.append(lambda entry, *_: house.played.append(entry))
    return house


def seen(house):
    return sight_of(house.playthrough.world)


def said(house):
    return " ".join(Proof.of(house).said)


def casts(house):
    return [it for it in house.played if isinstance(it, c.Cast)]


def hook(house, button):
    house.tap(button)
    while not seen(house).biting:
        house.run(0.1)
    house.press(button)


def land(house, button):
    while sight := seen(house):
        eases = sight.fight.pulling or sight.fight.strain > 0.5
        if eases == sight.fight.reeling:
            (house.release if eases else house.press)(button)
        house.run(0.1)


@pytest.mark.parametrize("button", ["c", "pad_x", "mouse_left"])
def test_one_button_casts_strikes_and_reels(bank, button):
    if button == "mouse_left":
        bank.point(*pixel_of_tile(bank, 11, 16))
    hook(bank, button)
    assert "Hold to reel" in said(bank)
    assert quads_of(bank, "person.alf.fish.up", bank.draw().standing)
    land(bank, button)
    assert catches_in(bank.playthrough.game.state)
    assert quads_of(bank, "person.alf.show.down", bank.draw().standing)
    bank.run(2)  # with the button still held
    assert casts(bank) == [c.Cast(11, 16)]


def test_the_easy_setting_travels_in_the_command(bank):
    bank.ctx.change_settings(easy_fishing=True)
    bank.tap("c")
    assert casts(bank) == [c.Cast(11, 16, easy=True)]


def test_a_double_press_leaves_the_line_out_and_walking_takes_it_in(bank):
    bank.tap("c", "c")
    bank.run(0.7)
    assert seen(bank)
    bank.tap("s")
    assert not seen(bank)


def test_pausing_stops_the_fish(bank):
    hook(bank, "c")
    bank.tap("escape")
    before = seen(bank)
    bank.run(3)
    assert seen(bank) == before


def test_the_page_names_only_what_has_been_caught_and_says_where_to_find_the_rest(bank):
    bank.tap("o")
    assert "0 of 32" in said(bank)
    assert "Where: Pond" in said(bank)
    assert "Crucian" not in said(bank)
    bank.tap("escape")
    hook(bank, "c")
    land(bank, "c")
    bank.release("c")
    bank.dismiss()
    bank.tap("o")
    [caught], page = catches_in(bank.playthrough.game.state), bank.panel.shown
    page.choose(page.items.index(caught))
    assert "1 of 32" in said(bank)
    assert bank.ctx.words.name("item", caught) in said(bank)
    page.choose(page.items.index("spare_moon"))
    assert "Where" not in said(bank)


def test_a_tooltip_says_where_and_when_a_fish_bites(bank):
    ctx, world = bank.ctx, bank.playthrough.world
    [(line, _)] = tie_notes(ctx, world, "eel", Tie.FROM)
    assert line == "From: River · Summer, Fall · night"
