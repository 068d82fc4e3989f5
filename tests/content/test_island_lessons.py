"""The first days on the island have something to do, and say what it is."""

import pytest

from farmtale_core import BadInput, Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.api.story import destination, present_hint
from farmtale_core.foraging import finds_in
from farmtale_core.tides import height_at, tide_of
from tests.content.test_island_story import beside, goals, island, played, settle
from tests.core.play import carried, only, play, where_is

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


def test_the_second_day_aims_at_more_seeds_and_a_copper_can():
    game = first_morning()
    settle(game, NIGHT)
    assert {"more_seeds", "save_for_can"} <= goals(game)
    settle(game, "set_time 12; teleport village 22 9; buy cabbage_seed 1; give copper_can")
    assert not {"more_seeds", "save_for_can"} & goals(game)


def test_one_who_finds_no_wild_plant_hears_of_the_shore_all_the_same():
    assert played(settle(first_morning(), "advance_time hours=2")) == ["lesson_tide"]


def test_the_rod_is_found_on_coming_home_from_the_shore():
    game = first_morning()
    gather(game, "shore")
    assert not carried(game, "rod")
    assert played(settle(game, "teleport farm 26 28")) == ["lesson_rod"]
    assert carried(game, "rod") == 1


def test_each_morning_has_one_lesson_and_its_goal_comes_before_those_left_undone():
    game = first_morning()
    gather(game, "shore")
    settle(game, "teleport farm 26 28; set_time 21 30")
    for lesson in ("rocks", "crate", "wood", "seeds", "cook"):
        assert played(settle(game, NIGHT)) == [f"lesson_{lesson}"]
        assert present_hint(game.world) == f"learn_{lesson}"


def test_the_axe_comes_with_the_boatmans_request():
    game = first_morning()
    beside(game, "boatman")
    settle(game, "talk boatman")
    assert carried(game, "axe") == 1


def test_no_tool_is_given_twice_and_no_lesson_that_has_been_learnt():
    game = first_morning()
    settle(game, "give rod; give axe; give pickaxe; give wood 12; give cabbage 2; craft chest")
    settle(game, "teleport cabin 8 4; craft dish_24; teleport farm 21 33; store 21 34 dish_24 1")
    beside(game, "boatman")
    settle(game, "talk boatman")
    heard = {it for _ in range(5) for it in played(settle(game, NIGHT))}
    assert [carried(game, it) for it in ("rod", "axe", "pickaxe")] == [1, 1, 1]
    assert {"spare_rod", "spare_pickaxe", "lesson_seeds"} <= heard
    assert not heard & {"lesson_wood", "lesson_chest", "lesson_crate", "lesson_cook"}


def test_the_books_are_explained_with_the_first_chapter():
    assert played(settle(first_morning(), "turn_pages soil 40")) == ["lesson_books"]


@pytest.mark.parametrize("evening", ["set_time 21 30", f"{NIGHT}; {NIGHT}"])
def test_the_lamp_is_seen_on_a_late_evening_or_else_in_the_second_night(evening):
    game = first_morning()
    assert "lamp_seen" in played(settle(game, evening))
    assert "lamp_seen" not in played(settle(game, f"{NIGHT}; teleport farm 26 28; set_time 22"))


def test_four_letters_come_in_the_first_week():
    game = first_morning()
    came = [it for _ in range(6) for it in only("letter_came", settle(game, NIGHT))]
    assert len(came) == 4


def on_the_bench(time):
    game = first_morning()
    settle(game, f"set_time {time}; teleport shore 25 11")
    return game


def test_a_bench_passes_the_time_until_the_very_minute_that_the_causeway_is_bare():
    game = on_the_bench(15)
    settle(game, "examine 25 10", option=1)
    now, causeway = game.state.second, tide_of(game.pack).ground["causeway"]
    assert height_at(game.pack, now) < causeway <= height_at(game.pack, now - MINUTE)
    assert game.state.player.level == "shore"


@pytest.mark.parametrize(("option", "hour"), [(0, 16), (2, 21), (3, 15)])
def test_a_bench_passes_the_time_for_an_hour_or_until_dark_or_not_at_all(option, hour):
    game = on_the_bench(15)
    settle(game, "examine 25 10", option)
    assert game.state.second % DAY // HOUR == hour


def test_a_wait_for_a_tide_that_is_far_off_ends_before_alf_would_doze():
    game = on_the_bench("22 0 9")
    assert not only("dozed_off", settle(game, "examine 25 10", option=1))
    assert game.state.second % DAY // HOUR == 1


def answers_on_a_bench(game, time):
    settle(game, f"set_time {time}; teleport shore 25 11")
    play(game, "examine 25 10")
    return len(game.state.scene.options)


def test_one_who_knows_the_caves_can_wait_for_the_deep_one_if_it_opens_that_day():
    game = first_morning()
    settle(game, "set_time 10; teleport cave_mouth 17 4")
    neap = game.fork()
    assert answers_on_a_bench(game, 15) == answers_on_a_bench(neap, "12 0 7") + 1
    game.apply(c.Choose(2))
    settle(game, "advance_time 1")
    now, sill = game.state.second, tide_of(game.pack).ground["cave_sill"]
    assert height_at(game.pack, now) < sill <= height_at(game.pack, now - MINUTE)


def test_one_who_has_met_the_clerk_can_wait_until_the_guild_opens():
    game = Game.new(island(), "forest", seed=1, debug=True)
    settle(game, "talk clerk; set_time 13 0 7; teleport shore 25 11")
    settle(game, "examine 25 10", option=-3)
    assert game.state.second % DAY // MINUTE == 17 * 60


def test_a_chair_gives_its_rest_and_after_that_passes_the_time():
    game = first_morning()
    settle(game, "set_time 15; teleport farm 30 25; give chair_1; build 30 26 chair_1")
    assert not played(settle(game, "sit 30 26"))
    settle(game, "sit 30 26", option=0)
    assert game.state.second % DAY // HOUR == 16


def test_the_boatman_is_not_offered_the_wood_that_the_coop_needs():
    game = first_morning()
    beside(game, "boatman")
    settle(game, "talk boatman; talk boatman", option=0)
    game.state.story.counters["mornings"] = 22
    game = Game.restore(game.pack, game.snapshot())
    settle(game, f"{NIGHT}; give wood 60")
    assert "hand_over" in goals(game)
    assert present_hint(game.world) != "hand_over"
    settle(game, "give wood 20")
    assert present_hint(game.world) == "hand_over"


def test_a_hen_is_a_goal_until_she_is_let_out():
    game = first_morning()
    game.state.story.abilities.add("coop")
    settle(game, "give hen")
    assert present_hint(game.world) == "let_out_hen"
    settle(game, "teleport coop 4 5; release hen")
    assert "let_out_hen" not in goals(game)


def test_the_coop_is_set_down_before_a_hen_is_bought_and_not_on_the_stores_day_off():
    game = first_morning()
    settle(game, "set_time 12 0 6; give_gold 700; give wood 60; give stone 25")
    beside(game, "furniture_seller")
    settle(game, "craft coop")
    assert present_hint(game.world) == "set_down_coop"
    settle(game, "teleport farm 30 25; build 30 26 coop")
    assert present_hint(game.world) == "keep_a_hen"
    settle(game, "set_time 12 0 7")
    assert present_hint(game.world) != "keep_a_hen"


def test_a_new_hen_is_a_goal_until_there_is_hay_in_the_trough():
    game = first_morning()
    settle(game, "give hen; give hay 3; teleport coop 6 4; release hen")
    assert present_hint(game.world) == "feed_hen"
    settle(game, "store 6 3 hay 3")
    assert "feed_hen" not in goals(game)


def test_the_errand_to_the_smith_has_arrows():
    game = first_morning()
    assert destination(game.world, "order_can").level == where_is(game, "smith")[0]


def test_the_third_day_names_the_caves_and_then_the_coop():
    game = first_morning()
    settle(game, f"{NIGHT}; {NIGHT}")
    assert {"early_caves", "save_for_coop"} <= goals(game)
    settle(game, "teleport cave_mouth 17 4")
    assert {"early_caves", "save_for_coop"} & goals(game) == {"save_for_coop"}


def test_a_wait_cannot_foresee_what_the_clock_does_not_decide():
    step = {"pass_minutes": 60, "until": [{"flag": "arrived"}]}
    with pytest.raises(BadInput, match="only about the calendar"):
        load_pack("classic", {"dialogues.arrival.steps": [step]})
