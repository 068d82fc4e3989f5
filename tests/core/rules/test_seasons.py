"""The long game's rules: watered days, seasons, rain and trees that grow back."""

from functools import cache
from itertools import islice

import pytest

from farmtale_core import Game, Reason, load_pack
from farmtale_core.farming.tables import crops_of
from farmtale_sim.bots.casual import Casual
from tests.core.play import carried, only, play, plot, refused, reloaded, see

SOW = "give {0}_seed; hoe 11 10; sow 11 10 {0}_seed"
DAY = "water 11 10; sleep"


@cache
def seasons(rain=0):
    percent = dict.fromkeys(("spring", "summer", "fall", "winter"), rain)
    overrides = {"rain.percent": percent, "crops.cabbage.stages": [2, 4, 6]}
    overrides |= {"crops.cucumber.stages": [5], "crops.cucumber.regrow": 2}
    return load_pack("seasons", overrides | {"trees.small.regrow_days": 7})


def field(rain=0, seed=0):
    return Game.new(seasons(rain), "sandbox", seed, debug=True)


def test_a_year_is_four_seasons_of_28_days():
    game = field()
    for season in ("spring", "summer", "fall", "winter"):
        assert see(game, "season", "day", "year") == (season, 1, 1)
        play(game, "advance_time days=27")
        assert see(game, "season", "day") == (season, 28)
        assert len(only("new_season", play(game, "advance_time days=1"))) == 1
    assert see(game, "season", "day", "year") == ("spring", 1, 2)


def test_the_sowing_day_is_day_0_and_each_watered_day_adds_1():
    game = field()
    play(game, SOW.format("cabbage"))
    for growth, stage in enumerate([0, 0, 1, 1, 2, 2, 3]):
        assert plot(game, "growth", "stage", "moisture") == (growth, stage, 0)
        play(game, DAY)
    assert plot(game, "growth") == 6


def test_a_dry_day_adds_nothing_and_a_second_watering_no_more():
    game = field()
    play(game, SOW.format("cabbage") + "; water 11 10; water 11 10; advance_time days=5")
    assert plot(game, "growth") == 1


def test_soil_stays_wet_until_midnight():
    game = field()
    play(game, "hoe 11 10; water 11 10; advance_time hours=16 minutes=58")
    assert plot(game, "moisture") == 100
    play(game, "advance_time minutes=2")
    assert plot(game, "moisture") == 0


def test_a_crop_that_regrows_bears_again_after_that_many_watered_days():
    game = field()
    play(game, SOW.format("cucumber"))
    for picked, days in enumerate((5, 2, 2), 1):
        play(game, DAY, days - 1)
        assert plot(game, "stage") == 0
        play(game, DAY + "; hoe 11 10; pick_up")
        assert (carried(game, "cucumber"), plot(game, "crop")) == (picked, "cucumber")


def test_a_seed_is_refused_out_of_its_season():
    game = field()
    play(game, "give pumpkin_seed; hoe 11 10")
    assert refused(game, "sow 11 10 pumpkin_seed") is Reason.BAD_TARGET
    play(game, "advance_time days=56; sow 11 10 pumpkin_seed")


@pytest.mark.parametrize(("crop", "days"), [("cabbage", 28), ("cucumber", 56)])
def test_a_crop_withers_when_its_last_season_ends(crop, days):
    game = field()
    play(game, SOW.format(crop) + f"; advance_time days={days - 1}")
    assert plot(game, "crop") == crop
    assert len(only("crop_withered", play(game, "advance_time days=1"))) == 1
    assert plot(game, "crop", "growth") == (None, 0)


def test_rain_waters_old_plots_and_new():
    game = field(rain=100)
    play(game, "sleep; " + SOW.format("cabbage"))
    assert plot(game, "moisture") == 100
    events = play(game, "advance_time days=6")
    assert [event.stage for event in only("crop_grew", events)] == [1, 2, 3]


def test_the_seed_alone_decides_the_rain():
    def weather(seed, script):
        game = field(rain=25, seed=seed)
        return [play(game, script) and game.state.weather for _ in range(400)]

    first = weather(1, "advance_time days=1")
    assert first == weather(1, "sleep") != weather(2, "sleep")
    assert 70 <= first.count("rain") <= 130  # 100, give or take 3.5 standard deviations


def test_a_tree_grows_back_whole_after_its_days():
    game = field()
    play(game, "chop 9 9", 4)
    assert not only("tree_appeared", play(game, "sleep", 6))
    assert len(only("tree_appeared", play(game, "sleep"))) == 1
    play(game, "chop 9 9", 4)
    assert see(game, "ground") == {"wood": 4}


def test_a_tree_does_not_grow_through_a_plot():
    game = field()
    play(game, "chop 9 9", 4)
    assert not only("tree_appeared", play(game, "hoe 9 9; advance_time days=30"))


def test_a_long_wait_equals_many_short_ones():
    games = [field(rain=50, seed=3) for _ in range(2)]
    for game in games:
        play(game, "chop 9 9", 4)
        play(game, SOW.format("cucumber"))
    assert play(games[0], "advance_time days=60") == play(games[1], "advance_time hours=8", 180)
    assert games[0].digest() == games[1].digest()


def test_restoring_after_every_command_changes_nothing():
    pack = load_pack("seasons", {"scenarios.sandbox.day": 25, "trees.small.regrow_days": 2})
    game, kinds = Game.new(pack, "sandbox", seed=2), set()
    play(game, "buy cabbage_seed; hoe 11 10; sow 11 10 cabbage_seed")
    twin = reloaded(game)
    for command in islice(Casual(plots=2).play(game), 220):
        events = game.apply(command)
        assert twin.apply(command) == events
        kinds |= {event.kind for event in events}
        twin = reloaded(twin)
    assert twin.digest() == game.digest()
    assert kinds >= {"rain_watered", "tree_appeared", "crop_withered", "crop_grew"}


@pytest.mark.parametrize("scenario", ["new_game", "farm", "sandbox", "forest"])
def test_every_scenario_begins_in_spring_with_seeds_that_grow_then(scenario):
    game = Game.new(seasons(), scenario)
    assert see(game, "season") == "spring"
    assert all(crops_of(game.pack)[name].grows_in("spring") for name in ("carrot", "cabbage"))
