from itertools import pairwise

import pytest

from farmtale_core import BadInput
from farmtale_core.api.packs import Spot
from farmtale_core.foraging import finds_in
from farmtale_core.forestry import Tree
from farmtale_core.tides import (
    height_at,
    is_rising,
    low_water,
    lows_on,
    moon_at,
    next_crossing,
    within_reach_below,
)
from tests.core.play import carried, holding, only, play, refused, reloaded, see, where_is

DAY = 86400


def test_there_are_two_lows_a_day_fifty_minutes_later_each_day():
    pack = holding().pack
    today, tomorrow = lows_on(pack, 60), lows_on(pack, 61)
    assert [it.second % DAY // 60 for it in today] == [8 * 60, 20 * 60 + 25]
    assert [b.second - a.second for a, b in zip(today, tomorrow, strict=True)] == [DAY + 3000] * 2


def test_the_water_is_lowest_at_new_and_full_moon():
    pack = holding().pack
    lowest = {day: min(it.height for it in lows_on(pack, day)) for day in range(28)}
    assert (moon_at(pack, 0), moon_at(pack, 14 * DAY)) == (0, 4)
    assert max(lowest[0], lowest[13], lowest[14], lowest[27]) <= 8
    assert min(lowest[6], lowest[7], lowest[20], lowest[21]) >= 30


def test_the_water_creeps_from_each_low_to_high_water_and_back():
    pack = holding().pack
    seconds = range(low_water(pack, 3).second, low_water(pack, 5).second, 60)
    heights = [height_at(pack, it) for it in seconds]
    assert (heights[0], max(heights)) == (low_water(pack, 3).height, 100)
    for second, (a, b) in zip(seconds, pairwise(heights), strict=False):
        assert b - a in ((0, 1) if is_rising(pack, second) else (0, -1))


def test_no_crossing_of_a_mark_is_missed():
    pack, second, crossings = holding().pack, 17, set()
    while second < 3 * DAY:
        crossings.add(second := next_crossing(pack, second, [20, 45]))
    for at in range(60, 3 * DAY, 60):
        before, after = height_at(pack, at - 1), height_at(pack, at)
        assert at in crossings or all((before < it) == (after < it) for it in (20, 45))


def test_the_causeway_can_be_crossed_only_at_low_water():
    game = holding()
    assert [
        within_reach_below(game.pack, Spot(*it))
        for it in (("t_cave", 1, 2), ("t_strand", 3, 1), ("t_strand", 1, 1))
    ] == [45, 70, 101]
    play(game, "walk_to 1 2 t_cave; walk_to 5 3 t_yard; set_time 14")
    assert refused(game, "walk_to 1 2 t_cave") == "bad_target"
    play(game, "walk_to 1 2 t_strand; move 1 0 200")
    assert see(game, "tile") == [2, 2]


@pytest.mark.parametrize("place", ["7 2 t_strand", "10 1 t_strand", "1 2 t_cave"])
def test_rising_water_walks_the_player_back_to_dry_ground(place):
    game = holding()
    events = play(game, f"walk_to {place}; advance_time hours=7")
    assert len(only("washed_back", events)) == 1
    assert see(game, "level", "tile") == ("t_strand", [2, 2])
    assert see(game, "energy", "health") == (40, 100)


def test_a_jump_of_the_calendar_does_so_too():
    game = holding()
    play(game, "walk_to 1 2 t_cave; set_time 14")
    assert see(game, "level", "tile") == ("t_strand", [2, 2])


def test_what_is_dropped_on_the_flats_is_there_when_the_water_has_gone():
    game = holding()
    play(game, "walk_to 7 2 t_strand; drop hoe; advance_time hours=13")
    play(reloaded(game), "walk_to 7 2; pick_up")


def test_the_tide_costs_nothing_while_nobody_is_there():
    game = holding()
    play(game, "walk_to 1 2 t_strand; walk_to 5 3 t_yard; advance_time hours=7")
    assert "tide" not in [timer[1].name for timer in game.world.timers]


def test_only_what_is_tidal_is_built_on_the_flats():
    game = holding(
        '[items]\nt_net = { kind = "furniture", price = 1, solid = false, tidal = true }'
    )
    play(game, "give t_net; give t_path; walk_to 2 2 t_strand")
    assert {refused(game, it) for it in ("build 3 1 t_path", "build 2 1 t_net")} == {"bad_target"}
    play(game, "build 3 1 t_net")


def test_people_keep_off_ground_that_the_tide_covers():
    posts = """[
        { level = "t_strand", x = 2, y = 3 }, { level = "t_strand", x = 9, y = 1, from = "08:00" }
    ]"""
    game = holding(f"[people.t_owl]\nschedule = {posts}")
    play(game, "walk_to 1 2 t_strand; set_time 7 59; advance_time 90")
    assert where_is(game, "t_owl") == ("t_strand", (9, 1), False)
    with pytest.raises(BadInput, match="the tide covers this tile"):
        holding('[people.t_owl]\nschedule = [{ level = "t_strand", x = 3, y = 3 }]')


def test_a_wild_thing_is_gathered_once_and_the_next_tide_brings_others():
    game = holding()
    finds = finds_in(game.world, "t_strand")
    assert len(finds) == 3
    assert all(x in (3, 4) for x, _ in finds)
    (x, y), item = min(finds.items())
    play(game, f"walk_to {x} {y} t_strand; forage {x} {y}")
    assert carried(game, item) == 1
    game = reloaded(game)
    assert refused(game, f"forage {x} {y}") == "bad_target"
    play(game, "walk_to 2 2; advance_time hours=8")
    later = finds_in(game.world, "t_strand")
    assert len(later) == 3
    assert later != finds
    play(game, f"teleport t_strand 2 {min(later)[1]}")
    assert refused(game, "forage {} {}".format(*min(later)))  # it is under water


def test_what_is_found_follows_the_weights_and_the_seasons():
    def finds(month):
        games = (holding(f"[scenarios.t_start]\nmonth = {month}", seed=seed) for seed in range(200))
        return [item for game in games for item in finds_in(game.world, "t_strand").values()]

    assert finds(3).count("apple") / 600 == pytest.approx(1 / 4, abs=0.06)
    assert set(finds(7)) == {"t_stone"}


def rocks(game):
    play(game, "teleport t_yard 5 3; teleport t_cave 1 2")
    return set(game.world.here.things(Tree))


def test_a_caves_rocks_are_the_same_all_day_and_new_the_next_whatever_else_was_drawn():
    game, other = holding(), holding()
    first = rocks(game)
    assert 1 <= len(first) <= 4
    assert rocks(reloaded(game)) == first
    for it in (game, other):
        play(it, "set_time 9 0 2")
    assert rocks(game) == rocks(other) != first
