"""Every page of the island's panels can be read, in both languages and at each extreme of size."""

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import Tie
from farmtale_client.framework.settings import STEPS
from farmtale_client.panels.tooltip import draw_tooltip, item_notes, tie_notes
from farmtale_core import commands as c
from farmtale_core.api.game import Goods
from farmtale_core.books import books_of
from farmtale_core.friends import friends_of
from farmtale_core.friends.friendship import befriend, learn_taste
from farmtale_core.letters import letters_of, postbag_of
from farmtale_core.orders import orders_of, posted_in
from farmtale_presentation.languages import OWN_LANGUAGES
from tests.client import homestead
from tests.client.house import House
from tests.client.proofreading import Proof


@pytest.fixture(
    params=[(it, STEPS["text_size"][n]) for it in OWN_LANGUAGES for n in (0, -1)], ids=str
)
def house(request, tmp_path, monkeypatch):
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path))
    house, (language, size) = House("island"), request.param
    house.ctx.change_settings(language=language, text_size=size)
    yield house
    house.close()


def faults_of(house, proof):
    """At the smallest setting, small text is what was asked for."""
    smallest = house.ctx.settings.text_size < 100
    return [it for it in proof.faults() if not (smallest and it.endswith("is too small"))]


def letters(*texts):
    return "".join(texts).replace(" ", "")


def test_no_panel_has_clipped_overlapping_or_missing_text(house):
    faults = {name: faults_of(house, Proof.of(house)) for name in homestead.tour(house)}
    assert len(faults) > 20
    assert {name: found for name, found in faults.items() if found} == {}


def test_every_recipe_and_chapter_is_shown_whole(house):
    homestead.settle_in(house)
    books, faults = books_of(house.playthrough.game.pack), []
    homestead.arrange(house, *(c.TurnPages(it, 10_000) for it in books))
    house.tap("g")
    for _ in range(3):
        for _ in range(house.panel.shown.count):
            faults += faults_of(house, Proof.of(house))
            house.tap("right")
        house.tap("f")
    house.screen.press(Action.BOOKS)
    shelf = house.panel.shown
    for book in books:
        for part in shelf.rows():
            shelf.part = part
            faults += faults_of(house, proof := Proof.of(house))
            keys = f"book-{book}-{shelf.part}.note", f"perk-{shelf.part}.description"
            for text in filter(None, map(house.ctx.words.find, keys)):
                assert letters(text) in letters(*proof.said)
        house.tap("right")
    assert faults == []


def test_every_tooltip_fits_on_the_screen_with_all_its_lines(house):
    ctx, world = house.ctx, homestead.settle_in(house).playthrough.world
    house.point(900, 500)
    for item in world.pack.items:
        draw_tooltip(proof := Proof(ctx), ctx, world, Goods(item))
        assert faults_of(house, proof) == []
        for text, _ in (*item_notes(ctx, world, Goods(item)), *tie_notes(ctx, world, item, *Tie)):
            assert letters(text) in letters(*proof.said)


def test_every_person_letter_order_and_bundle_fits_its_page(house):
    flags = "lighthouse_open", "hard_frost", *(f"floor_{n}_mended" for n in range(1, 5))
    homestead.arrange(homestead.settle_in(house), *map(c.SetFlag, flags))
    world, faults = house.playthrough.world, set()
    pack = world.pack
    for name, friend in friends_of(pack).items():
        befriend(world, name, 1000)
        for query in (*friend.loves, *friend.likes, *friend.dislikes):
            for item in pack.items_matching[query]:
                learn_taste(world, name, item)
    postbag_of(world.state).letters_read = tuple(letters_of(pack))
    for name, it in orders_of(pack).items():
        posted_in(world.state)[name] = pack.items_matching[it.wants][-1]
    for key in ("p", "i", "slash", "u"):
        house.tap(key)
        page = house.panel.shown
        assert page.count > 5
        for index in range(page.count):
            page.choose(index)
            faults |= {*faults_of(house, Proof.of(house))}
    assert not faults
