"""Recipes and machines. In the overlay, a jar makes jam of two sweet things in 10 minutes."""

import pytest

from farmtale_core import BadInput, Game, Reason
from farmtale_core.refit import refit
from tests.core.play import carried, only, pack_with, play, refused, reloaded, sandbox, see, slots

JAM_OF = {"apple": 1 * 2 + 5, "carrot": 2 * 2 + 5}
"""Twice what the fruit sells for, and 5."""


def with_jar(toml=""):
    game = sandbox(toml)
    play(game, "give t_jar; give apple 4; give carrot 4; build 11 10 t_jar")
    return game


def test_crafting_takes_its_minutes_for_each_and_does_all_or_nothing():
    game = sandbox()
    play(game, "give wood 5")
    assert refused(game, "craft t_fencing 3") is Reason.NO_ITEM
    play(game, "craft t_fencing 2")
    assert (carried(game, "wood"), carried(game, "fence"), see(game, "tick")) == (1, 2, 120)


def test_a_recipe_waits_for_its_conditions_and_its_furniture():
    game = sandbox(
        '[recipes.pie]\nat = "table"\ntakes.apple = 1\nmakes.wheat = 1\nwhen = [{ flag = "t_a" }]'
    )
    play(game, "give apple; give table")
    assert refused(game, "craft pie") == "not_known"
    play(game, "set_flag t_a")
    assert refused(game, "craft pie") is Reason.OUT_OF_REACH
    play(game, "build 11 10 table; craft pie")
    assert carried(game, "wheat") == 1
    assert refused(game, "craft t_jam") == "needs_machine"


def test_an_ingredient_that_sets_the_price_is_all_of_one_item():
    game = sandbox('[recipes.mix]\ntakes = { "#t_sweet" = 2 }\nmakes.t_jam = 1')
    play(game, "give apple; give carrot")
    assert refused(game, "craft mix") is Reason.NO_ITEM
    play(game, "give carrot; craft mix; sell t_jam")
    assert (see(game, "money"), carried(game, "apple")) == (100 + JAM_OF["carrot"], 1)


def test_a_tag_is_met_by_the_item_in_hand_and_then_by_the_cheapest():
    game = sandbox('[recipes.mix]\ntakes = { "#t_sweet" = 3 }\nmakes.wood = 1')
    play(game, "give carrot 2; give apple 5; craft mix")
    assert (carried(game, "carrot"), carried(game, "apple")) == (2, 2)
    play(game, "select 3; craft mix")
    assert (carried(game, "carrot"), carried(game, "apple")) == (0, 1)


def test_a_machine_holds_one_batch_until_its_minute():
    game = with_jar()
    assert refused(game, "empty 11 10") == "nothing_inside"
    assert refused(game, "fill 11 10 hoe") is Reason.BAD_TARGET
    play(game, "fill 11 10 carrot; advance_time 599")
    assert (carried(game, "carrot"), carried(game, "apple")) == (2, 4)
    assert (refused(game, "fill 11 10 apple"), refused(game, "empty 11 10")) == (
        "occupied",
        "not_ready",
    )
    game = reloaded(game)
    assert only("machine_finished", play(game, "advance_time 1"))
    assert refused(game, "fill 11 10 apple") == "occupied"
    play(game, "empty 11 10")
    assert game.state.story.collected["t_jam"] == 1


def test_jams_of_two_fruits_neither_stack_nor_sell_alike():
    game = with_jar()
    for fruit in ("apple", "carrot", "apple"):
        play(game, f"fill 11 10 {fruit}; advance_time 600; empty 11 10")
    assert sorted(n for item, n in slots(game).values() if item == "t_jam") == [1, 2]
    play(game, "sell t_jam 3")
    assert see(game, "money") == 100 + 2 * JAM_OF["apple"] + JAM_OF["carrot"]


def test_a_batch_that_does_not_fit_stays_in_the_machine():
    game = with_jar()
    play(game, f"fill 11 10 apple; advance_time 600; give wood {34 * 64}")
    assert refused(game, "empty 11 10") is Reason.BAG_FULL


@pytest.mark.parametrize(("ticks", "spilt"), [(300, {"apple": 2}), (600, {"t_jam": 1})])
def test_a_broken_machine_drops_its_batch_or_its_ingredients(ticks, spilt):
    game = with_jar()
    play(game, f"fill 11 10 apple; advance_time {ticks}; chop 11 10; advance_time 900")
    assert see(game, "ground") == spilt | {"t_jar": 1}


def test_a_batch_ripens_through_a_jump_forward_and_keeps_its_time_through_a_jump_back():
    game = with_jar()
    play(game, "fill 11 10 apple; advance_time 300; set_time 3; advance_time 299")
    assert refused(game, "empty 11 10") == "not_ready"
    play(game, "advance_time 1; empty 11 10; fill 11 10 apple; set_time 9; empty 11 10")
    assert carried(game, "t_jam") == 2


def test_a_levels_own_hive_starts_at_midnight():
    game = sandbox('levels.sandbox.objects = [{ furniture = "t_hive", x = 11, y = 10 }]')
    play(game, "advance_time hours=18")
    play(game := reloaded(game), "empty 11 10")
    assert (carried(game, "t_bean"), refused(game, "empty 11 10")) == (1, "not_ready")


def test_a_machine_whose_recipe_is_gone_gives_back_what_was_in_it():
    game = with_jar()
    play(game, "fill 11 10 apple")
    pack = pack_with('recipes.t_jam.at = "table"')
    game = Game.restore(pack, refit(pack, game.snapshot(), {})[0])
    assert see(game, "ground", "built") == ({"apple": 2}, [{"x": 11, "y": 10, "item": "t_jar"}])


def test_the_conversions_say_what_each_jam_sells_for():
    game = sandbox()
    listed = [it for it in game.world.systems.conversions(game.pack) if it.kind == "make_and_sell"]
    assert {next(iter(it.takes.goods)): it.gives.gold for it in listed} == JAM_OF


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("makes.wood = 1", "needs a machine"),
        ('makes.wood = 1\nat = "t_hive"\nminutes = 1', "can never run"),
        ("takes.wood = 1\nmakes = {}", "must make or unlock something"),
        ('takes.wood = 1\nmakes.fence = 1\nat = "apple"', "'apple' is not furniture"),
        ('makes.wood = 1\nat = "t_jar"\nminutes = 1', "nothing could ever be put in"),
        ('takes.wood = 1\nmakes.fence = 1\nwhen = [{ event = "ate" }]', "only a chain's own"),
    ],
)
def test_a_recipe_that_could_not_work_is_refused(recipe, cause):
    with pytest.raises(BadInput, match=f"recipes.z.*{cause}"):
        pack_with(f"[recipes.z]\n{recipe}")
