"""The island's four festivals, from the letter to the last helping."""

from random import Random

import pytest

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core import festivals as f
from farmtale_core.crafting import recipes_of
from farmtale_core.friends import friends_of
from farmtale_core.people import people_of, whereabouts
from farmtale_core.rules.weather import forecast
from farmtale_core.story.conditions import all_hold
from farmtale_sim.bots import errands
from farmtale_sim.bots.contestant import Contestant, play_contest
from farmtale_sim.bots.pastimes.festivals import attend
from tests.content.test_island_story import island, played, settle, stand_on_open_ground
from tests.core.play import carried, only, play, where_is

FESTIVALS = ["kites", "dragon_boats", "mid_autumn", "new_year"]
CROPS = ["pumpkin", "beet", "grape", "tomato", "sunflower", "radish", "corn", "tulip"]


def on_the_day(name, hours_early=0, days_early=0):
    game, it = Game.new(island(), "farm", debug=True), f.gatherings_of(island())[name]
    hour = it.opens // 3600 - hours_early
    settle(game, f"advance_time 1; set_time {hour} day={it.day - days_early} month={it.month}")
    return game, it


def test_an_unseen_guest_makes_no_trip_that_the_festival_kept_them_from():
    game, it = on_the_day("kites")
    settle(game, f"teleport cabin 5 6; advance_time {it.closes - it.opens}")
    assert not any(where_is(game, who)[2] for who in it.guests)


def run(game, commands):
    return [event for command in commands for event in game.apply(command)]


@pytest.mark.parametrize("name", FESTIVALS)
def test_everyone_is_there_when_it_opens_and_the_scene_plays_once(name):
    game, it = on_the_day(name, hours_early=2)
    settle(game, "advance_time hours=2")
    spot = it.spot_of("boatman")
    arrive = f"teleport {spot.level} {spot.x} {spot.y}"
    events = settle(game, f"{arrive}; teleport farm 18 29; {arrive}")
    assert [e.dialogue for e in only("dialogue_finished", events)].count(f"{name}_opening") == 1
    for who in people_of(game.pack):
        assert where_is(game, who) == (it.level, (it.guests[who].x, it.guests[who].y), False), who
    years = (game.state.second + n * 112 * 86400 for n in range(40))
    assert {forecast(game.world, second) for second in years} == {"clear"}


@pytest.mark.parametrize("name", FESTIVALS)
def test_a_visitor_plays_everything_and_shares_the_dish_with_every_friend(name):
    game, _ = on_the_day(name)
    dish = f.festivals_of(game.pack)[name].dish
    settle(game, f"give {dish} 12; give pumpkin")
    events = run(game, attend(game, Contestant(50, Random(0))))
    own = {key for key, it in f.contests_of(game.pack).items() if it.festival == name}
    assert {it.contest for it in only("contest_ended", events)} == own
    assert {it.person for it in only("dish_shared", events)} == set(friends_of(game.pack))
    assert carried(game, dish) == 2


@pytest.mark.parametrize("name", FESTIVALS)
def test_a_letter_comes_days_before_and_after_it_the_dish_can_be_cooked(name):
    game, _ = on_the_day(name, days_early=11)
    events = settle(game, "force_chain lamp_seen; advance_time days=6; teleport farm 18 29")
    while not game.check(c.ReadLetter()):
        events += settle(game, "read_letter")
    assert f"festival_{name}" in [it.letter for it in only("letter_opened", events)]
    assert all_hold(recipes_of(game.pack)[f.festivals_of(game.pack)[name].dish].when, game.world)


@pytest.mark.parametrize("name", ["kite", "race", "pleats", "riddles", "show"])
def test_skill_wins_the_trophy_within_forty_seconds_and_idling_wins_only_a_kind_word(name):
    contest = f.contests_of(island())[name]
    game, _ = on_the_day(contest.festival)
    settle(game, ";".join(f"give {it} 1 1" for it in CROPS))
    settle(game, f"teleport {contest.at.level} {contest.at.x} {contest.at.y}")
    idle = play(game, f"join {name}; advance_time minutes=170")
    assert [it.dialogue for it in only("prize_won", idle)] == [f"{name}_token"]
    run(game, errands.answer(game))
    began = game.apply(c.Join(name))[0].tick
    events = run(game, play_contest(game, Contestant(100, Random(0))))
    assert len(only("prize_won", events)) == 2
    assert only("contest_ended", events)[0].tick - began <= 40 * 60


def test_every_crop_has_a_class_at_the_show_and_the_forests_crops_the_obvious_one():
    pack = island()
    classes = f.contests_of(pack)["show"].show.classes
    fit = {name: {i for it in classes[name] for i in pack.items_matching[it]} for name in classes}
    assert set().union(*fit.values()) >= set(pack.items_matching["#crop"])
    assert "frostberry" in fit["many"]
    assert "ginseng" in fit["underground"]


def test_the_ferry_and_the_shops_still_serve_during_a_festival():
    game, it = on_the_day("kites")
    grocer, boatman = it.guests["grocer"], it.guests["boatman"]
    events = settle(game, f"teleport village {grocer.x} {grocer.y}; talk grocer; talk grocer")
    assert [it.shop for it in only("shop_opened", events)] == ["grocery"]
    settle(game, f"teleport village {boatman.x} {boatman.y}; talk boatman", option=0)
    assert game.state.player.level == "farm"


def beside_guest(game, it, who):
    spot = it.spot_of(who)
    return settle(game, f"teleport {spot.level} {spot.x} {spot.y}")


@pytest.mark.parametrize("name", FESTIVALS)
def test_the_boatman_waits_for_it_to_begin_and_takes_alf_there(name):
    game, it = on_the_day(name, hours_early=3)
    settle(game, "teleport farm 21 38; talk boatman")
    assert f"{name}_opening" in played(settle(game, "talk boatman", option=-2))
    assert game.state.player.level == it.level
    assert it.opens <= game.state.second % 86400 <= it.opens + 3600


@pytest.mark.parametrize("name", FESTIVALS)
def test_mr_zhong_waits_with_alf_for_the_finale(name):
    game, it = on_the_day(name)
    beside_guest(game, it, "clockkeeper")
    assert f"{name}_closing" not in played(settle(game, "talk clockkeeper"))
    events = settle(game, "talk clockkeeper; advance_time 1", option=0)
    assert played(events).count(f"{name}_closing") == 1
    assert stand_on_open_ground(game, events)
    assert game.state.held_second is None


def test_the_new_year_is_seen_in_even_from_a_late_contest_and_spring_comes_in_bed():
    game, _ = on_the_day("new_year")
    at = f.contests_of(game.pack)["pleats"].at
    settle(game, f"teleport {at.level} {at.x} {at.y}; set_time 23 50")
    events = settle(game, "join pleats; advance_time minutes=170; advance_time 1")
    kinds = [getattr(it, "dialogue", it.kind) for it in events]
    story = ["pleats_token", "new_year_closing", "fell_asleep", "new_year", "year_ruled_off"]
    assert [it for it in dict.fromkeys(kinds) if it in story] == story
    assert (game.state.player.level, game.state.second % 86400) == ("cabin", 7 * 3600)


def test_guests_look_about_them():
    game, it = on_the_day("kites")
    beside_guest(game, it, "wuning")
    seen = set()
    for _ in range(12):
        play(game, "advance_time 100")
        seen.add(whereabouts(game.world, "pip").facing)
    assert (0, -1) in seen
    assert len(seen) == len(set(it.guests["pip"].faces)) > 1
