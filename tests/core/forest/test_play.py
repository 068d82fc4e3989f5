"""Actions, combat, and the order of acting in each mode."""

import pytest

from farmtale_core.forest.graph import each
from farmtale_core.forest.stages import moments
from farmtale_core.forest.state import expedition_in
from farmtale_core.forest.world import ForestWorld
from tests.core.forest.clearing import ME, MONSTER, RIVAL, SURE, blows, embark, rover, view
from tests.core.play import only, play, refused, sandbox, see

ARMED = "give sword; give revolver; give bullets count=8; give silencer"


def test_each_activity_refuses_the_others_commands():
    assert refused(sandbox(), "lurk") == "wrong_activity"
    game = embark()
    for line in ("hoe 11 10", "move 1 0 5", "sell hoe", "sleep", "next", "embark"):
        assert refused(game, line) == "wrong_activity"


def test_nobody_walks_diagonally_off_the_map_or_into_the_centre():
    assert {refused(embark(at=(4, 5)), f"go {way}") for way in ("1 0", "-1 -1", "0 0")} == {
        "bad_target"
    }
    assert refused(embark(at=(0, 0)), "go -1 0") == "bad_target"


def test_moving_ends_lurking():
    play(game := embark(at=(0, 0)), "lurk")
    assert view(game).hidden
    play(game, "go 1 0")
    assert (view(game).room, view(game).hidden, view(game).stage) == ((1, 0), False, 3)


def test_a_room_gives_its_finds_once_and_what_does_not_fit_stays():
    room = next(each(expedition_in(embark().state).rooms["secret"]))
    game = embark(at=room, bring="give long_knife count=7")
    play(game, "explore")
    assert (view(game).load, view(game).here.explored) == (8, True)
    assert refused(game, "explore") == "bag_full"
    play(game, "discard long_knife count=7; explore")
    assert view(game).load == 8
    assert view(game).floor.keys() == {"long_knife"}


def test_an_encounter_allows_only_attack_or_falling_back():
    game = embark(at=(0, 0), monster=(1, 0))
    assert refused(game, "attack") == "bad_target"
    play(game, "go 1 0")
    assert {refused(game, it) for it in ("lurk", "go 1 0", "explore", "bandage")} == {
        "in_encounter"
    }
    assert not blows(play(game, "fall_back"))
    assert (view(game).room, rover(game, MONSTER).room) == ((0, 0), (1, 0))


def test_one_who_has_just_fallen_back_is_cornered():
    play(game := embark(at=(0, 0), monster=(1, 0)), "go 1 0; fall_back; equip lamp")
    assert view(game).in_encounter
    assert refused(game, "fall_back") == "bad_target"


def test_a_gun_must_be_in_hand_and_loaded_and_uses_up_bullets():
    game = embark(at=(0, 0), bring=ARMED)
    assert (view(game).weapon, refused(game, "reload")) == ("sword", "no_tool")
    play(game, "equip revolver")
    empty = game.fork()
    play(game, "reload")
    assert (view(game).rounds, refused(game, "reload")) == (6, "bad_target")
    for each_game, damage in ((game, 36), (empty, 10)):
        monster = rover(each_game, MONSTER)
        monster.room, monster.stance = (0, 0), rover(each_game, ME).stance
        assert blows(play(each_game, "attack"))[0] == (ME, damage)
    assert (view(game).rounds, view(game).bag["bullets"]) == (5, 7)


def test_a_bandage_heals_up_to_full_health():
    game = embark()
    assert refused(game, "bandage") == "bad_target"
    rover(game, ME).wounds = 40
    play(game, "bandage")
    assert see(game, "health") == 90
    play(game, "bandage")
    assert (see(game, "health"), refused(game, "bandage")) == (100, "no_item")


def test_the_dead_drop_what_they_carried_and_count_as_defeated():
    game = embark(at=(0, 0), rival=(0, 0), bring="give sword")
    events = play(game, "attack", times=3)
    assert [event.foe for event in only("foe_defeated", events)] == ["rival"]
    assert game.state.story.defeated == {"rival"}
    assert (view(game).corpses, view(game).floor) == (("rival",), {"bandage": 1, "long_knife": 1})
    play(game, "explore")
    assert (view(game).bag["long_knife"], view(game).floor) == (1, {})


def lured(script, **settings):
    """The player steps next to a monster, which follows the sound into their room."""
    game = embark("sync easy", at=(0, 0), monster=(2, 0), bring="give sword", **settings)
    rover(game, MONSTER).next_stage = 2
    return game, play(game, f"go 1 0; {script}")


def test_a_lurker_is_passed_by_unless_spotted_or_lit():
    game, events = lured("lurk")
    assert [event.unseen for event in only("met", events)] == [True]
    assert not blows(play(game, "lurk"))
    assert rover(game, MONSTER).room != view(game).room
    keen = SURE.replace("step_noise = 4\nspot_percent = 0", "step_noise = 4\nspot_percent = 100")
    assert view(lured("lurk", toml=keen)[0]).in_encounter
    game = embark("sync easy", at=(0, 0), monster=(1, 0))
    assert not blows(play(game, "equip lamp; lurk; lurk"))
    assert view(game).in_encounter


def test_a_blow_from_hiding_does_half_as_much_again():
    assert blows(lured("ambush")[1]) == [(ME, 36)]
    assert blows(lured("lurk; attack")[1])[0] == (ME, 36)


@pytest.mark.parametrize("mode", ["polling", "sync", "async"])
def test_a_timeout_means_lurk_or_in_an_encounter_attack(mode):
    for places, action in (({}, "lurk"), ({"monster": (0, 0)}, "attack")):
        game = embark(f"{mode} easy", at=(0, 0), **places)
        assert not [it for it in only("acted", play(game, "advance_time 299")) if it.seat == ME]
        (mine,) = [it for it in only("acted", play(game, "advance_time 1")) if it.seat == ME]
        assert (mine.action, mine.timed_out, view(game).stage) == (action, True, 2)
        assert see(game, "time", "tick") == ("07:00:00", 300)


@pytest.mark.parametrize(("level", "start"), [("hard", 0), ("normal", 100), ("easy", 200)])
def test_opponents_decide_in_their_own_third_of_the_stage(level, start):
    forest, drawn = ForestWorld(embark(f"sync {level}").world), set()
    for forest.trip.stage in range(60):
        drawn.update(moment for moment, _ in moments(forest))
    assert start <= min(drawn) < start + 10
    assert start + 90 <= max(drawn) < start + 100


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_earlier_moment_strikes_first_and_an_opponent_wins_a_tie(mode):
    game = embark(f"{mode} normal", at=(0, 0), monster=(0, 0))
    (moment,) = [tick for tick, seat in moments(ForestWorld(game.world)) if seat == MONSTER]
    for wait, order in ((moment - 1, [ME, MONSTER]), (moment, [MONSTER, ME])):
        struck = blows(play(game.fork(), f"advance_time {wait}; attack"))
        assert [seat for seat, _ in struck] == order


@pytest.mark.parametrize(("level", "first"), [("hard", MONSTER), ("easy", ME)])
def test_in_polling_the_players_turn_is_the_middle_however_long_they_think(level, first):
    for wait in (0, 290):
        game = embark(f"polling {level}", at=(0, 0), monster=(1, 0))
        assert blows(play(game, f"go 1 0; advance_time {wait}; attack"))[0][0] == first


def test_in_async_opponents_act_as_time_passes_and_in_sync_they_wait():
    for mode, expected in (("async", [(MONSTER, 20)]), ("sync", [])):
        game = embark(f"{mode} hard", at=(0, 0), monster=(0, 0))
        assert blows(play(game, "advance_time 100")) == expected


def test_in_sync_a_plan_is_made_without_seeing_the_others():
    for mode, follows in (("sync", False), ("async", True)):
        game = embark(f"{mode} easy", at=(0, 0), monster=(0, 2))
        play(game, "go 0 1")
        assert (rover(game, MONSTER).room == (0, 1)) == follows


def test_in_sync_a_plan_is_foiled_by_someone_quicker():
    game = embark("sync hard", at=(0, 0), monster=(1, 0))
    play(game, "equip lamp")
    monster = rover(game, MONSTER)
    monster.room, monster.trail = (1, 0), ()
    events = play(game, "advance_time 200; go 0 1")
    assert [it.foiled for it in only("acted", events)] == [True]
    assert (view(game).room, view(game).in_encounter) == ((0, 0), True)


def test_rivals_and_monsters_fight_each_other_by_the_same_rules_unseen():
    game = embark(at=(0, 14), rival=(14, 14), monster=(14, 14))
    assert not blows(play(game, "lurk", times=3))
    assert (rover(game, RIVAL).wounds, rover(game, RIVAL).stance) == (60, "dead")
    assert not game.state.story.defeated
