"""The island's forest in the window: the packing page, and a trip with no timer."""

import pytest

from farmtale_client.systems.forest.cards import HowTo
from farmtale_client.systems.forest.choices import bar_of
from farmtale_client.systems.forest.packing import PackingPage
from farmtale_core import commands as c
from farmtale_core.forest import screen
from tests.client.proofreading import Proof
from tests.client.stage import Stage


def at_the_gate(language="en"):
    stage = Stage("island", language=language, scenario="forest_regular")
    stage.arrange(c.Embark("polling", "easy", 3, 4, timed=False))
    stage.run(0.5)
    assert isinstance(stage.screen.panel, PackingPage)
    return stage


def test_the_keys_pack_one_at_a_time_but_pebbles_all_at_once():
    stage = at_the_gate()
    stage.tap("d", "space", "space", "q", "d", "d", "space", "s", "space")
    assert stage.deeds == [
        *(c.Bring("dish_12", count) for count in (1, 2, 1)),
        *(c.Bring("pebbles", 20), c.SetOut()),
    ]
    assert isinstance(stage.screen.panel, HowTo)
    assert Proof.of(stage).faults() == []


def test_the_hint_says_unpack_when_the_same_key_would():
    stage = at_the_gate()
    assert "Pack" in Proof.of(stage).said
    stage.tap("space")
    said = Proof.of(stage).said
    assert ("Pack" in said, "Unpack" in said) == (False, True)


def test_the_mouse_packs_and_then_no_time_passes_until_the_player_acts():
    stage = at_the_gate("zh-CN")
    page = stage.screen.panel
    stage.click(page.cell(5))
    assert Proof.of(stage).faults() == []
    stage.click(page.button)
    stage.run(0.5)
    assert Proof.of(stage).faults() == []
    stage.tap("space")
    stage.run(0.5)
    assert Proof.of(stage).faults() == []
    assert "sling" in screen.view(stage.playthrough.world).bag
    assert stage.playthrough.world.tick == 0


@pytest.mark.slow
def test_with_no_sling_there_is_no_load_and_the_clerks_gift_is_no_news_afterwards():
    stage = Stage("island", scenario="forest")
    game = stage.playthrough.game
    stage.arrange(c.Talk("clerk"))
    while scene := game.state.scene:
        stage.arrange(c.Choose(0) if scene.options else c.Skip())
    stage.arrange(c.SetOut())
    assert c.Reload() not in bar_of(screen.view(game.world))
    stage.arrange(c.Leave())
    panels = set()
    for _ in range(12):
        stage.run(0.6)
        panels.add(type(stage.screen.panel).__name__)
        stage.tap("escape" if "OutcomeCard" in panels else "space")
        while game.state.scene:
            stage.arrange(c.Skip())
    assert {"OutcomeCard", "NoneType"} <= panels
    assert "RewardPanel" not in panels


@pytest.mark.slow
@pytest.mark.parametrize(("language", "heals"), [("en", "Heals"), ("zh-CN", "恢复")])
def test_the_page_says_what_a_dish_is_good_for(language, heals):
    stage = at_the_gate(language)
    stage.tap("d")
    proof = Proof.of(stage)
    assert any(heals in it for it in proof.said)
    assert proof.faults() == []
