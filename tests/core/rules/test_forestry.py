import pytest

from tests.core.play import only, play, refused, reloaded, see


@pytest.mark.parametrize(
    ("x", "falls", "wood", "gone"), [(9, 3, 1, 4), (10, 4, 2, 6), (11, 6, 3, 9)]
)
def test_a_tree_falls_and_its_stump_goes_on_their_chops_with_all_progress_saved(
    game, x, falls, wood, gone
):
    for chop in range(1, gone + 1):
        assert refused(game, f"walk_to {x} 9") == refused(game, f"hoe {x} 9") == "bad_target"
        play(game, f"chop {x} 9")
        game = reloaded(game)
        assert see(game, "ground").get("wood", 0) == wood * (chop >= falls) + (chop == gone)
    assert refused(game, f"chop {x} 9") == "bad_target"
    play(game, f"hoe {x} 9; walk_to {x} 9")
    assert see(game, "tile") == [x, 9]


def test_a_rock_is_a_tree_that_needs_another_tool(outdoors):
    play(outdoors, "teleport t_yard 7 1")
    assert refused(outdoors, "chop 8 1") == "no_tool"
    play(outdoors, "give t_pick; drop axe; chop 8 1")
    assert refused(outdoors, "chop 6 2") == "no_tool"
    assert only("tree_removed", play(outdoors, "chop 8 1"))
    assert see(outdoors, "ground") == {"axe": 1, "t_stone": 3}


def test_swinging_needs_a_sword(game):
    assert refused(game, "swing") == "no_tool"
    assert only("sword_swung", play(game, "give sword; swing"))
