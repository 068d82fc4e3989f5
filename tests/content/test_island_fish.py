"""The island's fish: there is always something to catch, and all of it can be landed."""

from itertools import product
from random import Random

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.fishing import catches_in, chart, fishing_tables
from farmtale_core.fishing.state import line_in
from farmtale_core.fishing.waters import bites
from farmtale_sim.bots.angler import Angler, play_line


@pytest.fixture(scope="module")
def pack():
    return load_pack("island")


def test_every_water_is_somewhere_and_has_a_fish_on_every_occasion(pack):
    tables, groups = fishing_tables(pack), {}
    assert {it for level in pack.levels for it in chart(pack, level).values()} == set(tables.waters)
    for name, it in tables.occasions.items():
        groups.setdefault(it.group, []).append(name)
    usual = [it for it in tables.fishes.values() if not it.once]
    for water, season, *now in product(
        tables.waters, pack.calendar.month_seasons, *groups.values()
    ):
        assert any(water in it.waters and bites(pack, it, season, now) for it in usual)


def landed(pack, fish, rod, skill, casts):
    game, angler = Game.new(pack, "farm", debug=True), Angler(skill, Random(0))

    def do(*commands):
        for command in commands:
            game.apply(command)
            while game.state.scene:
                game.apply(c.Skip())

    do(c.AdvanceTime(1), c.Give(rod), c.Teleport("farm", 11, 19))
    for _ in range(casts):
        do(c.Cast(11, 17))
        line_in(game.state).fish = fish
        for command in play_line(game, angler):
            do(command)
    return record.count if (record := catches_in(game.state).get(fish)) else 0


def test_a_good_player_with_the_best_rod_lands_every_kind(pack):
    assert all(landed(pack, it, "iron_rod", 90, 2) for it in fishing_tables(pack).fishes)


def test_skill_lands_more(pack):
    assert landed(pack, "tuna", "rod", 0, 20) + 8 < landed(pack, "tuna", "rod", 100, 20)
