"""Each keeps their own stage and clock. A stage is 300 ticks here, so a third is 100."""

from itertools import pairwise

import pytest

from farmtale_core import Game
from farmtale_core.forest.own_clocks import due_tick
from farmtale_core.forest.state import Stance, expedition_in
from farmtale_core.forest.world import ForestWorld
from tests.core.forest.clearing import ME, MONSTER, RIVAL, SURE, blows, embark, rover, view
from tests.core.play import only, play

FEEBLE = SURE.replace("damage = 20", "damage = 1")


def due(game, seat):
    return due_tick(ForestWorld(game.world), seat)


def wait_for(game, seat):
    return play(game, f"advance_time {due(game, seat) - game.state.tick}")


@pytest.mark.parametrize(("difficulty", "third"), [("hard", 0), ("normal", 1), ("easy", 2)])
def test_each_decides_in_its_difficultys_third_of_its_own_stage(difficulty, third):
    game = embark(f"own_clock {difficulty}", at=(0, 0), monster=(0, 0), toml=FEEBLE)
    rover(game, MONSTER).wounds = -1000
    events = play(game, "advance_time 2400")
    ticks = [0, *(it.tick for it in only("struck", events) if it.seat == MONSTER)]
    gaps = [later - earlier for earlier, later in pairwise(ticks)]
    assert all(third * 100 < gap < (third + 1) * 100 for gap in gaps)
    assert len(set(gaps)) > 4
    assert rover(game, MONSTER).clock.stage == 1 + len(gaps)


def test_the_quick_get_through_several_stages_while_the_player_is_in_one():
    game = embark("own_clock hard", at=(0, 0), monster=(10, 14))
    play(game, "advance_time 299")
    assert view(game).stage == 1
    assert rover(game, MONSTER).clock.stage >= 4


def test_the_players_turn_takes_a_sixth_of_a_stage_and_hurries_nobody():
    game = embark("own_clock easy", at=(0, 0), monster=(10, 14))
    moment = due(game, MONSTER)
    play(game, "go 1 0; go 1 0; go 1 0")
    assert (game.state.tick, view(game).stage, view(game).ticks_left) == (150, 4, 300)
    assert (rover(game, MONSTER).room, due(game, MONSTER)) == ((10, 14), moment)


def test_one_long_wait_is_the_same_as_many_short_ones():
    whole = embark("own_clock hard", at=(0, 0), rival=(3, 0), monster=(4, 4), toml=FEEBLE)
    split = whole.fork()
    assert play(whole, "advance_time 900") == play(split, "advance_time 9", times=100)
    assert whole.digest() == split.digest()


def test_turns_on_one_tick_go_by_seat_with_the_players_last():
    game = embark("own_clock easy", at=(0, 0), rival=(0, 0), monster=(0, 0), toml=FEEBLE)
    for seat in (RIVAL, MONSTER):
        rover(game, seat).clock.began_tick += 300 - due(game, seat)
    play(game, "advance_time 299")
    assert [seat for seat, _ in blows(play(game, "advance_time 1"))] == [RIVAL, MONSTER, ME]


def test_time_running_out_means_lurking_or_in_an_encounter_attacking():
    play(alone := embark("own_clock easy", at=(0, 0)), "advance_time 300")
    assert (view(alone).stance, view(alone).stage) == (Stance.LURKING, 2)
    met = embark("own_clock easy", at=(0, 0), monster=(0, 0))
    assert blows(play(met, "advance_time 300")) == [(MONSTER, 20), (ME, 10)]


def test_whoever_is_walked_in_on_begins_a_new_stage():
    game = embark("own_clock easy", at=(0, 0), monster=(1, 0))
    play(game, "advance_time 190; go 1 0")
    clock = rover(game, MONSTER).clock
    assert (clock.stage, clock.began_tick, view(game).others[0].waited_ticks) == (2, 190, 50)
    assert blows(wait_for(game, MONSTER)) == [(MONSTER, 20)]


def test_a_player_who_is_walked_in_on_has_a_whole_new_stage():
    game = embark("own_clock easy", at=(0, 0), monster=(1, 0))
    play(game, "equip lamp")
    assert only("turn_lost", wait_for(game, MONSTER))
    assert (view(game).in_encounter, view(game).stage, view(game).ticks_left) == (True, 3, 300)


def test_one_who_is_left_behind_lets_its_next_moment_go_by():
    game = embark("own_clock normal", at=(0, 0), monster=(1, 0))
    play(game, "go 1 0; fall_back")
    wait_for(game, MONSTER)
    assert rover(game, MONSTER).room == (1, 0)
    wait_for(game, MONSTER)
    assert rover(game, MONSTER).room != (1, 0)


def test_a_room_that_was_only_passed_through_within_one_stage_shows_signs():
    game = embark("own_clock hard", at=(0, 0), monster=(1, 0))
    wait_for(game, MONSTER)
    assert rover(game, MONSTER).room not in ((0, 0), (1, 0))
    rover(game, MONSTER).stance = Stance.DEAD
    assert only("room_entered", play(game, "go 1 0"))[0].signs


def test_what_a_rival_has_found_is_not_on_the_players_map():
    game = embark("own_clock hard", at=(0, 0), rival=(14, 14))
    known, theirs = view(game).known, rover(game, RIVAL).known
    play(game, "advance_time 299")
    assert rover(game, RIVAL).known != theirs
    assert view(game).known == known


def test_only_the_players_stages_end_the_expedition():
    game = embark("own_clock hard", at=(0, 0))
    play(game, "lurk", times=39)
    assert expedition_in(game.state)
    assert only("expedition_ended", play(game, "lurk"))[0].outcome == "lost"


def test_every_clock_survives_saving():
    game = embark("own_clock hard", at=(0, 0), rival=(3, 0), monster=(4, 4), toml=FEEBLE)
    play(game, "go 1 0; advance_time 123")
    loaded = Game.restore(game.pack, game.snapshot())
    assert play(loaded, "advance_time 700") == play(game, "advance_time 700")
