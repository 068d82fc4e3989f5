"""What a newcomer to the island would trip over."""

import pytest

from farmtale_client.panels.message import MessagePanel
from farmtale_client.systems.books.new_recipes import NewRecipesPanel
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.api.game import Goods, carried
from tests.client import homestead
from tests.client.farmyard import HERE, Farmyard
from tests.client.homestead import arrange, open_shop, play
from tests.client.proofreading import Proof

pytestmark = pytest.mark.slow
SCARECROW = 26, 27


@pytest.fixture
def farm(launch):
    return homestead.settle_in(launch(pack="island"))


def said(house):
    return " ".join(Proof.of(house).said)


@pytest.mark.parametrize("key", ["space", "e", "f", "pad_a"])
def test_presses_too_many_beside_the_bed_do_not_sleep_the_day_away(farm, key):
    arrange(farm, c.Teleport("cabin", 2, 4))
    today = farm.playthrough.world.state.second // DAY
    farm.tap(key)
    assert isinstance(farm.panel, MessagePanel)
    farm.run(0.5)
    farm.tap(key)
    assert farm.playthrough.world.state.second // DAY == today


def test_in_the_evening_bed_asks_nothing(farm):
    arrange(farm, c.SetTime(19), c.Teleport("cabin", 2, 4))
    today = farm.playthrough.world.state.second // DAY
    farm.tap("space")
    assert farm.playthrough.world.state.second // DAY == today + 1


def test_a_machine_beside_the_player_takes_what_is_held_though_it_is_not_faced():
    yard, beside = Farmyard(), (HERE[0] - 1, HERE[1])
    yard.build("jar", beside)
    yard.hold("cabbage")
    yard.tap("e")
    assert c.Fill(*beside, "cabbage") in yard.played


@pytest.mark.parametrize(("way", "looks"), [(-1, True), (1, False)])
def test_scenery_is_looked_at_only_when_it_is_faced(way, looks):
    yard = Farmyard()
    yard.arrange(c.Teleport("farm", SCARECROW[0], SCARECROW[1] + 1), c.Move(0, way, 1))
    yard.run(0.2)
    yard.tap("e")
    assert (c.Examine(*SCARECROW) in yard.played) == looks


def test_a_bench_is_sat_on_and_not_looked_at(farm):
    arrange(farm, c.Teleport("shore", 25, 11), c.Move(0, -1, 2))
    farm.run(0.5)
    assert "Sit" in said(farm)


def test_a_chapter_shows_the_recipes_that_it_teaches(farm):
    play(farm, c.TurnPages("water", 150))
    farm.run(0.5)
    assert isinstance(farm.panel, NewRecipesPanel)
    assert "Copper Sprinkler" in said(farm)


def test_a_list_names_its_reward_beforehand(farm):
    arrange(farm, c.SetFlag("lighthouse_open"))
    farm.tap("u")
    assert "Reward: Copper Sprinkler" in said(farm)


def test_a_click_with_run_held_sells_a_stack_but_never_the_last_of_a_tool(farm):
    play(farm, c.Give("clam", 4), c.Give("hoe"))
    shop, world = open_shop(farm, "shopkeeper"), farm.playthrough.world
    farm.tap("f")
    farm.press("lshift")
    for item in ("clam", "hoe"):
        farm.point(*(n * farm.ctx.viewport.scale for n in shop.cells()[Goods(item)].centre))
        farm.tap("mouse_left")
    assert (carried(world, "clam"), carried(world, "hoe")) == (0, 1)
    assert not {Goods("hoe"), Goods("sprinkler")} & shop.cells().keys()


def test_arrows_lead_to_a_goal_that_cannot_be_stood_on():
    yard = Farmyard()
    yard.arrange(c.SetFlag("lighthouse_open"))
    yard.playthrough.pinned_task = "lighthouse"
    yard.run(0.5)
    door = yard.world.pack.levels["farm"].exits["lighthouse"]
    assert yard.screen.view.way()[-1] == (door.x, door.y)
