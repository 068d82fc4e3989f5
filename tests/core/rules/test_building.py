from random import Random

import pytest

from farmtale_core import commands
from tests.core.play import carried, play, refused, reloaded, see, yard


def fence(game, *tiles):
    for tile in tiles:
        play(game, f"give fence; build {tile} fence")
    play(game, "give fence")


def test_building_uses_one_item_removes_an_empty_plot_and_blocks_the_way(game):
    play(game, "give fence count=2; hoe 11 10; build 11 10 fence; move 1 0 60")
    assert see(game, "plots", "tile") == ([], [10, 10])
    assert see(game, "built") == [{"x": 11, "y": 10, "item": "fence"}]
    assert carried(game, "fence") == 1


@pytest.mark.parametrize("tile", ["10 10", "10 9", "9 10", "9 11", "12 12", "11 10", "11 11"])
def test_nothing_is_built_on_the_player_a_tree_brush_furniture_a_post_or_a_crop(game, tile):
    play(game, "give carrot_seed; hoe 11 10; sow 11 10 carrot_seed")
    fence(game, "11 11")
    assert refused(game, f"build {tile} fence") == "bad_target"


@pytest.mark.parametrize(("ticks", "reason"), [(2, None), (3, "bad_target")])
def test_nothing_is_built_on_a_tile_that_the_body_overlaps(game, ticks, reason):
    play(game, f"give fence; move 1 0 {ticks}")
    assert refused(game, "build 11 10 fence") == reason


@pytest.mark.parametrize(
    ("stand", "tile"),
    [("9 3", "11 3"), ("9 3", "10 3"), ("9 3", "10 4"), ("2 5", "1 6"), ("5 3", "5 5")],
)
def test_nothing_is_built_on_an_exit_an_arrival_a_dock_or_an_empty_post(outdoors, stand, tile):
    play(outdoors, f"give fence; teleport t_yard {stand}")
    assert refused(outdoors, f"build {tile} fence") == "bad_target"


def test_the_player_cannot_be_fenced_in_though_the_corners_are_open(game):
    play(game, "teleport sandbox 20 20")
    fence(game, "19 20", "21 20", "20 19")
    assert refused(game, "build 20 21 fence") == "would_trap"
    assert carried(game, "fence") == 1


@pytest.mark.parametrize(
    ("stand", "fences", "last"),
    [
        ("t_yard 2 2", ["1 2"], "2 1"),
        ("t_yard 9 5", ["9 6"], "10 5"),
        ("t_yard 4 4", ["4 5", "6 5", "5 6"], "5 4"),
        ("t_lane 4 1", ["3 1"], "2 2"),
    ],
    ids=["fixed bed", "needed prop", "post", "exit"],
)
def test_what_the_player_needs_cannot_be_cut_off(outdoors, stand, fences, last):
    play(outdoors, f"teleport {stand}")
    fence(outdoors, *fences)
    assert refused(outdoors, f"build {last} fence") == "would_trap"


def test_empty_ground_and_the_players_own_bed_may_be_fenced_off(game):
    play(game, "teleport sandbox 1 1; give bed_1; build 0 0 bed_1")
    fence(game, "1 0")
    assert refused(game, "build 0 1 fence") is None


def reaches(free, start):
    found, todo = set(), [start]
    while todo:
        x, y = tile = todo.pop()
        if tile in free and tile not in found:
            found.add(tile)
            todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return found


def test_would_trap_agrees_with_flooding_the_level():
    standing = [(5, 3), (4, 2), (5, 5), (1, 6), (3, 1), (10, 3), (10, 4)]
    beside = [{(1, 2), (2, 1)}, {(9, 6), (10, 5)}]
    rng, traps = Random(0), 0
    for _ in range(12):
        game = yard("actions.build = { reach = 16, energy = 0 }")
        play(game, "give fence count=64")
        free = {(x, y) for x in range(1, 11) for y in range(1, 7)}
        free -= {(1, 1), (6, 2), (8, 1), (10, 6)}
        sites = sorted(free - set(standing))
        for site in rng.sample(sites, len(sites)):
            near = reaches(free - {site}, standing[0])
            cut = not near.issuperset(standing) or any(near.isdisjoint(b) for b in beside)
            assert game.check(commands.Build(*site, "fence")) == ("would_trap" if cut else None)
            game.apply(commands.Build(*site, "fence"))
            free, traps = free if cut else free - {site}, traps + cut
    assert traps > 50


@pytest.mark.parametrize(("item", "hits"), [("fence", 1), ("bed_1", 2), ("bed_2", 2), ("chest", 3)])
def test_chopping_breaks_what_was_built_and_drops_it(game, item, hits):
    for _ in range(2):
        play(game, f"give {item}; build 11 10 {item}")
        for _ in range(hits):
            assert see(game, "ground") == {}
            play(game, "chop 11 10")
            game = reloaded(game)
        assert see(game, "ground", "built") == ({item: 1}, [])
        play(game, "walk_to 11 10; pick_up; walk_to 10 10")


def test_a_broken_chest_spills_all_it_holds(game):
    play(game, "give chest; build 11 10 chest; give wood count=70; open_chest 11 10")
    play(game, "quick_move 3; quick_move 4; quick_move 0")
    play(game, "chop 11 10", times=3)
    assert see(game, "ground") == {"chest": 1, "hoe": 1, "wood": 70}
    assert refused(game, "lift 39") == "bad_target"


def test_fixed_furniture_cannot_be_broken(game):
    assert refused(game, "chop 9 11") == "bad_target"
