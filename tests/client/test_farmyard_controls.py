"""What a press does on the island's farm."""

from itertools import combinations
from math import dist

import pytest

from farmtale_core import commands as c
from farmtale_core.animals import herd_in, whereabouts
from farmtale_core.api.game import Goods, carried
from farmtale_core.farming import crops_of, plots_in
from farmtale_core.state.goods import Pile
from tests.client.farmyard import AHEAD, HERE, Farmyard


@pytest.fixture
def yard():
    return Farmyard()


def sow(yard):
    yard.arrange(c.Hoe(*AHEAD), c.Sow(*AHEAD, "carrot_seed"))
    return plots_in(yard.world.here.land)[AHEAD]


@pytest.mark.parametrize("button", ["e", "pad_a", "c"])
def test_one_button_fills_a_machine_and_later_empties_it(yard, button):
    yard.build("mill")
    yard.hold("wheat", 9)
    yard.tap(button)
    assert yard.deeds == [c.Fill(*AHEAD, "wheat")]
    yard.arrange(c.AdvanceTime(hours=8), c.Select(0))
    yard.tap(button)
    assert yard.deeds == [c.Empty(*AHEAD)]


def test_a_machine_says_what_it_lacks(yard):
    yard.build("jar")
    yard.hold("soybean")
    yard.tap("c")
    assert yard.notice == "That takes Soybeans × 3."


def test_food_is_eaten_in_the_open_but_not_by_a_press_too_many_at_a_machine(yard):
    yard.build("jar")
    yard.hold("cabbage", 3)
    yard.tap("e", "e")
    assert yard.deeds == [c.Fill(*AHEAD, "cabbage")]
    assert yard.notice == "There's something in it already."
    yard.arrange(c.Teleport("farm", 35, 20))
    yard.tap("e")
    assert yard.deeds == [c.Eat("cabbage")]


def test_only_the_crate_that_is_faced_is_given_what_is_in_hand(yard):
    yard.build("shipping_crate")
    yard.hold("wool", 2)
    yard.tap("e")
    assert yard.deeds == [c.Store(*AHEAD, "wool", 2, 0)]
    yard.hold("wool")
    yard.arrange(c.Move(0, -1, 1))
    yard.tap("e")
    assert yard.deeds == [c.OpenChest(*AHEAD)]


def test_one_button_fertilises_and_harvests_whatever_is_in_hand(yard):
    plot = sow(yard)
    yard.hold("compost", 2)
    yard.tap("e")
    assert yard.deeds == [c.Fertilise(*AHEAD, "compost")]
    stages = crops_of(yard.world.pack)["carrot"].stages
    plot.growth, plot.stage = stages[-1], len(stages)
    yard.arrange()
    yard.tap("e")
    assert yard.deeds == [c.Hoe(*AHEAD)]


def test_no_amount_of_idle_clicking_uproots_a_crop(yard):
    plot = sow(yard)
    for _ in range(3):
        yard.tap("c")
        yard.run(0.5)
    assert plot.crop
    assert "Shift" in yard.notice
    yard.press("lshift")
    yard.tap("c")
    assert plot.crop
    yard.run(0.5)
    yard.tap("c")
    assert not plot.crop


@pytest.mark.parametrize(("held", "plots"), [((), 3), (("lshift",), 1), (("pad_rt",), 1)])
def test_the_run_button_narrows_a_better_hoe_to_one_tile(yard, held, plots):
    yard.hold("copper_hoe")
    for control in held:
        yard.press(control)
    yard.tap("c")
    assert len(plots_in(yard.world.here.land)) == plots


@pytest.mark.parametrize(("lift", "put"), [("y", "c"), ("y", "e"), ("pad_b", "pad_a")])
def test_a_built_thing_is_moved_with_keys_or_a_gamepad(yard, lift, put):
    yard.build("jar")
    yard.tap(lift)
    yard.arrange(c.Move(1, 0, 1))
    yard.tap(put)
    assert yard.deeds == [c.Relocate(*AHEAD, HERE[0] + 1, HERE[1])]
    assert yard.ctx.grip.moving is None


def test_a_move_by_mouse_survives_a_refusal_and_can_be_called_off(yard):
    yard.build("jar")
    yard.point(*yard.pixel_of_tile(*AHEAD))
    yard.tap("mouse_middle")
    yard.click_tile(36, 20)
    assert (yard.notice, yard.ctx.grip.moving) == ("Too far away.", AHEAD)
    yard.tap("mouse_middle")
    assert (yard.deeds, yard.ctx.grip.moving) == ([], None)


def test_an_animal_is_let_loose_petted_and_named(yard):
    yard.hold("hen")
    yard.tap("c")
    assert "Coop" in yard.notice
    yard.arrange(c.SetTime(21), c.Teleport("coop", 5, 5))
    yard.tap("e")
    assert yard.deeds == [c.Release("hen")]
    tile = whereabouts(yard.world, "hen_1").tile
    yard.arrange(c.Teleport("coop", *tile), c.Rename("hen_1", "Dot"))
    yard.point(*yard.pixel_of_tile(*tile))
    yard.tap("e")
    assert herd_in(yard.world.state)["hen_1"].fondness == 1
    assert yard.label(tile) == "Dot"
    yard.arrange()
    yard.tap("e")
    assert yard.notice == "It has had its fuss for today."


def test_a_press_on_an_animal_that_is_done_goes_to_its_neighbour(yard):
    yard.arrange(c.SetTime(21), c.Teleport("coop", 5, 5), c.Give("hen", 6), *[c.Release("hen")] * 6)
    tiles = {it: whereabouts(yard.world, it).tile for it in herd_in(yard.world.state)}
    first, second = min(combinations(tiles, 2), key=lambda it: dist(tiles[it[0]], tiles[it[1]]))
    between = ((a + b) // 2 for a, b in zip(tiles[first], tiles[second], strict=True))
    yard.arrange(c.Teleport("coop", *between))
    yard.point(*yard.pixel_of_tile(*tiles[first]))
    yard.tap("e")
    yard.run(1)
    yard.tap("e")
    assert yard.deeds == [c.Pet(first), c.Pet(second)]


def test_the_older_packs_keep_their_controls(stage):
    stage.arrange(c.Give("chest"), c.Build(12, 10, "chest"))
    stage.point(*stage.pixel_of_tile(12, 10))
    stage.tap("mouse_middle")
    assert stage.ctx.grip.moving is None
    assert not stage.ctx.grip.one_button


def test_a_piece_is_put_on_the_next_tile_and_the_player_steps_back_from_it(yard):
    yard.hold("jar")
    yard.arrange(c.Move(0, 1, 5))
    assert yard.world.player.tile == HERE
    yard.tap("c")
    assert yard.world.here.thing_at(*AHEAD).item == "jar"
    assert (yard.world.player.tile, yard.world.player.facing) == (HERE, (0, 1))


def test_beside_the_bed_the_one_button_sleeps_and_the_calendar_can_still_be_read(yard):
    yard.arrange(c.Teleport("cabin", 4, 4), c.Move(0, -1, 30))
    yard.tap("e")
    assert yard.deeds == [c.Examine(4, 2)]
    yard.tap("escape")
    yard.arrange(c.SetTime(19), c.Teleport("cabin", 2, 4), c.Move(0, -1, 1))
    yard.tap("e")
    assert yard.deeds == [c.Sleep()]


def test_what_lies_inside_a_door_is_seen_before_it_is_picked_up(yard):
    yard.world.location("coop").land.ground[5, 8] = (Pile(Goods("egg"), 1),)
    assert yard.playthrough.attempt(c.Teleport("coop", 4, 9)) is None
    yard.run(1)
    assert yard.shown("item.egg")
    assert not carried(yard.world, "egg")
    yard.run(1)
    assert carried(yard.world, "egg") == 1
