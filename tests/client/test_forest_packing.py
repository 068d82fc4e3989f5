"""The island's forest in the window: the packing page, and a trip with no timer."""

from farmtale_client.systems.forest.cards import HowTo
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
