"""The town's people keep their hours, and each one's story can be played to its end."""

import pytest

from farmtale_core import Game
from farmtale_core.pack.conditions import WeekdayIs
from farmtale_core.people import whereabouts
from farmtale_core.story.conditions import all_hold
from tests.content.test_island_story import (
    beside,
    flag,
    island,
    played,
    settle,
    stand_on_open_ground,
)
from tests.core.play import where_is

HOUR = 3600
LOVED = {
    "smith": "tulip",
    "furniture_seller": "chestnut",
    "clerk": "mushroom",
    "clockkeeper": "peach",
}
# Who, where, from which hour to which, and the day off.
COUNTERS = [
    ("smith", ("town", (41, 17)), 9, 17, "friday"),
    ("furniture_seller", ("town", (28, 16)), 10, 18, "monday"),
    ("clerk", ("guild", (2, 4)), 17, 21, None),
]


def wait_until(game, hour):
    """Alf dozes from 02:00 to 10:00, so after the first day the earliest hour is 11."""
    for _ in range(24):
        if game.state.second // HOUR % 24 == hour:
            return
        settle(game, f"advance_time minutes={60 - game.state.second // 60 % 60}")
    raise AssertionError(f"It was never {hour} o'clock")


@pytest.mark.parametrize("option", [0, -1])
@pytest.mark.parametrize("person", LOVED)
def test_four_scenes_come_in_order_on_open_ground_and_finish_the_story(person, option):
    game, scenes = Game.new(island(), "farm", debug=True), []
    for _ in range(14):
        wait_until(game, 12)
        beside(game, person)
        events = settle(game, f"talk {person}", option)
        if today := [it for it in played(events) if it[:-1] == f"{person}_scene_"]:
            assert stand_on_open_ground(game, events)
            scenes += today
        settle(game, f"give {LOVED[person]} 1; gift {person} {LOVED[person]}")
        wait_until(game, 11)
    assert scenes == [f"{person}_scene_{n}" for n in (1, 2, 3, 4)]
    assert flag(game, f"{person}_story_done")


@pytest.mark.parametrize("mended", [False, True])
def test_keepers_are_at_their_counters_throughout_their_hours(mended):
    game = Game.new(island(), "farm", debug=True)
    if mended:
        settle(game, "set_flag floor_4_mended")
    for day in range(7):
        for hour in range(11 if day else 9, 21):
            wait_until(game, hour)
            for person, counter, opens, closes, day_off in COUNTERS:
                if opens <= hour < closes and not (
                    day_off and all_hold([WeekdayIs(day_off)], game.world)
                ):
                    assert where_is(game, person)[:2] == counter


def test_the_boatman_goes_to_tea_and_never_leaves_a_dock_unattended():
    game, seen = Game.new(island(), "farm", debug=True), set()
    settle(game, "set_flag ending_seen; teleport post_road 2 9")
    for _ in range(7):
        for hour in (15, 16, 18, 19, 20, 22):
            wait_until(game, hour)
            settle(game, "teleport post_road 2 9")
            seen.add(where_is(game, "boatman")[0])
            for name, dock in game.pack.docks.items():
                settle(game, f"teleport {dock.level} {dock.x} {dock.y}")
                at = whereabouts(game.world, "boatman")
                assert (at.level, at.walking) == (dock.level, False), name
    assert {"hall", "lighthouse_5"} <= seen
