"""The lighthouse can be mended from the carrot to the ending, whenever and however it is done."""

from functools import cache

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.story import present_hint, task_progress
from farmtale_core.bundles import bundles_of
from farmtale_core.friends import friends_of
from farmtale_core.story.conditions import all_hold
from tests.core.play import carried, only, play, refused, slots, where_is

FLOORS = [
    ("shelves", "garden"),
    ("catch", "buoys"),
    ("bell", "cake"),
    ("supper", "pantry"),
    ("lens", "long_night"),
]


@cache
def island():
    return load_pack("island")


def settle(game, script, option=-1):
    """Play, and sit through whatever follows."""
    events = []
    for line in script.split(";"):
        events += play(game, line)
        while scene := game.state.scene:
            choice = range(len(scene.options))[option] if scene.options else None
            events += game.apply(c.Skip() if choice is None else c.Choose(choice))
    return events


def flag(game, name):
    return name in game.state.story.flags


def goals(game):
    return {name for name, it in game.pack.hints.items() if all_hold(it.when, game.world)}


def played(events):
    return [it.dialogue for it in only("dialogue_finished", events)]


def stand_on_open_ground(game, events):
    figures = [it.figure for it in only("figure_changed", events) if it.figure]
    return figures and all(game.world.location(it.level).is_open(*it.tile) for it in figures)


def credits_roll(events):
    return "credits" in [it.panel for it in only("panel_shown", events)]


def beside(game, person):
    level, (x, y), _ = where_is(game, person)
    return settle(
        game, "teleport {} {} {}".format(level, *game.world.location(level).nearest_open(x, y + 1))
    )


def with_the_key():
    game = Game.new(island(), "farm", debug=True)
    settle(game, "give carrot 1")
    beside(game, "wuning")
    settle(game, "talk wuning")
    return game


def fill(game, name, option=-1):
    bundle, events = bundles_of(game.pack)[name], []
    settle(game, f"teleport {bundle.at.level} {bundle.at.x} {bundle.at.y + 1}")
    for want, count in list(bundle.wants.items())[: bundle.choose]:
        item = min(game.pack.items_matching[want])
        events += settle(game, f"give {item} {count}; contribute {name} {want}", option)
    return events


def mended_up_to(floor):
    game = with_the_key()
    for names in FLOORS[:floor]:
        for name in names:
            fill(game, name)
    return game


@pytest.mark.parametrize("how", ["talk wuning", "gift wuning carrot"])
def test_one_carrot_buys_the_key(how):
    game = Game.new(island(), "farm", debug=True)
    settle(game, "set_flag has_harvested")
    assert "carrot_for_wuning" in goals(game)
    beside(game, "wuning")
    settle(game, "talk wuning")
    assert not flag(game, "lighthouse_open")
    settle(game, f"give carrot 2; {how}")
    assert carried(game, "carrot") == 1
    assert game.check(c.WalkTo(6, 5, "lighthouse_1")) is None


def test_each_floor_takes_both_its_bundles_and_opens_the_next():
    game = with_the_key()
    for floor, (first, second) in enumerate(FLOORS[:4], 1):
        upstairs = c.WalkTo(6, 5, f"lighthouse_{floor + 1}")
        fill(game, first)
        assert f"floor_{floor}" in goals(game)
        assert game.check(upstairs) is not None
        assert only("ability_unlocked", fill(game, second))
        assert flag(game, f"floor_{floor}_mended")
        assert game.check(upstairs) is None


def test_each_list_below_the_lantern_gives_something_and_the_task_counts_the_floors():
    game = with_the_key()
    for floor, names in enumerate(FLOORS[:4], 1):
        for name in names:
            assert [it for it in only("items_gained", fill(game, name)) if it.cause == "story"]
        assert [(it.have, it.need) for it in task_progress(game.world, "lighthouse")] == [
            (floor, 5)
        ]
        assert present_hint(game.world, "lighthouse") == f"floor_{floor + 1}"


def test_the_lamp_waits_for_the_eleventh_of_winter():
    game = mended_up_to(4)
    fill(game, "lens")
    settle(game, "set_time 12 0 10 4; give oil 10")
    assert refused(game, "contribute long_night oil") == "not_asked_yet"
    assert "wait_for_frost" in goals(game)
    settle(game, "set_time 12 0 11 4")
    assert "light_the_lamp" in goals(game)


@pytest.mark.parametrize(
    ("when", "bed", "option"),
    [("12 0 11 4", "settle", 0), ("1 55 11 4", "loft", -1), ("21 0 3 2 2", "settle", -1)],
)
def test_the_ending_comes_at_any_hour_of_any_season_with_a_full_bag(when, bed, option):
    game = mended_up_to(4)
    settle(game, f"set_time {when}" + "; unlock loft" * (bed == "loft"))
    fill(game, "lens")
    settle(game, "give oil 11; give charcoal 21; give wood 61")
    settle(game, f"give hoe {game.pack.inventory.bag}")
    assert len(slots(game)) >= game.pack.inventory.bag
    settle(game, "contribute long_night oil; contribute long_night charcoal")
    events = settle(game, "contribute long_night wood", option)
    assert f"ending_{bed}" in played(events)
    assert stand_on_open_ground(game, events)
    assert flag(game, "floor_5_mended")
    assert flag(game, "ending_seen")
    assert credits_roll(events)
    assert not 6 <= game.state.second // 3600 % 24 < 20
    assert game.state.player.level == "cabin"
    assert where_is(game, "wuning")[0] == ("loft" if bed == "loft" else "cabin")
    assert "morning_after" not in played(events), "it would come before the credits"
    assert "morning_after" in played(settle(game, "advance_time ticks=1"))
    assert game.state.second // 3600 % 24 == 7


@pytest.mark.slow
@pytest.mark.parametrize(
    ("when", "festival", "opens"),
    [("12 0 28 4", "new_year", 20), ("8 0 20 1 2", "kites", 10), ("21 0 15 3 2", "mid_autumn", 22)],
)
def test_the_ending_takes_no_festival_away_but_waits_for_the_next_day(when, festival, opens):
    game = mended_up_to(4)
    settle(game, f"set_time 12 0 11 4; set_time {when}")
    fill(game, "lens")
    assert played(fill(game, "long_night"))[-1] == "lamp_waits"
    assert "climb_to_the_lamp" not in goals(game)
    level = "town" if festival == "mid_autumn" else "village"
    events = settle(game, f"set_time {opens}; teleport {level} 21 13")
    assert f"{festival}_opening" in played(events)
    settle(game, "teleport cabin 2 4; set_time 23; sleep")
    assert not flag(game, "ending_seen")
    assert present_hint(game.world) == present_hint(game.world, "lighthouse") == "climb_to_the_lamp"
    assert credits_roll(settle(game, "teleport lighthouse_5 6 8"))
    assert "climb_to_the_lamp" not in goals(game)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("evening", "day"),
    [("teleport town 20 17; advance_time hours=8", 21), ("teleport cabin 2 4; sleep", 22)],
)
def test_an_ending_that_has_waited_comes_at_dusk_to_one_who_stays_below(evening, day):
    game = mended_up_to(4)
    settle(game, "set_time 12 0 11 4; set_time 12 0 20 1 2")
    fill(game, "lens")
    fill(game, "long_night")
    settle(game, "teleport cabin 2 4; sleep; set_time 15")
    assert credits_roll(settle(game, evening))
    assert (game.summary()["day"], game.state.second // 3600 % 24) == (day, 20)
    assert "morning_after" in played(settle(game, "advance_time ticks=1"))
    assert (game.summary()["day"], game.state.second // 3600 % 24) == (day + 1, 7)


@pytest.mark.slow
def test_the_ending_leaves_a_season_s_last_day_for_the_harvest():
    game = mended_up_to(4)
    settle(game, "set_time 12 0 11 4; set_time 7 0 28 1 2")
    fill(game, "lens")
    assert played(fill(game, "long_night"))[-1] == "lamp_waits"
    assert not credits_roll(settle(game, "advance_time hours=15"))
    assert game.summary()["day"] == 28
    assert credits_roll(settle(game, "teleport cabin 2 4; sleep; teleport lighthouse_5 6 8"))


@pytest.mark.slow
def test_wuning_goes_to_a_festival_on_the_day_after_the_ending():
    game = mended_up_to(4)
    settle(game, "set_time 12 0 11 4; set_time 21 0 27 4")
    fill(game, "lens")
    fill(game, "long_night")
    events = settle(game, "advance_time ticks=1; advance_time hours=14")
    assert "lamp_waits" not in played(events)
    assert where_is(game, "wuning")[0] == "village"


def test_afterwards_wuning_comes_on_tuesdays_and_saturdays_and_the_hat_replays_the_credits():
    game = mended_up_to(4)
    settle(game, "set_time 21 0 11 4")
    fill(game, "lens")
    fill(game, "long_night")
    events = settle(game, "advance_time ticks=1")
    assert "morning_after" in played(events)
    assert game.summary()["tasks"]["lighthouse"] == "finished"
    assert stand_on_open_ground(game, events)
    assert game.state.story.music is None
    visits = []
    for day in range(13, 20):
        settle(game, "teleport cabin 2 4; set_time 22; sleep; advance_time hours=7")
        if where_is(game, "wuning")[0] == "farm":
            visits.append(game.pack.calendar.weekdays[(day - 1) % 7])
    assert sorted(visits) == ["saturday", "tuesday"]
    assert credits_roll(settle(game, "teleport cabin 7 3; examine 7 2", 0))
    settle(game, "teleport farm 16 29")
    assert game.state.story.music is None


def test_afterwards_everyone_speaks_first_of_the_lamp_and_nobody_greets_a_stranger():
    game = mended_up_to(4)
    settle(game, "set_time 21 0 11 4")
    fill(game, "lens")
    fill(game, "long_night")
    settle(game, "advance_time ticks=1; advance_time hours=7")
    assert min(goals(game), key=lambda it: game.pack.hints[it].rank) == "wuning_on_the_lamp"
    for who in friends_of(game.pack):
        while where_is(game, who)[2]:
            settle(game, "advance_time minutes=5")
        beside(game, who)
        events = settle(game, f"talk {who}")
        assert f"{who}_on_the_lamp" in only("line_shown", events)[0].line
        assert not [it for it in only("line_shown", events) if "hello" in it.line]
    assert "twelfth_book" in goals(game)


@pytest.mark.parametrize("option", [0, -1])
@pytest.mark.parametrize(("person", "loved"), [("wuning", "mint"), ("boatman", "oil")])
def test_four_scenes_come_in_order_and_one_a_day(person, loved, option):
    game = Game.new(island(), "farm", debug=True)
    scenes, seen = [f"{person}_scene_{n}" for n in range(1, 5)], []
    for day in range(3, 16):
        settle(game, f"set_time 14 0 {day}; give {loved} 1")
        today = []
        for line in (f"gift {person} {loved}", f"talk {person}", f"talk {person}"):
            beside(game, person)
            events = settle(game, line, option)
            if found := [it for it in played(events) if it in scenes]:
                assert stand_on_open_ground(game, events)
                today += found
        assert len(today) <= 1
        seen += today
    assert seen == scenes
    assert flag(game, f"{person}_story_done")


def test_after_his_one_word_of_the_day_the_boatman_only_asks_where_to():
    game = Game.new(island(), "farm", debug=True)
    settle(game, "talk boatman; set_time 9 0 3")
    assert "boatman_chat" in played(settle(game, "talk boatman"))
    assert [it.line for it in only("line_shown", play(game, "talk boatman"))] == ["boatman-where"]


def test_a_letter_follows_each_of_the_first_four_floors():
    game, came = mended_up_to(4), []
    for _ in range(20):
        events = settle(game, "teleport cabin 2 4; set_time 22; sleep; advance_time hours=1")
        came += [it.letter for it in only("letter_came", events)]
    assert {f"lighthouse_floor_{n}" for n in range(1, 5)} <= set(came)
    assert "lighthouse_frost" not in came


def test_a_player_who_reaches_summer_with_no_carrot_can_buy_one():
    game = Game.new(island(), "farm", debug=True)
    assert [it.item for it in only("stock_added", settle(game, "set_time 9 0 1 2"))] == ["carrot"]


@pytest.mark.slow
def test_the_boatman_speaks_of_that_night_only_once_it_is_over():
    game = mended_up_to(4)
    settle(game, "set_time 21 0 11 4")
    fill(game, "lens")
    fill(game, "long_night")
    beside(game, "boatman")
    assert "boatman_on_the_lamp" not in played(settle(game, "talk boatman"))
    settle(game, "teleport cabin 2 4; sleep")
    beside(game, "boatman")
    assert "boatman_on_the_lamp" in played(settle(game, "talk boatman"))


def test_mrs_lin_gives_her_hours_in_the_street():
    game = Game.new(island(), "farm", debug=True)
    settle(game, "set_time 6 day=7; advance_time hours=5")
    beside(game, "clerk")
    assert game.state.player.level == "town"
    events = play(game, "talk clerk")
    while game.state.scene:
        events += game.apply(c.Next())
    assert "clerk-off-duty" in str(events)
