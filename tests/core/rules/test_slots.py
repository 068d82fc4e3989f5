"""Slots 0 to 8 are the hotbar, 9 to 38 the bag, 39 to 54 an open chest, and -1 the cursor."""

import pytest

from tests.core.play import play, refused, reloaded, see, slots


@pytest.fixture
def game(game):
    """64 wood in slot 3, 11 in slot 4, 5 apples in slot 5, and a shut chest at 11,10."""
    play(game, "give chest; build 11 10 chest; give wood count=75; give apple count=5")
    return game


def wood(game):
    return {n: count for n, (item, count) in slots(game).items() if item == "wood"}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("lift 4", {-1: 11, 3: 64}),
        ("lift 4 half", {-1: 6, 3: 64, 4: 5}),
        ("lift 4; place 38", {3: 64, 38: 11}),
        ("lift 4; place 20 one; place 20 one", {-1: 9, 3: 64, 20: 2}),
        ("lift 3; place 4", {-1: 11, 4: 64}),
        ("lift 3 half; place 4", {3: 32, 4: 43}),
        ("lift 4; spread 10,11,12", {-1: 2, 3: 64, 10: 3, 11: 3, 12: 3}),
        ("lift 4; spread 10,11 one", {-1: 9, 3: 64, 10: 1, 11: 1}),
        ("lift 4; spread 10,5,10,11", {-1: 1, 3: 64, 10: 5, 11: 5}),
        ("lift 4; spread 3,10,11", {-1: 1, 3: 64, 10: 5, 11: 5}),
        ("drop wood 73; lift 4; spread 10,11,12", {10: 1, 11: 1}),
        ("lift 4 half; gather", {-1: 64, 3: 11}),
        ("quick_move 4", {3: 64, 9: 11}),
        ("quick_move 4; quick_move 3", {9: 64, 10: 11}),
        ("quick_move 3; quick_move 9", {3: 11, 4: 64}),
        ("lift 4; place 30; lift 3; place 35; sort", {9: 64, 10: 11}),
        ("open_chest 11 10; lift 4; place 50; sort", {3: 64, 39: 11}),
        ("open_chest 11 10; quick_move 4; store_matching", {39: 64, 40: 11}),
        ("open_chest 11 10; quick_move 4", {3: 64, 39: 11}),
        ("open_chest 11 10; lift 4; place 54; quick_move 54", {3: 64, 4: 11}),
        ("open_chest 11 10; quick_move 3; lift 4; gather", {-1: 64, 39: 11}),
    ],
)
def test_a_gesture_moves_what_it_should(game, script, expected):
    play(game, script)
    assert wood(game) == expected


def test_sorting_brings_like_items_together(game):
    play(game, "quick_move 4; quick_move 5; quick_move 3; lift 11; place 20; sort")
    assert [slots(game)[n][0] for n in (9, 10, 11)] in (
        ["apple", "wood", "wood"],
        ["wood", "wood", "apple"],
    )


def test_storing_what_matches_leaves_other_items_and_tools(game):
    play(game, "give hoe; store 11 10 hoe; store 11 10 wood; open_chest 11 10; store_matching")
    kept = {item for n, (item, _) in slots(game).items() if n < 39}
    assert {"hoe", "apple"} <= kept
    assert "wood" not in kept


def test_placing_on_another_item_swaps(game):
    play(game, "lift 4; place 5")
    assert (slots(game)[-1], slots(game)[5]) == (("apple", 5), ("wood", 11))


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("select 0", "lift 20"),
        ("select 0", "place 20"),
        ("select 0", "gather"),
        ("quick_move 4", "sort"),
        ("select 0", "store_matching"),
        ("open_chest 11 10", "store_matching"),
        ("select 0", "close"),
        ("select 0", "quick_move 20"),
        ("select 8", "select 9"),
        ("select 0", "open_chest 9 11"),
        ("lift 4", "lift 5"),
        ("lift 4", "place 3"),
        ("lift 4", "place 39"),
        ("lift 4", "spread ,"),
        ("lift 5", "gather"),
        ("give hoe; lift 6", "place 0"),
        ("open_chest 11 10; lift 4", "place 55"),
    ],
)
def test_a_gesture_with_nothing_to_act_on_is_a_bad_target(game, script, line):
    play(game, script)
    assert refused(game, line) == "bad_target"


def test_a_chest_holds_16_stacks(game):
    play(game, "give sword count=17; open_chest 11 10")
    for slot in range(6, 22):
        play(game, f"quick_move {slot}")
    assert refused(game, "quick_move 22") == "bag_full"


def test_a_chest_keeps_its_contents_and_can_be_used_only_from_nearby(game):
    play(game, "open_chest 11 10; quick_move 4; teleport sandbox 14 10")
    assert refused(game, "open_chest 11 10") == "out_of_reach"
    game = reloaded(game)
    play(game, "walk_to 13 10; open_chest 11 10")
    assert (wood(game), see(game, "items")["wood"]) == ({3: 64, 39: 11}, 64)
    play(game, "walk_to 14 10")
    assert refused(game, "quick_move 39") == "out_of_reach"


def test_a_fixed_chest_works_too(outdoors):
    play(outdoors, "teleport t_hut 2 2; open_chest 1 1; quick_move 0")
    assert slots(reloaded(outdoors))[39] == ("hoe", 1)


@pytest.mark.parametrize(
    ("script", "expected", "ground"),
    [
        ("lift 4; place 20; lift 20", {3: 64, 20: 11}, {}),
        ("lift 4 half", {3: 64, 4: 11}, {}),
        ("lift 4; give fence", {3: 64, 6: 11}, {}),
        ("lift 4; give sword count=34", {3: 64}, {"wood": 11}),
    ],
)
def test_on_closing_a_lifted_stack_returns_to_its_slot_or_a_free_one_or_the_ground(
    game, script, expected, ground
):
    play(game, script)
    game = reloaded(game)
    play(game, "close")
    assert (wood(game), see(game, "ground")) == (expected, ground)


def test_a_stack_lifted_from_a_chest_returns_to_that_chest_and_no_other(game):
    play(game, "give chest; build 10 11 chest; open_chest 11 10; quick_move 4; lift 39; close")
    play(game, "open_chest 11 10")
    assert wood(game) == {3: 64, 39: 11}
    play(game, "lift 39; open_chest 10 11; close; open_chest 10 11")
    assert wood(game) == {3: 64, 4: 11}


def test_the_chosen_slot_is_saved(game):
    play(game, "select 8")
    assert reloaded(game).state.player.chosen_slot == 8
