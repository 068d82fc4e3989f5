from itertools import pairwise

import pytest

from farmtale_core import BadInput
from farmtale_core import commands as c
from farmtale_core.animals import herd_in, whereabouts
from tests.core.play import carried, holding, only, play, refused, reloaded, see

STOCK = "give t_shed; build 7 2 t_shed; give t_hen 3; give t_goat; walk_to 2 2 t_shed"
HAY = "give t_bean 9; store 1 1 t_bean 9"
NIGHT = "set_time 23 59; advance_time minutes=2; set_time 12"


def keeping(*steps, toml=""):
    game = holding(toml)
    play(game, "; ".join((STOCK, *steps)))
    return game


def pet(game, name):
    at = whereabouts(game.world, name)
    return play(game, f"advance_time 60; teleport {at.level} {at.tile[0]} {at.tile[1]}; pet {name}")


def eggs(events):
    return [it.quality for it in only("items_fell", events) if it.item == "t_egg"]


def test_an_animal_is_let_loose_in_its_own_home_while_there_is_room():
    game = keeping("release t_hen", "release t_hen", toml="[herd.room]\nt_shed = 2")
    assert list(see(game, "animals")) == ["t_hen_1", "t_hen_2"]
    assert refused(game, "release t_hen") == "home_full"
    play(game, "rehome t_hen_1; walk_to 5 3 t_yard")
    assert carried(game, "t_hen") == 2
    assert refused(game, "release t_hen") == "not_its_home"
    assert refused(game, "pet t_hen_1") == "no_such_animal"


def test_an_animal_is_let_in_at_the_door_of_its_home():
    game = keeping("set_time 12")
    step = next(iter(game.world.exits.of("t_shed").values())).to
    play(game, f"teleport t_yard {step.x} {step.y + 1}")
    assert refused(game, "release t_hen") == "not_its_home"
    play(game, f"teleport t_yard {step.x} {step.y}; release t_hen")
    assert whereabouts(game.world, "t_hen_1").level == "t_shed"


def test_a_new_animal_stays_in_sight_until_the_next_day():
    game = keeping("set_time 12; release t_hen")
    assert whereabouts(reloaded(game).world, "t_hen_1").level == "t_shed"
    play(game, NIGHT)
    assert whereabouts(game.world, "t_hen_1").level == "t_yard"


def test_its_basket_is_no_way_to_pet_an_animal_twice():
    game = keeping("release t_hen")
    assert only("animal_petted", pet(game, "t_hen_1"))
    play(game, "rehome t_hen_1; release t_hen")
    play(game, "teleport t_shed {} {}".format(*whereabouts(game.world, "t_hen_1").tile))
    assert refused(game, "pet t_hen_1") == "already_petted"
    play(game, f"{NIGHT}; release t_hen")
    assert only("animal_petted", pet(game, "t_hen_2"))


def test_a_fed_hen_lays_twice_as_often_and_a_hungry_one_lives_on():
    fed, hungry = keeping("release t_hen", HAY), keeping("release t_hen")
    assert len(eggs(play(fed, NIGHT, times=6))) == 6
    assert len(eggs(play(hungry, NIGHT, times=6))) == 3
    play(fed, "fetch 1 1 t_bean 3")
    assert refused(fed, "fetch 1 1 t_bean") == "no_item"


def test_a_hen_with_a_nest_lays_there():
    nest = '[animals.t_hen]\nnests = [{ level = "t_shed", x = 2, y = 2 }]'
    laid = only("items_fell", play(keeping("release t_hen", HAY, toml=nest), NIGHT, times=3))
    assert [(it.x, it.y) for it in laid] == [(2, 2)] * 3


def test_only_an_animal_that_is_both_fed_and_petted_gives_its_best():
    doting = "[herd]\nfondness_percent = 0\npetted_percent = 100"
    fed, hungry = keeping("release t_hen", HAY, toml=doting), keeping("release t_hen", toml=doting)
    for game in (fed, hungry):
        play(game, NIGHT)
    assert eggs(play(fed, NIGHT)) == [0]
    for game, quality in ((fed, 2), (hungry, 0)):
        pet(game, "t_hen_1")
        assert eggs(play(reloaded(game), NIGHT)) == [quality]


def test_fondness_grows_by_one_a_day_and_is_never_lost():
    game = keeping("release t_hen")
    pet(game, "t_hen_1")
    assert refused(game, "pet t_hen_1") == "already_petted"
    play(game, "advance_time days=30; set_time 12")
    pet(game, "t_hen_1")
    assert see(game, "animals")["t_hen_1"]["fondness"] == 2


def test_a_goat_keeps_one_gift_until_it_is_petted():
    game = keeping("release t_goat", HAY)
    play(game, NIGHT)
    assert not see(game, "animals")["t_goat_1"]["ready"]
    play(game, NIGHT, times=5)
    assert only("animal_gave", play(reloaded(game), "rehome t_goat_1"))
    pet(game, "t_goat_1")
    assert carried(game, "t_stew") == 1


def day_of(game, name="t_hen_1"):
    """Where it is every ten seconds, from 06:00 to 21:00."""
    play(game, "set_time 6")
    for _ in range(15 * 360):
        game.apply(c.AdvanceTime(10))
        yield see_hour(game), whereabouts(game.world, name)


def see_hour(game):
    return game.state.second % 86400 / 3600


def test_an_animal_walks_out_by_day_and_in_at_night_without_jumping():
    game = keeping("release t_hen", NIGHT)
    day = list(day_of(game))
    assert all(at.asleep and at.level == "t_shed" for hour, at in day if not 7.9 < hour < 18.5)
    assert all(at.level == "t_yard" for hour, at in day if 8.5 < hour < 17.9)
    assert len({at.tile for _, at in day if not at.walking}) > 10
    for (_, a), (_, b) in pairwise(day):
        assert game.world.location(a.level).is_open(*a.tile)
        assert a.level != b.level or abs(a.x - b.x) + abs(a.y - b.y) <= 3840 // 2


@pytest.mark.parametrize(
    "toml",
    [
        '[herd]\nstay_in = ["spring"]',
        '[rain]\npercent = { spring = 100 }\nweather = "rain"\notherwise = "clear"',
    ],
)
def test_animals_stay_in_when_it_is_wet_or_cold(toml):
    game = keeping("release t_hen", NIGHT, toml=toml)
    assert whereabouts(game.world, "t_hen_1").level == "t_shed"


def test_a_gate_lets_the_player_through_and_keeps_animals_in():
    game = keeping("release t_hen", NIGHT, "walk_to 8 4 t_yard", "give fence 2; give t_gate")
    play(game, "build 7 4 fence; build 9 4 fence; build 8 5 t_gate; walk_to 5 3")
    assert {at.tile for _, at in day_of(game) if at.level == "t_yard"} == {(8, 4)}


def test_a_name_is_the_players_own_text_within_limits():
    game = keeping("release t_hen")
    game.apply(c.Rename("t_hen_1", " 阿花 <b> "))
    assert herd_in(reloaded(game).state)["t_hen_1"].name == "阿花 <b>"
    for name in ("x" * 21, "two\nlines"):
        with pytest.raises(BadInput, match="one line of at most 20"):
            c.Rename("t_hen_1", name)
