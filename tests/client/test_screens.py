"""Every screen can be read, in both languages and at every extreme of text size."""

import pytest

from farmtale_client.framework.settings import STEPS
from farmtale_client.hud.spots import beside
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core import commands as c
from farmtale_presentation.languages import OWN_LANGUAGES
from tests.client.proofreading import Proof
from tests.client.screens import tour

LARGEST = STEPS["text_size"][-1]


@pytest.mark.parametrize("size", [100, LARGEST])
@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_no_screen_has_clipped_overlapping_or_missing_text(launch, language, size):
    house = launch()
    house.ctx.change_settings(language=language, text_size=size)
    proofs = {name: Proof.of(house) for name in tour(house)}
    assert len(proofs) > 25
    assert [name for name, proof in proofs.items() if not proof.said] == []
    assert {name: proof.faults() for name, proof in proofs.items() if proof.faults()} == {}


@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_every_ware_can_be_read_at_the_largest_size(launch, language):
    house = launch()
    house.ctx.change_settings(language=language, text_size=LARGEST)
    house.begin("sandbox")
    house.run(0.1)
    house.tap("e", "k")
    house.run(0.5)
    assert isinstance(house.panel, ShopPanel)
    faults, seen = [], set()
    for _ in house.playthrough.game.pack.items:
        house.tap("right")
        proof = Proof.of(house)
        faults += proof.faults()
        seen.add(tuple(proof.said))
    assert len(seen) > 92
    assert faults == []


@pytest.mark.parametrize(
    ("text", "x", "size", "fault"),
    [
        ("Far too long for its plate", 12, 9, "is clipped"),
        ("Off", 475, 9, "is clipped"),
        ("Hay", 104, 9, "overlaps"),
        ("Tiny", 12, 4, "is too small"),
        ("menu-ok", 200, 9, "is a key with no message"),
        ("\U0001f955", 200, 9, "font lacks"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(launch, text, x, size, fault):
    proof = Proof(launch().ctx)
    proof.box("ui.tag", Rect(10, 10, 40, 20))
    proof.text("Straw", 110, 20)
    assert proof.faults() == []
    proof.text(text, x, 20, size)
    assert fault in proof.faults()[0]


def test_a_hint_goes_where_it_covers_neither_its_thing_nor_what_is_taken():
    whole, thing = Rect(0, 0, 480, 270), Rect(200, 100, 30, 50)
    assert beside(thing, (40, 15), whole, []).bottom <= thing.y
    assert beside(thing, (40, 15), whole, [Rect(200, 70, 30, 50)]).y >= thing.bottom
    assert beside(thing, (40, 15), whole, [whole]) is None


def test_hints_name_the_controls_of_the_device_in_use(launch):
    house = launch()
    house.begin("sandbox")
    assert {"W", "C", "E", "Tab"} <= set(Proof.of(house).said)
    house.tap("pad_lt")
    assert {"L stick", "X", "A", "Back"} <= set(Proof.of(house).said)


def test_a_task_counts_what_is_carried_against_what_it_needs(launch):
    house = launch(overrides={"scenarios.farm.tasks": {"boatman_request": "open"}})
    house.begin("farm", c.Give("wood", 7))
    house.dismiss()
    house.tap("x")
    assert {"0 / 1", "7 / 20"} <= set(Proof.of(house).said)


def test_the_map_names_only_the_regions_that_are_revealed(launch):
    house = launch()
    house.begin("new_game")
    house.dismiss()
    house.tap("m")
    said = Proof.of(house).said
    assert "Silver Mist" in said
    assert "Seagull Island" not in said


def test_the_chinese_advice_on_the_prologue_takes_one_line_at_the_largest_size(launch):
    house = launch()
    house.ctx.change_settings(language="zh-CN", text_size=LARGEST)
    house.choose("title-new")
    assert house.ctx.words.say("new-from-house") in Proof.of(house).said
