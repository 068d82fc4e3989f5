import pytest

from farmtale_core.friends import friendship_with
from farmtale_core.letters import postbag_of
from farmtale_core.orders import posted_in
from tests.core.play import carried, holding, line_showing, only, play, refused, reloaded, see
from tests.core.story.scripts import on_demand

CHATTY = '[people.t_elder]\ndialogue = "t_hello"\nrounds = []\n'
MORNING = (
    "set_time 23 59; advance_time minutes=2; set_time 5 59; advance_time minutes=1; set_time 8"
)
WAKEFUL = '[doze]\nat = "06:30"\n'


def points(game):
    return friendship_with(game.state, "t_elder").points


def test_the_first_talk_of_each_day_adds_friendship_and_none_is_ever_lost():
    game = holding(CHATTY)
    play(game, "talk t_elder; skip", times=3)
    assert points(game) == 15
    play(game, "advance_time days=200; walk_to 5 3; talk t_elder; skip")
    assert points(reloaded(game)) == 30


@pytest.mark.parametrize(
    ("gift", "day", "gain"),
    [
        ("apple", 1, 70),
        ("carrot", 1, 40),
        ("fence", 1, 15),
        ("wood", 1, 0),
        ("carrot 1 2", 1, 60),
        ("carrot", 7, 160),
    ],
)
def test_a_gift_counts_by_taste_quality_and_birthday(gift, day, gain):
    game, item = holding(CHATTY), gift.split()[0]
    play(game, f"set_time 8 0 {day}; give {gift}; gift t_elder {item}")
    assert (points(game), carried(game, item)) == (gain, 0)
    assert line_showing(game)
    assert friendship_with(game.state, "t_elder").known_tastes == (item,)


def test_a_friend_takes_one_gift_a_day_and_never_a_tool():
    game = holding(CHATTY)
    assert refused(game, "gift t_elder hoe") == "not_a_gift"
    play(game, "give apple 2; gift t_elder apple; skip")
    assert refused(game, "gift t_elder apple") == "already_gifted"
    assert [
        it.hearts for it in only("heart_gained", play(game, "set_time 8 0 2; gift t_elder apple"))
    ] == [1]


def test_a_script_can_befriend_up_to_the_most_hearts_and_tell_a_taste():
    steps = '{ befriend = "t_elder", points = 5000 }, { tell_taste = "t_elder", item = "wood" }'
    game = holding(on_demand("t_gossip", steps))
    play(game, "force_chain t_gossip")
    assert (points(game), see(game, "hearts")) == (1000, {"t_elder": 10})
    assert friendship_with(game.state, "t_elder").known_tastes == ("wood",)


def test_letters_come_one_a_morning_once_each_and_wait_to_be_read():
    game = holding(WAKEFUL)
    assert refused(game, "read_letter") == "no_mail"
    play(game, MORNING, times=4)
    assert postbag_of(game.state).unread == ("t_first", "t_second")
    play(game, f"give t_bean_seed; hoe 5 4; sow 5 4 t_bean_seed; {MORNING}")
    opened = only("letter_opened", play(reloaded(game), "read_letter; skip", times=3))
    assert [it.letter for it in opened] == ["t_first", "t_second", "t_third"]


def test_what_happened_is_lately_for_its_days_and_no_longer():
    game = holding(
        WAKEFUL + "[letters]\nt_first.when = [{ flag = 't_a' }]\nt_second.when = [{ flag = 't_a' }]"
    )
    play(game, f"give t_bean_seed; hoe 5 4; sow 5 4 t_bean_seed; set_time 8 0 2; {MORNING}")
    assert not postbag_of(game.state).unread


def test_an_order_asks_only_for_what_the_player_has_had_and_waits_for_ever():
    game = holding(WAKEFUL + "[items.carrot]\nsell_price = 10")
    play(game, MORNING)
    assert not posted_in(game.state)
    play(game, "give carrot 1 2")
    play(game, MORNING, times=30)
    assert posted_in(game.state) == {"t_sweets": "carrot"}
    assert refused(game, "deliver t_sweets") == "no_item"
    play(game := reloaded(game), "give carrot; deliver t_sweets")
    assert (see(game, "money"), points(game)) == (100 + (10 + 15) * 150 // 100, 40)
    play(game, f"{MORNING}; decline t_sweets")
    assert refused(game, "decline t_sweets") == "bad_target"


def test_no_order_pays_less_than_the_boards_floor():
    game = holding(WAKEFUL + "[items.carrot]\nsell_price = 10\n[board]\nleast_gold = 50")
    play(game, "give carrot 2")
    play(game, MORNING, times=4)
    play(game, "deliver t_sweets")
    assert see(game, "money") == 100 + 50


def test_a_bundle_is_finished_by_any_of_its_wants_and_takes_no_more():
    game = holding()
    play(
        game, "give apple 2; give carrot 1; give wood 2; give t_stew; contribute t_hamper #t_sweet"
    )
    assert refused(game, "contribute t_hamper #t_sweet") == "already_brought"
    assert refused(game, "contribute t_hamper fence") == "bad_target"
    game = reloaded(game)
    assert only("bundle_finished", play(game, "contribute t_hamper wood"))
    assert refused(game, "contribute t_hamper t_stew") == "already_brought"
    assert (carried(game, "apple"), carried(game, "wood")) == (0, 1)
