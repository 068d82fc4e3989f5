import pytest

from farmtale_core import BadInput, Reason
from farmtale_core.festivals import CEILING, ContestReason, game_of
from farmtale_core.friends import friendship_with
from tests.core.play import (
    FAIR,
    carried,
    holding,
    line_showing,
    only,
    play,
    refused,
    reloaded,
    where_is,
)


def fair(time="10"):
    game = holding(FAIR)
    play(game, f"set_time {time} day=2 month=1; teleport t_yard 4 4")
    return game


def marks(events):
    return [it.points for it in only("turn_marked", events)]


def riddles(game, first, second):
    script = f"advance_time 20; press {first}; advance_time 110; press {second}; advance_time 110"
    return play(game, f"join t_riddles; {script}")


def test_guests_walk_there_before_it_opens_and_home_when_it_closes():
    game = fair("9 minute=50")
    home = where_is(game, "t_elder")
    play(game, "advance_time 310")
    assert where_is(game, "t_elder")[2]
    play(game, "advance_time 290")
    assert where_is(game, "t_elder") == ("t_yard", (5, 4), False) != home
    play(game, "advance_time minutes=50; advance_time 10")
    assert where_is(game, "t_elder")[2]
    play(game, "advance_time minutes=30")
    assert where_is(game, "t_elder") == home


def test_it_opens_on_the_second_and_comes_again_each_year():
    game = fair("9 minute=59")
    play(game, "advance_time 59")
    assert refused(game, "join t_kite") is ContestReason.NO_FESTIVAL
    assert only("items_gained", play(game, "advance_time 1"))
    play(game, "set_time 9 minute=50 year=2; advance_time minutes=10")
    assert carried(game, "carrot_seed") == 2
    play(game, "teleport t_lane 3 2")
    assert refused(game, "join t_kite") is Reason.OUT_OF_REACH


def test_the_dish_is_shared_once_a_year_with_each_guest():
    game = fair()
    play(game, "give apple 5; talk t_elder")
    assert line_showing(game) == "t-bye"
    play(game, "skip; talk t_elder; skip")
    assert (carried(game, "apple"), friendship_with(game.state, "t_elder").points) == (4, 15 + 50)
    play(game, "set_time 10 year=2; talk t_elder")
    assert carried(game, "apple") == 3


def test_a_held_kite_climbs_and_a_slack_one_sinks():
    game = fair()
    play(game, "join t_kite; press; advance_time 170")
    assert game_of(game.world).flight_at(game.state.tick).height == CEILING
    play(game, "let_go; advance_time 200")
    assert game_of(game.world).flight_at(game.state.tick).height == 0


@pytest.mark.parametrize(
    ("late", "side", "mark"), [(0, 0, 2), (-5, 0, 2), (6, 0, 1), (-9, 0, 1), (10, 0, 0), (0, 1, 0)]
)
def test_a_stroke_is_marked_by_its_side_and_how_near_the_beat_it_is(late, side, mark):
    assert marks(play(fair(), f"join t_race; advance_time {220 + late}; press {side}")) == [mark]


def test_a_stroke_long_before_the_beat_does_not_use_it_up():
    script = "join t_race; advance_time 205; press 0; advance_time 15; press 0"
    assert marks(play(fair(), script)) == [2]


@pytest.mark.parametrize("slips", [0, 1, 2])
def test_each_wrong_pleat_costs_a_point(slips):
    game, shown = fair(), []
    play(game, "join t_pleats; advance_time 150")
    for _ in range(2):
        assert refused(game, "press 0") is ContestReason.NOT_A_CHOICE
        shown.append(game_of(game.world).seen(game.state.tick).target)
        play(game, "advance_time 30")
    presses = (f"press {side ^ (n < slips)}" for n, side in enumerate(shown))
    assert marks(play(game, ";".join(presses))) == [2 - slips]


def test_each_prize_comes_once_a_year():
    game = fair()
    assert marks(riddles(game, 1, 0)) == [1, 0]
    assert (carried(game, "wood"), carried(game, "fence")) == (1, 0)
    riddles(game, 1, 1)
    play(game, "skip")
    assert not only("prize_won", riddles(reloaded(game), 1, 1))
    assert (carried(game, "wood"), carried(game, "fence")) == (1, 1)
    play(game, "set_time 10 year=2")
    assert len(only("prize_won", riddles(game, 1, 1))) == 2


def test_an_exhibit_is_marked_for_its_class_and_quality_and_is_kept():
    game = fair()
    assert refused(game, "join t_show") is ContestReason.NOTHING_TO_SHOW
    events = play(game, "give apple 1 0; give apple 1 1; join t_show; advance_time 20; press 0")
    assert marks(events) == [1 + 2 + 1]
    assert [it.percent for it in only("contest_ended", play(game, "advance_time 130"))] == [40]
    assert carried(game, "apple") == 2


@pytest.mark.parametrize("name", ["t_kite", "t_race", "t_pleats", "t_riddles", "t_show"])
@pytest.mark.parametrize("ending", ["advance_time hours=2", "withdraw", "teleport t_lane 3 2"])
def test_a_contest_ends_when_left_alone_or_left(name, ending):
    game = fair()
    assert len(only("contest_ended", play(game, f"give apple; join {name}; {ending}"))) == 1
    assert not game.world.activity


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("pleats = [2, 3]", "", "needs just one of"),
        ('"LR.L"', '"LX"', "needs strokes"),
        ("asks = 2, answers", "asks = 4, answers", "more riddles"),
        ('closes = "10:50"', 'closes = "01:00"', "in one day"),
        ("day = 2", "day = 40", "that month has"),
    ],
)
def test_a_festival_that_cannot_be_held_is_refused(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        holding(FAIR.replace(old, new))
