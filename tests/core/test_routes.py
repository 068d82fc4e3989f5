"""Paths and routes are those of the plain search, tile for tile, whatever was asked before."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.forestry.trees import Tree
from farmtale_core.pack.places import Spot
from farmtale_core.rules import paths, routes
from tests.core import plain_search as plain
from tests.core.chance_play import law
from tests.core.play import holding, pack_with, play

seeds = st.integers(0, 2**32).map(Random)
SIDE, LEVELS = 7, ["m0", "m1", "m2", "m3"]
TILES = [(x, y) for y in range(SIDE) for x in range(SIDE)]


@law(100)
@given(seeds, st.booleans())
def test_a_path_is_the_plain_one_as_walls_come_and_go(rng, diagonals):
    width, height, walls = rng.randint(1, 16), rng.randint(1, 16), rng.choice([0, 0.1, 0.3])
    stride, tiles = width + 1, [(x, y) for y in range(height) for x in range(width)]
    grid = bytearray([1]) * stride * (height + 1)
    for x, y in tiles:
        grid[y * stride + x] = rng.random() < walls
    start, goals = rng.choice(tiles), tuple(rng.choices(tiles, k=rng.randint(0, 3)))
    for x, y in rng.choices(tiles, k=25):
        grid[y * stride + x] ^= 1
        question = bytes(grid), stride, start, goals, diagonals
        path = plain.find_path(*question)
        assert paths.shortest(*question) == (path, path and plain.length(path))


def maze(rng, landings=(1, 3, 5), widths=(1, 2)):
    """Levels joined at random, with wide exits, loops, ties, locked doors and a boat with hours."""
    lines = [
        f"movement.exit_ticks = {rng.choice([1, 8])}",
        f"movement.walk_ticks_per_tile = {rng.choice([4, 15])}",
        "doors = { m_a = {}, m_b = { open = true } }",
    ]

    def spot(level):
        return f'level = "{level}", x = {rng.choice(landings)}, y = 3'

    def door():
        return rng.choice(["", "", ', door = "m_a"', ', door = "m_b"'])

    for level in LEVELS:
        lines += [
            f'levels.{level}.legend."." = {{ terrain = "grass" }}',
            f'levels.{level}.grid = "{" ".join(["." * SIDE] * SIDE)}"',
        ]
        for n, (x, y) in enumerate(rng.sample([(0, 0), (5, 0), (0, 6), (5, 6)], rng.randint(1, 4))):
            place = f"x = {x}, y = {y}, width = {rng.choice(widths)}"
            to = f"to = {{ {spot(rng.choice(LEVELS))} }}"
            lines.append(f"levels.{level}.exits.e{n} = {{ {place}, {to}{door()} }}")
        if rng.random() < 0.6:
            trip = f'minutes = {rng.randint(0, 2)}, opens = "06:00", closes = "18:00"'
            lines.append(f"docks.{level} = {{ {spot(level)}, {trip}{door()} }}")
    return Game.new(pack_with.__wrapped__("\n".join(lines)), "sandbox", debug=True)


def assert_plain(world, start, goal, player):
    route = routes.find_route(world, start, goal, player)
    assert route == plain.find_route(world, start, goal, player)
    for gate, lands_at in route or ():
        leg = world, (start.x, start.y), gate, goal, player
        assert routes.path_to_gate(*leg) == plain.path_to_gate(*leg)
        start = lands_at
    return route


def toggle_a_tree(location, tile):
    if location.thing_at(*tile):
        location.remove(location.anchor_of(*tile))
    elif location.is_open(*tile):
        location.put(tile, Tree("large"))


@law(15)
@given(seeds)
def test_a_route_is_the_plain_one_as_trees_doors_and_hours_change(rng):
    world = maze(rng).world
    spots = [Spot(rng.choice(LEVELS), *rng.choice(TILES)) for _ in range(8)]
    for _ in range(12):
        for start, goal in zip(spots[:4], spots[4:], strict=True):
            assert_plain(world, start, goal, player=True)
            assert_plain(world, start, goal, player=False)
        for tile in rng.sample(TILES, 12 * (rng.random() < 0.7)):
            toggle_a_tree(world.location(rng.choice(LEVELS)), tile)
        world.state.story.doors[rng.choice(["m_a", "m_b"])] = rng.random() < 0.6
        world.state.tick += rng.choice([0, 12 * 3600])


def test_routes_over_the_island_are_the_plain_ones_at_any_tide():
    world, rng = Game.new(load_pack("island"), "farm").world, Random(1)
    world.state.story.doors.update(dict.fromkeys(world.pack.doors, True))
    places = ["farm", "shore", "shore", "cave_mouth", "cabin", "town", "village", "hall"]
    spots = [
        Spot(it, *world.location(it).nearest_open(rng.randrange(46), rng.randrange(32)))
        for it in places * 2
    ]
    trips, found = [rng.sample(spots, 2) for _ in range(10)], []
    for _ in range(4):
        found += [assert_plain(world, *trip, player) for trip in trips for player in (True, False)]
        world.state.tick += 5 * 3600
    assert {hop.gate.kind for route in found for hop in route or ()} == {"goal", "exit", "dock"}


def test_a_house_on_the_way_is_not_tried_as_a_short_cut(monkeypatch):
    world, gates = Game.new(load_pack("island"), "farm").world, []
    real = routes._leg
    monkeypatch.setattr(routes, "_leg", lambda *args: gates.append(args[3].name) or real(*args))
    start = Spot("farm", *world.location("farm").nearest_open(39, 7))
    assert assert_plain(world, start, Spot("shore", 44, 6), player=True)
    assert "shore" in gates
    assert "cabin" not in gates


def test_a_new_building_is_in_the_next_route():
    game, inside = holding(), c.WalkTo(2, 2, "t_shed")
    assert game.check(inside)
    play(game, "give t_shed; build 7 2 t_shed")
    assert not game.check(inside)


@pytest.mark.parametrize("level", ["farm", "town"])
def test_a_walk_searches_for_nothing_twice(level, monkeypatch):
    game, asked = Game.new(load_pack("seasons"), "farm", debug=True), []
    play(game, "skip" if game.state.scene else "advance_time 1")
    for module, question in ((paths, slice(None)), (routes, slice(2, None))):

        def search(*args, real=module._search, question=question):
            asked.append(args[question])
            return real(*args)

        monkeypatch.setattr(module, "_search", search)
    paths.shortest.cache_clear()
    paths._latest.clear()
    x, y = game.world.location(level).nearest_open(30, 20)
    play(game, f"walk_to {x} {y} {level}")
    assert (game.state.player.level, game.state.player.tile) == (level, (x, y))
    assert len(asked) == len(set(asked)) > 0


@law(8)
@given(seeds)
def test_of_routes_that_are_equally_quick_the_plain_one_is_taken(rng):
    """From the middle of a bare level, opposite exits are equally far."""
    world, middles = maze(rng, landings=[3], widths=[2]).world, [Spot(it, 3, 3) for it in LEVELS]
    for start, goal in permutations(middles, 2):
        assert_plain(world, start, goal, player=True)
        assert_plain(world, start, goal, player=False)
