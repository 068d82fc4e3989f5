"""`Game.observe`."""

import copy

import pytest

from farmtale_core import BadInput
from farmtale_core import commands as c
from farmtale_core.animals import Animals
from farmtale_core.api.game import Goods, Stack
from farmtale_core.crafting import recipes_of
from farmtale_core.farming import Plots, PlotSeen
from farmtale_core.fishing import LineOut
from farmtale_core.foraging import Finds, finds_in
from farmtale_core.forest import ForestSight, expedition_in
from farmtale_core.people import People, people_of, whereabouts
from farmtale_core.tides import Tides
from farmtale_core.trade import Shops, shops_of
from tests.benchmarks.late_farm import do
from tests.core.play import holding
from tests.scripting.wandering import check_the_list, new_game, states


@pytest.fixture
def farm():
    game = new_game("island", "farm")
    do(game, c.Teleport("farm", 14, 31))
    return game


def test_it_shows_the_time_the_player_and_their_plots(farm):
    do(farm, c.Hoe(14, 30), c.Sow(14, 30, "carrot_seed"), c.Water(14, 30), c.Hoe(15, 31))
    seen, summary = farm.observe(), farm.summary()
    assert (seen.day, seen.gold, seen.energy) == tuple(map(summary.get, ("day", "money", "energy")))
    assert Stack(Goods("carrot_seed"), 4) in seen.bag.values()
    assert seen.part(Plots).plots == [
        PlotSeen(14, 30, "carrot", stage=0, ripe=False, wet=True, fertiliser=None),
        PlotSeen(15, 31, None, stage=0, ripe=False, wet=False, fertiliser=None),
    ]
    assert farm.observe(0).part(Plots).plots == []


def test_a_machine_shows_what_it_holds_and_how_long_it_needs(farm):
    do(farm, c.Give("jar"), c.Give("cabbage"), c.Build(15, 31, "jar"), c.Fill(15, 31, "cabbage"))
    [jar] = [it for it in farm.observe(1).things if it.name == "jar"]
    assert (jar.kind, jar.holds) == ("machine", (Stack(Goods("cabbage"), 1),))
    assert jar.ready_in_seconds == 60 * recipes_of(farm.pack)["pickles"].minutes
    do(farm, c.AdvanceTime(minutes=1))
    [later] = [it for it in farm.observe(1).things if it.name == "jar"]
    assert later.ready_in_seconds == jar.ready_in_seconds - 60


def test_a_shop_in_view_shows_the_prices_that_it_then_charges_and_pays(farm):
    assert farm.observe().part(Shops).shops == []
    do(farm, c.SetTime(12), c.Teleport("town", 23, 32), c.Give("carrot", quality=2))
    shop = next(it for it in farm.observe(99).part(Shops).shops if "carrot_seed" in it.prices)
    assert shop.hours == shops_of(farm.pack)[shop.id].hours
    do(farm, c.Teleport("town", shop.x, shop.y), c.Buy("carrot_seed"), c.Sell("carrot"))
    [bid] = [it.gold for it in shop.bids if it.goods == Goods("carrot", 2)]
    assert farm.observe().gold == 100 - shop.prices["carrot_seed"] + bid


def test_animals_are_seen_only_where_they_are(farm):
    do(farm, c.Give("hen"), c.Teleport("coop", 5, 5), c.Release("hen"), c.SetTime(21))
    assert [it.id for it in farm.observe(20).part(Animals).animals] == ["hen_1"]
    do(farm, c.Teleport("town", 23, 32))
    assert farm.observe(99).part(Animals).animals == []


@pytest.mark.parametrize("pack", ["classic", "island"])
def test_under_random_play_it_shows_exactly_the_people_and_ground_in_view(pack):
    for game in states(new_game(pack, "farm"), seed=2, count=60, every=5):
        seen, world = game.observe(5), game.world
        places = ((name, whereabouts(world, name)) for name in sorted(people_of(game.pack)))
        near = [n for n, it in places if it.level == seen.level and world.reaches(*it.tile, 5)]
        assert [it.id for it in seen.part(People).people] == near
        for y, row in enumerate(seen.map.solid, seen.map.top):
            assert [not world.here.is_open(seen.map.left + n, y) for n in range(len(row))] == [*row]


def test_the_forest_hides_unknown_rooms_and_whoever_is_elsewhere(farm):
    do(farm, c.Embark(seed=1, map_seed=1))
    seen, trip = farm.observe().part(ForestSight).expedition, expedition_in(farm.state)
    assert len(trip.rovers) > 1
    assert seen.others == ()
    assert len(seen.rooms) == trip.rovers[0].known.bit_count() < 10


def test_wild_things_are_seen_and_offered_only_while_the_tide_leaves_them_dry():
    game = holding()
    do(game, c.SetTime(8), c.Teleport("t_strand", 2, 2))  # it is low water
    low = game.observe()
    assert {(it.x, it.y): it.item for it in low.part(Finds).finds} == finds_in(
        game.world, "t_strand"
    )
    twin, find = game.fork(), low.part(Finds).finds[0]
    do(twin, c.WalkTo(find.x, find.y))
    assert c.Forage(find.x, find.y) in twin.allowed(aim=(find.x, find.y))
    check_the_list(twin)
    do(game, c.AdvanceTime(hours=6))
    tide = game.observe().part(Tides).tide
    assert (tide.rising, tide.minutes_to_low) == (True, 6 * 60 + 25)
    assert tide.height > low.part(Tides).tide.height
    assert finds_in(game.world, "t_strand")
    assert game.observe().part(Finds).finds == []


def test_luck_to_come_does_not_show():
    one, other = (new_game("classic", "sandbox", seed) for seed in (1, 2))
    assert one.digest() != other.digest()
    assert one.observe(99) == other.observe(99)


def test_later_play_does_not_change_an_observation(farm):
    do(farm, c.Hoe(14, 30))
    seen = farm.observe()
    kept = copy.deepcopy(seen)
    do(farm, c.Sow(14, 30, "carrot_seed"), c.Drop("hoe"), c.AdvanceTime(days=1))
    assert seen == kept != farm.observe()


@pytest.mark.parametrize("radius", [-1, 513, 1.5, True])
def test_a_bad_radius_is_bad_input(farm, radius):
    with pytest.raises(BadInput, match="radius"):
        farm.observe(radius)


def test_a_fish_can_be_hooked_from_what_is_seen_and_listed():
    game = new_game("island", "farm")
    rod = next(item for item, use in game.pack.tool_uses.items() if use == "cast")
    do(game, c.Give(rod))
    check_the_list(game)
    game.apply(next(it for it in game.allowed() if it.cmd == "cast"))
    while not game.observe(parts=[LineOut]).part(LineOut).line.biting:
        game.apply(c.AdvanceTime(10))
    assert c.Reel() in game.allowed()
    game.apply(c.Reel())
    check_the_list(game)
    assert game.observe().part(LineOut).readings()["line_out"] == 1
