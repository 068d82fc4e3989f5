"""Placed things that are larger than a tile."""

import pytest

from farmtale_core import Game, Reason
from farmtale_core import commands as c
from farmtale_core.refit import refit
from farmtale_core.rules.placing import use_of
from tests.core.play import pack_with, play, refused, reloaded, sandbox, see, slots

WIDE = "items.chest = { width = 3, height = 2 }"
COVERED = [(x, y) for x in (12, 13, 14) for y in (8, 9)]


@pytest.fixture
def built():
    game = sandbox(WIDE)
    play(game, "give chest; teleport sandbox 14 10; build 12 8 chest")
    return game


def test_every_tile_of_a_footprint_is_solid_and_taken(built):
    for game in (built, built.fork(), reloaded(built)):
        assert not any(game.world.here.is_open(*tile) for tile in COVERED)
        play(game, "give fence")
        assert refused(game, "build 14 9 fence") is Reason.BAD_TARGET
    assert see(built, "built") == [{"x": 12, "y": 8, "item": "chest"}]


@pytest.mark.parametrize("obstacle", ["hoe 14 9; sow 14 9 carrot_seed", "teleport sandbox 14 9"])
def test_all_of_the_ground_must_be_free(obstacle):
    game = sandbox(WIDE)
    play(game, f"give chest; give carrot_seed; teleport sandbox 14 10; {obstacle}")
    assert refused(game, "build 12 8 chest") is Reason.BAD_TARGET


def test_it_is_used_and_struck_on_any_of_its_tiles(built):
    assert use_of(built.world, 14, 9) == c.OpenChest(12, 8)
    play(built, "teleport sandbox 16 10; open_chest 14 9; quick_move 0")
    assert slots(built)[39] == ("hoe", 1)
    play(built, "teleport sandbox 14 10; chop 14 9; chop 13 9; chop 14 9")
    assert see(built, "ground") == {"chest": 1, "hoe": 1}
    assert all(built.world.here.is_open(*tile) for tile in COVERED)


def test_a_wall_that_no_single_tile_would_close_is_refused():
    game = sandbox("items.table.width = 2")
    play(game, "give table; give fence 4; teleport sandbox 1 1")
    play(game, "build 2 0 fence; build 2 1 fence")
    assert refused(game, "build 0 2 fence") is None
    play(game, "chop 0 2")
    assert refused(game, "build 0 2 table") is Reason.WOULD_TRAP


def test_a_thing_that_a_changed_pack_makes_too_large_loses_nothing():
    game = sandbox()
    play(game, "give chest; give fence; build 11 10 fence; build 12 10 chest")
    play(game, "open_chest 12 10; quick_move 0")
    wider = pack_with("items.fence.width = 2")
    game = Game.restore(wider, refit(wider, game.snapshot(), {})[0])
    assert see(game, "built") == [{"x": 11, "y": 10, "item": "fence"}]
    assert see(game, "ground") == {"chest": 1, "hoe": 1}


def test_it_can_be_built_wherever_its_nearest_tile_is_in_reach():
    game = sandbox(WIDE)
    play(game, "give chest; teleport sandbox 20 20")
    assert refused(game, "build 15 20 chest") is Reason.OUT_OF_REACH
    assert refused(game, "build 16 20 chest") is None
