"""The classic pack's places, people and shops."""

import pytest

from farmtale_core import Game, Reason
from farmtale_core import commands as c
from farmtale_core.farming.state import Brush, is_tillable
from farmtale_core.forestry.trees import Tree
from farmtale_core.pack.places import Spot
from farmtale_core.people.locating import whereabouts
from farmtale_core.people.state import person_states
from farmtale_core.trade import shops
from farmtale_core.trade.tables import keepers_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.provisioning import obtain

PLACES = ["hall", "corridor", "alf_room", "town", "guild", "post_road", "village", "farm", "cabin"]
APPLE_TREE = Spot("farm", 22, 28)


@pytest.fixture
def farm(classic):
    return Game.new(classic, "farm", debug=True)


def test_the_farm_scenario_is_the_morning_of_arrival(farm):
    summary = farm.summary()
    assert summary["items"] == {"hoe": 1, "sprinkler": 1, "carrot_seed": 5, "cabbage_seed": 10}
    assert (summary["money"], summary["story_stage"], summary["in_dialogue"]) == (100, 8, False)
    assert summary["tasks"] == {"farm_caretaker": "finished"}


@pytest.mark.parametrize("level", PLACES)
def test_every_place_is_one_walk_from_the_farm(farm, classic, level):
    x, y = classic.layout(level).kept_clear[0]
    farm.apply(c.WalkTo(x, y, level))
    assert survey.position(farm) == Spot(level, x, y)


def test_the_farm_has_room_for_400_plots_with_trees_and_brush(farm):
    here = farm.world.here
    tiles = [(x, y) for x in range(here.layout.width) for y in range(here.layout.height)]
    assert sum(is_tillable(here, *tile) for tile in tiles) >= 400
    assert here.things(Brush)
    assert {tree.kind for tree in here.things(Tree).values()} == {"small", "medium", "large"}


def test_walk_to_pays_the_same_time_for_the_boat_as_asking_the_boatman(farm):
    asked = farm.fork()
    carry_out(asked, errands.send(asked, c.Talk("boatman"), [0]))
    farm.apply(c.WalkTo(21, 25, "village"))
    assert survey.position(asked) == survey.position(farm)
    assert asked.state.tick == farm.state.tick == 30 * 60


def test_the_boat_calls_at_silver_mist_only_once_the_farm_has_been_reached(classic):
    game = Game.new(classic, "sandbox", debug=True)
    game.apply(c.Teleport("town", 23, 32))
    assert game.check(c.Talk("boatman")) is Reason.OUT_OF_REACH
    carry_out(game, errands.go_near(game, APPLE_TREE))
    assert "post_road" in game.state.story.levels_entered
    carry_out(game, errands.go_near(game, Spot("town", 23, 32)))
    assert game.check(c.Talk("boatman")) is None


def test_the_shopkeeper_walks_to_work_at_nine_and_home_at_six(farm):
    def at(hour, minute):
        farm.apply(c.AdvanceTime((hour * 3600 + minute * 60 - farm.state.second) % 86400))
        where = whereabouts(farm.world, "shopkeeper")
        return "walking" if where.walking else where.tile

    home, stall = at(8, 59), (22, 8)
    day = [at(9, 1), at(9, 30), at(17, 59), at(18, 1), at(3, 0)]
    assert day == ["walking", stall, stall, "walking", home]


def test_each_shop_sells_what_it_should(farm, classic):
    def stock(keeper):
        return set(shops.stock(farm.world, keepers_of(classic)[keeper]))

    tools = {"axe", "hoe", "sprinkler", "sword"}
    assert stock("shopkeeper") == tools | {"carrot", "carrot_seed"}
    assert stock("smith") == tools | {"wood"}
    numbers = {
        name: sorted(classic.items[it].number for it in stock(name))
        for name in ("grocer", "furniture_seller")
    }
    assert numbers["grocer"] == [*range(4001, 4008), *range(5000, 5008)]
    assert numbers["furniture_seller"] == [*range(8001, 8061), *range(8064, 8096)]


def test_the_apples_are_topped_up_to_five_each_day(farm):
    farm.apply(c.AdvanceTime(days=3))
    assert farm.summary()["ground"] == {"apple": 5}
    carry_out(farm, errands.go_near(farm, APPLE_TREE))
    farm.apply(c.PickUp())
    assert farm.summary()["ground"] == {}
    farm.apply(c.AdvanceTime(days=1))
    assert farm.summary()["ground"] == {"apple": 5}


def test_a_player_with_nothing_can_work_their_way_back(farm):
    carry_out(farm, errands.visit_shop(farm))
    for item, count in farm.summary()["items"].items():
        farm.apply(c.Sell(item, count))
    while farm.state.player.money >= 4:
        carry_out(farm, errands.visit_shop(farm, "carrot"))
        farm.apply(c.Buy("carrot"))
        farm.apply(c.Sell("carrot"))
    carry_out(farm, obtain(farm, {"hoe": 1, "sprinkler": 1, "carrot_seed": 1}))
    assert {"hoe", "sprinkler", "carrot_seed"} <= farm.summary()["items"].keys()


def test_alf_has_a_closet(farm):
    carry_out(farm, errands.go_near(farm, Spot("alf_room", 8, 4), 1))
    farm.apply(c.OpenChest(8, 4))
    farm.apply(c.QuickMove(0))
    assert "hoe" not in farm.summary()["items"]


def test_the_boatman_s_request_is_done_only_while_its_goods_are_carried(farm):
    def state_after(*commands, choices=()):
        for command in commands:
            carry_out(farm, errands.send(farm, command, choices))
        return farm.summary()["tasks"].get("boatman_request")

    assert state_after(c.Talk("boatman"), c.Talk("boatman")) == "open"
    assert state_after(c.Give("axe"), c.Give("wood", 20)) == "done"
    assert state_after(c.Drop("wood")) == "open"
    assert state_after(c.PickUp()) == "done"
    assert state_after(c.Talk("boatman"), choices=[0]) == "finished"
    items = farm.summary()["items"]
    assert (items["carrot_seed"], items["tomato_seed"]) == (5 + 4, 4)
    assert not {"axe", "wood"} & items.keys()


def test_a_walker_who_turns_round_is_announced(farm):
    for command in (c.Teleport("village", 21, 25), c.AdvanceTime(minutes=61), c.SetTime(20)):
        farm.apply(command)
    kinds = [event.kind for event in farm.apply(c.AdvanceTime(minutes=30))]
    assert kinds == ["person_set_off", "person_arrived"]


@pytest.mark.parametrize("ticks", [3599, 3600, 3601, 3750, 3911, 3912, 4000])
def test_the_shopkeeper_s_walk_is_the_same_whether_the_player_stayed_or_came(farm, ticks):
    stayed, to_village = farm.fork(), c.Teleport("village", 21, 25)
    for game, commands in (
        (stayed, (to_village, c.AdvanceTime(ticks))),
        (farm, (c.AdvanceTime(ticks), to_village)),
    ):
        for command in commands:
            game.apply(command)
    assert person_states(farm.state) == person_states(stayed.state)
    assert farm.apply(c.AdvanceTime(days=1)) == stayed.apply(c.AdvanceTime(days=1))


def test_landing_as_the_shopkeeper_sets_off_is_the_same_after_a_restore(farm):
    for command in (c.Teleport("village", 21, 25), c.Teleport("farm", 21, 38), c.AdvanceTime(1800)):
        farm.apply(command)
    restored = Game.restore(farm.pack, farm.snapshot())
    events = farm.apply(c.WalkTo(21, 25, "village"))
    assert [event.tick for event in events if event.kind == "person_set_off"] == [3600]
    assert restored.apply(c.WalkTo(21, 25, "village")) == events
