"""What saves the player a guess or a chore: tidying, previews, true counts and plain refusals."""

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.paint.wrapping import wrap
from farmtale_core import commands as c
from farmtale_core.animals import herd_in
from farmtale_core.api.game import carried
from farmtale_core.forestry import Tree
from tests.client import homestead
from tests.client.fingers import Thumb
from tests.client.homestead import CRATE, STOVE, arrange, open_shop, play
from tests.client.proofreading import Proof
from tests.client.test_farm_panels import click, said

pytestmark = pytest.mark.slow


@pytest.fixture
def farm(launch):
    return homestead.settle_in(launch(pack="island"))


@pytest.mark.parametrize("way", ["f", "pad_y", "mouse", "finger"])
def test_more_of_what_a_chest_holds_is_put_away_in_any_quality(farm, way):
    arrange(farm, c.Teleport("farm", 21, 33), c.Give("egg", 3), c.Give("egg", 2, 2))
    play(farm, c.Give("wood"), c.Store(*CRATE, "egg"), c.OpenChest(*CRATE))
    farm.run(0.4)
    button = farm.panel.tidying_buttons()[Action.PICK_UP]
    if way == "mouse":
        click(farm, button)
    elif way == "finger":
        Thumb(farm).tap(button)
    else:
        farm.tap(way)
    assert [carried(farm.playthrough.world, it) for it in ("egg", "wood")] == [0, 1]


def test_the_bag_is_sorted_by_a_key(farm):
    farm.do(c.Lift(0), c.Place(20))
    farm.tap("b", "q")
    assert farm.playthrough.world.player.slots[9].item == "hoe"


def test_a_tooltip_hides_no_slot_of_the_bag_at_the_largest_text(farm):
    farm.ctx.change_settings(text_size=150)
    farm.tap("b", "right", "right")
    farm.run(1.3)
    name = dict(Proof.of(farm).texts)["Carrot Seeds"]
    assert name.x > farm.panel.shown.boards()[0].right


def test_salads_are_counted_and_made_across_kinds_of_vegetable(farm):
    for item, count in (("carrot", 5), ("cabbage", 4), ("potato", 1)):
        arrange(farm, c.Give(item, count))
    arrange(farm, c.ForceChain("lesson_books"), c.Teleport("cabin", STOVE[0], STOVE[1] + 1))
    play(farm, c.OpenRecipes(*STOVE))
    farm.run(0.4)
    farm.panel.choose(farm.panel.names.index("dish_24"))
    assert "Vegetable, 2 alike 8 / 2" in said(farm)
    farm.tap("q", "space")
    assert carried(farm.playthrough.world, "dish_24") == 5 // 2 + 4 // 2


def test_a_product_that_is_not_learnt_is_listed_once(farm):
    farm.tap("g")
    assert [it for it in farm.panel.shown.names if "sprinkler" in it and "copper" not in it] == [
        "iron_sprinkler"
    ]


def test_a_shop_describes_a_ware_before_any_is_chosen_and_names_the_one_pointed_at(farm):
    shop, words = open_shop(farm, "grocer"), farm.ctx.words
    (first, _), (second, cell), *_ = shop.cells().items()
    assert words.name("item", first.item) in said(farm)
    farm.tap("right")
    farm.point(*(n * farm.ctx.viewport.scale for n in cell.centre))
    assert {words.name("item", it.item) for it in (first, second)} <= set(Proof.of(farm).said)


def test_a_rock_that_is_too_hard_names_the_pickaxe_for_it(farm):
    arrange(farm, c.Give("pickaxe"))
    world = farm.playthrough.world
    rocks = world.location("farm").things(Tree)
    x, y = next(tile for tile, it in rocks.items() if it.kind == "iron_rock")
    mine = c.Mine(x, y)
    reason = farm.playthrough.game.check(mine)
    line = farm.ctx.systems.first(lambda it: it.explain(farm.ctx.words, world, mine, reason))
    assert line == "Too hard for this pickaxe. The smith can make a copper one."


def test_the_coops_door_takes_a_hen(farm):
    arrange(farm, c.Teleport("farm", 29, 31), c.Give("coop"), c.Build(28, 29, "coop"))
    arrange(farm, c.Give("hen"), c.Move(0, 1, 1))
    slots = farm.playthrough.world.player.slots
    farm.do(c.Select(next(n for n, it in slots.items() if it.item == "hen")))
    farm.run(1)
    farm.tap("e")
    assert list(herd_in(farm.playthrough.world.state)) == ["hen_1"]


def test_an_empty_message_is_not_taken_for_a_missing_one(farm):
    farm.ctx.change_settings(language="zh-CN")
    assert farm.ctx.words.say("forest-space") == ""


def test_no_hanzi_is_left_alone_on_a_last_line():
    assert wrap("一二三四五。", 5, len) == ["一二三", "四五。"]
