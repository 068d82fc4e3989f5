"""A player who has worked off all their energy is told what is still worth doing."""

import pytest

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.game import energy
from farmtale_core.api.story import present_hint
from farmtale_core.foraging import finds_in
from tests.content.test_island_story import beside, goals, island, settle
from tests.core.play import only

pytestmark = pytest.mark.slow


def on_morning(mornings):
    game = Game.new(island(), "farm", debug=True)
    settle(game, "; ".join(f"set_flag has_{it}" for it in ("hoed", "sown", "watered")))
    for _ in range(mornings):
        settle(game, "teleport cabin 2 4; set_time 22; sleep")
    return game


def work_to_the_end(game):
    settle(game, "teleport farm 26 28; hoe 26 29")
    game.state.player.fatigue_units += energy(game.world) - 1
    settle(game, "hoe 27 29")
    assert energy(game.world) == 0


def tired_tips(game):
    return {it.removeprefix("tired_") for it in goals(game) if it.startswith("tired_")}


def test_the_note_stops_asking_for_work():
    game = on_morning(1)
    assert present_hint(game.world) == "learn_rocks"
    work_to_the_end(game)
    assert present_hint(game.world) == "learn_tide"


def test_each_thing_can_be_done_with_no_energy_and_then_gives_way_to_the_next():
    game = on_morning(21)
    settle(game, "set_flag has_harvested; give carrot 4")
    beside(game, "wuning")
    settle(game, "talk wuning")
    settle(game, "teleport lighthouse_1 6 5; set_time 7")
    assert present_hint(game.world) == "read_the_lists"
    settle(game, "examine 6 4")
    assert present_hint(game.world) == "floor_1"
    work_to_the_end(game)
    assert present_hint(game.world) == "tired_cook"
    assert only("crafted", settle(game, "teleport cabin 8 4; craft dish_24"))
    while "flats" not in tired_tips(game):
        assert present_hint(game.world) == "tired_visit"
        settle(game, "advance_time minutes=20")
    assert present_hint(game.world) == "tired_flats"
    settle(game, "advance_time minutes=60; teleport shore 28 10")
    x, y = max(finds_in(game.world, "shore"))
    settle(game, f"teleport shore {x} {y}; forage {x} {y}; teleport farm 26 28")
    assert "flats" not in tired_tips(game)
    beside(game, "boatman")
    settle(game, "gift boatman carrot; set_time 17")
    assert tired_tips(game) == {"forest"}
    assert energy(game.world) == 0


def test_food_ends_the_tips():
    game = on_morning(0)
    work_to_the_end(game)
    assert tired_tips(game)
    settle(game, "give apple 1; eat apple")
    assert not tired_tips(game)


def test_running_out_of_breath_brings_none():
    game = on_morning(0)
    settle(game, "teleport farm 26 28")
    game.state.player.fatigue_units = energy(game.world) - 1
    assert only("exhausted", game.apply(c.Move(1, 0, 2, run=True)))
    assert energy(game.world) == 0
    assert not tired_tips(game)
