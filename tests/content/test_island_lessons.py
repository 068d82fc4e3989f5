"""The first days on the island have something to do, and say what it is."""

from farmtale_core import Game
from farmtale_core.api.story import all_hold, present_hint
from farmtale_core.crafting import recipes_of
from farmtale_core.foraging import finds_in
from tests.content.test_island_story import island, played, settle
from tests.core.play import carried

FIELD = "advance_time 1; teleport farm 26 28; hoe 26 29; sow 26 29 carrot_seed; water 26 29"
NIGHT = "set_time 22; teleport cabin 2 4; sleep"


def first_morning():
    game = Game.new(island(), "farm", seed=1, debug=True)
    settle(game, FIELD)
    return game


def gather(game, level):
    here = game.world.location(level)
    x, y = next(it for it in finds_in(game.world, level) if here.is_open(*it))
    return settle(game, f"advance_time 60; teleport {level} {x} {y}; forage {x} {y}")


def test_the_first_day_leads_to_wild_plants_and_the_shore_and_only_at_dusk_to_bed():
    game = first_morning()
    assert present_hint(game.world) == "learn_forage"
    assert played(gather(game, "farm")) == ["lesson_tide"]
    assert present_hint(game.world) == "learn_tide"
    gather(game, "shore")
    assert present_hint(game.world) == "first_afternoon"
    settle(game, "set_time 17")
    assert present_hint(game.world) == "sleep"


def test_on_the_second_day_there_is_a_satchel_to_save_for_at_the_price_that_the_hint_names():
    game = first_morning()
    gather(game, "farm")
    gather(game, "shore")
    settle(game, NIGHT)
    assert all_hold(game.pack.hints["save_for_satchel"].when, game.world)
    satchel = recipes_of(game.pack)["satchel"]
    assert (satchel.gold, satchel.takes) == (300, {"fibre": 10})


def test_one_who_finds_no_wild_plant_hears_of_the_shore_all_the_same():
    assert played(settle(first_morning(), "advance_time hours=2")) == ["lesson_tide"]


def test_each_morning_has_one_lesson_and_its_goal_comes_before_those_left_undone():
    game = first_morning()
    settle(game, "set_time 12")
    for lesson in ("rod", "crate", "wood", "seeds", "cook"):
        assert played(settle(game, NIGHT)) == [f"lesson_{lesson}"]
        assert present_hint(game.world) == f"learn_{lesson}"
        assert carried(game, "rod") == 1
