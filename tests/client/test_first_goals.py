"""The first hen, the first errand to the smith, and the first visit to the lighthouse."""

import pytest

from farmtale_client.hud.progress import hint_parts
from farmtale_client.systems.books.new_recipes import NewRecipesPanel
from farmtale_core import commands as c
from farmtale_core.farming import plots_in
from tests.client import homestead
from tests.client.farmyard import HERE, Farmyard
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow


@pytest.fixture
def house(launch):
    return homestead.settle_in(launch(pack="island"))


def said(stage):
    proof = Proof.of(stage)
    assert proof.faults() == []
    return proof.said


def with_the_key(house):
    homestead.arrange(house, c.SetFlag("lighthouse_open"), c.Teleport("lighthouse_1", 6, 5))
    return house


def test_the_trough_and_the_herd_say_what_an_unfed_hen_needs(house):
    homestead.keep(house, "coop", "hen")
    house.tap("n")
    assert "Put Hay in the trough" in " ".join(said(house))
    house.tap("n")
    homestead.play(house, c.Teleport("coop", 6, 4), c.OpenChest(6, 3))
    assert "Takes Hay" in said(house)


def test_a_finger_is_offered_each_of_the_herds_buttons_once(house):
    homestead.keep(house, "coop", "hen")
    house.tap("n")
    Thumb(house)
    assert [said(house).count(it) for it in ("Rename", "Rehome")] == [1, 1]


def test_the_smith_has_the_goals_order_chosen_though_a_cheaper_one_could_be_made(house):
    house.playthrough.world.state.story.counters["mornings"] = 1
    homestead.arrange(house, c.Give("axe"), c.Give("copper_bar", 2), c.GiveGold(500))
    house.playthrough.pinned_task = "order_can"
    shop = homestead.open_shop(house, "smith")
    assert shop.made_to_order.holds_the_goal
    house.tap("f", "f")
    assert shop.made_to_order.names[shop.made_to_order.index] == "copper_can"


def test_the_lighthouse_goal_names_what_is_lacking_and_prefers_what_has_been_had(house):
    homestead.arrange(with_the_key(house), c.Give("stone"), c.Give("fibre", 29))
    homestead.arrange(
        house, c.Give("carrot_seed", 20), c.Drop("stone", 1), c.Teleport("farm", 30, 20)
    )
    world = house.playthrough.world
    parts = hint_parts(house.ctx.systems, world, "floor_1")
    assert {it.name for it in parts} == {"#seed", "fibre", "stone"}
    house.playthrough.pinned_task = "lighthouse"
    house.run(0.5)
    assert {"Fibre 29 / 30", "Stone 0 / 30"} <= set(said(house))


def test_every_tab_keeps_its_name_when_all_the_pages_have_begun(house):
    homestead.keep(with_the_key(house), "coop", "hen")
    house.tap("x")
    assert len(house.panel.tabs()) > 8
    assert {"Bag", "Crafting", "Almanac", "Herd", "Bundles", "Map"} <= set(said(house))


def test_eating_is_shown_with_the_one_key_that_always_eats():
    yard = Farmyard()
    yard.arrange(c.Hoe(HERE[0], HERE[1] + 1), c.Teleport("shore", 28, 12))
    yard.hold("apple")
    yard.run(3)
    words = said(yard)
    assert words[words.index("Eat") - 1] == "V"
    assert words[words.index("Eat") - 2] != "E"


def test_a_drag_goes_on_after_the_card_of_new_recipes(house):
    homestead.arrange(house, c.TurnPages("soil", 40), c.Teleport("farm", *HERE))
    thumb, row = Thumb(house), [(x, HERE[1] + 1) for x in range(HERE[0], HERE[0] + 4)]
    house.run(1)
    thumb.drag(row[0], row[-1])
    house.run(0.3)
    house.do(c.TurnPages("water", 150))
    assert isinstance(house.panel, NewRecipesPanel)
    assert row[-1] not in plots_in(house.playthrough.world.here.land)
    while house.panel:
        house.run(1)
        thumb.tap("Go on")
    house.run(6)
    assert set(row) <= set(plots_in(house.playthrough.world.here.land))
