"""No tide, on any day of the year, traps the player or loses a thing."""

from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.game import stands_clear
from farmtale_core.engine.ledger import holdings
from farmtale_core.tides import flats_of, low_water, tidal_levels
from tests.core.chance_play import law
from tests.core.play import reloaded

HOME = c.WalkTo(21, 38, "farm")
LOWS_IN_A_YEAR = 112 * 1440 // 745


@cache
def island():
    """With no dozing off, which would rescue anyone."""
    return load_pack("island", {"doze": None})


@cache
def places():
    pack = island()
    return [
        (level, *tile)
        for level in sorted(tidal_levels(pack))
        for tile in pack.ground_of(level, pack.terrains)
    ]


def settle(game, *commands):
    for command in commands:
        game.apply(command)
        while game.state.scene:
            game.apply(c.Choose(0) if game.state.scene.options else c.Skip())


def out_at(cycle, place, seed):
    """As near to that place as the water and the day's rocks allow, at that low water."""
    game, (day, second) = (
        Game.new(island(), "farm", seed, debug=True),
        divmod(low_water(island(), cycle).second, 86400),
    )
    settle(game, c.SetTime(second // 3600, second // 60 % 60, day % 28 + 1, day // 28 % 4 + 1))
    settle(game, c.Teleport(place[0], *game.world.location(place[0]).nearest_open(*place[1:])))
    return game


@law(40)
@given(
    st.integers(0, LOWS_IN_A_YEAR),
    st.integers(0, 10**6),
    st.lists(st.integers(1, 150), min_size=5, max_size=5),
)
def test_wherever_the_water_finds_the_player_they_can_walk_home_and_fetch_what_they_dropped(
    cycle, pick, waits
):
    game = out_at(cycle, places()[pick % len(places())], pick)
    settle(game, c.Drop("hoe"))
    level, tile = game.state.player.level, game.state.player.tile
    for minutes in waits:
        settle(game, c.AdvanceTime(minutes=minutes), c.Move(pick % 3 - 1, pick // 3 % 3 - 1, 40))
        player = game.state.player
        assert stands_clear(game.world.here.is_open, player.x, player.y)
        assert game.check(HOME) is None
    assert holdings(game.world)["ground", "hoe"] == 1
    game = reloaded(game)
    settle(game, c.SetTime(10, 30, 1, 1), c.WalkTo(*tile, level), c.PickUp())  # a lowest tide
    assert holdings(game.world)["carried", "hoe"] == 1


def test_the_lowest_tide_bares_a_way_to_all_the_flats():
    game = out_at(0, ("farm", 21, 38), 0)
    for level, flats in flats_of(island()).items():
        assert set(flats) - set(island().ground_of(level, island().terrains)) <= set(
            island().layout(level).props
        ) | set(island().layout(level).kept_clear)
        assert all(game.world.location(level).is_open(*tile) for tile in flats)


def test_the_tide_puts_one_who_was_in_the_caves_at_the_causeways_end():
    game = out_at(0, ("cave_mouth", 11, 12), seed=1)
    settle(game, c.AdvanceTime(hours=4))
    (x, y), terrain = game.world.player.tile, island().layout("shore").terrain
    assert game.world.player.level == "shore"
    assert "causeway" in (terrain[y][x - 1], terrain[y - 1][x])


def test_nothing_may_be_built_across_the_only_way_that_high_water_leaves():
    """Between the rocks and the sea, the shore's way east is two tiles wide."""
    game = Game.new(island(), "farm", debug=True)
    settle(game, c.Give("stove"), c.Give("table"), c.Teleport("shore", 22, 11))
    settle(game, c.Build(23, 11, "stove"))
    reasons = set()
    for _ in range(6):  # from low water to high, or the other way
        reasons.add(game.check(c.Build(24, 10, "table")))
        settle(game, c.AdvanceTime(hours=1))
    assert reasons == {"would_trap"}
