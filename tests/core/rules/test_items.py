"""Carrying, dropping and picking up."""

import pytest

from tests.core.play import carried, only, play, refused, see, slots

ROOM = 36 * 64
"""Beside the three tools."""


def test_new_items_top_up_stacks_then_fill_the_hotbar_then_the_bag(game):
    play(game, "give wood count=60; quick_move 3; give apple; give wood count=400")
    expected = {3: ("apple", 1), 9: ("wood", 64), 10: ("wood", 64), 11: ("wood", 12)}
    expected |= dict.fromkeys(range(4, 9), ("wood", 64))
    assert {n: stack for n, stack in slots(game).items() if n > 2} == expected


@pytest.mark.parametrize("item", ["hoe", "sprinkler", "axe", "sword"])
def test_tools_and_the_sword_do_not_stack(game, item):
    play(game, f"give {item} count=2")
    assert slots(game)[3] == slots(game)[4] == (item, 1)


@pytest.mark.parametrize(("extra", "ground"), [(0, {}), (1, {"wood": 1})])
def test_39_slots_hold_64_each_and_a_gift_drops_what_does_not_fit(game, extra, ground):
    play(game, f"give wood count={ROOM + extra}")
    assert (carried(game, "wood"), see(game, "ground")) == (ROOM, ground)


def test_drop_puts_items_on_the_players_tile_and_no_more_than_are_carried(game):
    play(game, "give wood count=70")
    assert refused(game, "drop wood 71") == "no_item"
    (fell,) = only("items_fell", play(game, "drop wood 70"))
    assert (fell.x, fell.y, fell.count, carried(game, "wood")) == (10, 10, 70, 0)


@pytest.mark.parametrize(("tile", "reason"), [("12 12", None), ("13 10", "bad_target")])
def test_pick_up_reaches_2_tiles(game, tile, reason):
    play(game, f"drop axe; teleport sandbox {tile}")
    assert refused(game, "pick_up") == reason


def test_pick_up_goes_by_y_then_x_then_age(game):
    laid = [("19 21", "wheat"), ("21 20", "tomato"), ("21 20", "apple"), ("20 20", "wood")]
    for tile, item in [*laid, ("22 19", "fence")]:
        play(game, f"teleport sandbox {tile}; give {item}; drop {item}")
    play(game, "teleport sandbox 20 20; pick_up")
    assert [slots(game)[n][0] for n in range(3, 8)] == ["fence", "wood", "tomato", "apple", "wheat"]


def test_pick_up_takes_what_fits_even_behind_what_does_not(game):
    play(game, f"give apple; drop apple; give wood count={ROOM + 9}; sell wood 4; pick_up")
    assert (carried(game, "wood"), see(game, "ground")) == (ROOM, {"apple": 1, "wood": 5})
    assert refused(game, "pick_up") == "bag_full"


def test_automatic_pick_up_leaves_what_the_player_dropped(game):
    play(game, "give wood count=5; drop wood 5")
    assert refused(game, "pick_up auto") == "bad_target"
    play(game, "chop 9 9; chop 9 9; chop 9 9; pick_up auto")
    assert (carried(game, "wood"), see(game, "ground")) == (1, {"wood": 5})
