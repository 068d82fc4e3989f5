"""Auntie Hai, Pip, Clementine and Bao tell their stories, and keep their shops."""

import pytest

from farmtale_core import Game
from tests.content.test_island_story import (
    beside,
    flag,
    island,
    played,
    settle,
    stand_on_open_ground,
)
from tests.core.play import carried, only

SATURDAY, SUNDAY, MONDAY = 6, 7, 8


def talk(game, person):
    beside(game, person)
    return settle(game, f"talk {person}")


def shops_opened(events):
    return [it.shop for it in only("shop_opened", events)]


@pytest.mark.parametrize("option", [0, -1])
@pytest.mark.parametrize(
    ("person", "loved"),
    [("shopkeeper", "peach"), ("pip", "quartz"), ("grocer", "tomato"), ("baker", "honey")],
)
def test_a_gift_and_a_talk_each_day_tell_the_whole_story_in_order(person, loved, option):
    game = Game.new(island(), "farm", debug=True)
    scenes, seen = [f"{person}_scene_{n}" for n in range(1, 5)], []
    for day in range(3, 14):
        settle(game, f"set_time 13 0 {day}; give {loved} 1")
        beside(game, person)
        events = settle(game, f"gift {person} {loved}; talk {person}; talk {person}", option)
        today = [it for it in played(events) if it in scenes]
        assert len(today) <= 1
        assert not today or stand_on_open_ground(game, events)
        seen += today
    assert seen == scenes
    assert flag(game, f"{person}_story_done")


@pytest.mark.parametrize(
    ("person", "shop"),
    [("shopkeeper", "village_store"), ("grocer", "grocery"), ("baker", "bakery")],
)
def test_a_keeper_greets_once_a_day_and_only_talks_when_shut(person, shop):
    game = Game.new(island(), "farm", debug=True)
    settle(game, "set_time 10 0 4")
    talk(game, person)
    settle(game, "set_time 10 0 5")
    first, second = talk(game, person), talk(game, person)
    settle(game, "set_time 22 30 5")
    shut = talk(game, person)
    assert f"{person}_chat" in played(first)
    assert shops_opened(first) == shops_opened(second) == [shop]
    assert not only("line_shown", second)
    assert f"{person}_chat" in played(shut)
    assert not shops_opened(shut)


@pytest.mark.parametrize("seen_a_sunset", [False, True])
def test_the_bakery_shuts_on_sundays_once_bao_has_seen_a_sunset(seen_a_sunset):
    game = Game.new(island(), "farm", debug=True)
    if seen_a_sunset:
        settle(game, "set_flag baker_story_done")
    opened = []
    for day in (SATURDAY, SUNDAY, MONDAY):
        settle(game, f"set_time 10 0 {day}")
        opened.append(bool(shops_opened(talk(game, "baker"))))
    assert opened == [True, not seen_a_sunset, True]
    settle(game, "give_gold 200; buy dish_21")
    assert carried(game, "dish_21") == 1


def test_on_the_farm_the_short_grass_is_the_ground_that_can_be_hoed():
    farm = island().layout("farm")
    for y, row in enumerate(farm.terrain):
        for x, terrain in enumerate(row):
            if not farm.solid[at := y * farm.stride + x]:
                assert bool(farm.tillable[at]) == (terrain == "grass"), (x, y)


@pytest.mark.parametrize("level", ["village", "town"])
def test_no_festival_stall_can_be_walked_through(level):
    layout = island().layout(level)
    stalls = {
        at: it for at, it in layout.props.items() if it.endswith(("_stall", "_table", "_stand"))
    }
    stalls = {at: island().props[it] for at, it in stalls.items() if it != "long_table"}
    assert len(stalls) > 1
    for (x, y), it in stalls.items():
        front = (y + it.height - 1) * layout.stride + x
        assert all(layout.solid[front : front + it.width]), (x, y)
