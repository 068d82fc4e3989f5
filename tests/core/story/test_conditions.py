import pytest

from farmtale_core import BadInput
from farmtale_core.pack.conditions import Condition
from tests.core.play import holding, only, pack_with, play, reloaded, yard
from tests.core.story.scripts import chain, on_demand, signals

AIDS = (
    '[forest]\nopens = "07:00"\ncloses = "08:00"\n'
    + on_demand("t_add", '{ set_counter = "t_count", add = 1 }')
    + on_demand("t_teach", '{ unlock = "t_swim" }')
    + on_demand("t_mist", '{ weather = "t_fog" }')
    + on_demand("t_open", '{ door = "t_hut", open = true }')
)
ACCEPT = "talk t_elder; next; choose 0; next"

# A condition, play that leaves it just short of true, and play that makes it so.
CASES = [
    ('flag = "t_a"', "set_flag t_b", "set_flag t_a"),
    ("stage = 3", "set_stage 2; set_stage 4", "set_stage 3"),
    ("stage = 3, through = 5", "set_stage 6", "set_stage 5"),
    ('in_level = "t_lane"', "walk_to 10 3", "move 1 0 30"),
    ('in_area = "t_patch"', "move 1 0 22", "move 1 0 1"),
    ('entered_level = "t_isle"', "walk_to 1 6", "walk_to 2 2 t_isle"),
    ('entered_area = "t_verge"', "teleport t_lane 4 1", "walk_to 3 1"),
    ('collected = "wood", count = 3', "give wood 2; drop wood 2; pick_up", "chop 6 2; pick_up"),
    ('carrying = "wood", count = 3', "give wood 2; drop wood; give wood", "pick_up"),
    ('dialogue_done = "t_request"', "talk t_elder; next; choose 2", "next"),
    ('chain_done = "t_add"', "force_chain t_open", "force_chain t_add"),
    ('task = "t_firewood"', "talk t_elder; next", "choose 0"),
    ('task = "t_firewood", is = "done"', f"{ACCEPT}; give wood", "give wood"),
    ('ability = "t_swim"', "force_chain t_add", "force_chain t_teach"),
    ('door_open = "t_hut"', "force_chain t_add", "force_chain t_open"),
    ('defeated = "t_bramble"', "hoe 5 4", "chop 6 2"),
    ('time = "08:00", until = "09:00"', "advance_time 3599", "advance_time 1"),
    ('time = "23:00", until = "01:00"', "set_time 1", "set_time 0 59"),
    ('not = { time = "06:00", until = "08:00" }', "advance_time 3599", "advance_time 1"),
    ("date = { month = 3, day = 2 }", "advance_time 61199", "advance_time 1"),
    ('date = { season = "summer" }', "set_time 23 59 31 5; advance_time 59", "advance_time 1"),
    ("date = { year = 2 }", "set_time 23 59 31 12; advance_time 59", "advance_time 1"),
    ("gold = { at_least = 150 }", "give_gold 49", "give_gold 1"),
    ("gold = { at_most = 96 }", "teleport t_lane 7 1; buy apple", "buy apple"),
    ("energy = { at_most = 38 }", "hoe 5 4", "hoe 4 4"),
    ("energy = { at_most = 38 }", "move -1 0 59 run", "move -1 0 1 run"),
    ('counter = "t_count", at_least = 2', "force_chain t_add", "force_chain t_add"),
    ('event = "plot_made", where = { x = 4, y = 4 }', "hoe 4 3; hoe 5 4", "hoe 4 4"),
    ('not = { carrying = "axe" }', "drop hoe; lift 2", "drop axe"),
    ('any = [{ flag = "t_a" }, { flag = "t_b" }]', "set_flag t_c", "set_flag t_b"),
]
HOLDING_CASES = [
    ('weekday = "t_two"', "advance_time 61199", "advance_time 1"),
    ('weather = "t_fog"', "force_chain t_add", "force_chain t_mist"),
    ('not = { boat_sails_to = "t_isle" }', "advance_time 46799", "advance_time 1"),
    ('not = { shop_open = "t_booth" }', "advance_time 35999", "advance_time 1"),
    ("tide_rising = true", "advance_time 3599", "advance_time 1"),
    ('tide_ahead = { at_least = 100 }, before = "08:00"', "advance_time 3599", "advance_time 1"),
    ("tide = { at_least = 100 }", "advance_time hours=7 minutes=11", "advance_time minutes=1"),
    (
        'friend = "t_elder"',
        "give apple; gift t_elder apple; skip; talk t_elder; next; choose 2; next",
        "set_time 7 0 4; talk t_elder",
    ),
    ('birthday = "t_elder"', "set_time 23 59 6; advance_time 59", "advance_time 1"),
    ('not = { first_talk = "t_elder" }', "talk t_elder; next; choose 2; next", "talk t_elder"),
    (
        'gift = "liked"',
        "give carrot; give wood; gift t_elder wood; skip; set_time 7 0 4",
        "gift t_elder carrot",
    ),
    (
        'gift_of = "#t_sweet"',
        "give carrot; give wood; gift t_elder wood; skip; set_time 7 0 4",
        "gift t_elder carrot",
    ),
    (
        'bundle_done = "t_hamper"',
        "give wood; give t_stew; contribute t_hamper wood",
        "contribute t_hamper t_stew",
    ),
    ('lately = "plot_made", where = { x = 4 }', "hoe 5 4", "hoe 4 4"),
    ("all_books_read = true", "turn_pages t_digging 4", "turn_pages t_digging 1"),
    ("not = { forest_open = true }", "advance_time 3599", "advance_time 1"),
    ('book = "t_digging", chapter = 1', "hoe 5 4", "hoe 4 4"),
]


def test_every_kind_of_condition_has_a_case():
    named = (case[0].removeprefix("not = { ") for case in HOLDING_CASES)
    tested = {it.split()[0] for it in (*(case[0] for case in CASES), *named)}
    tested |= {"festival", "festival_soon", "can_share"}  # with the festivals' rules
    assert tested == set(Condition.members)


@pytest.mark.parametrize(("condition", "nearly", "enough"), CASES + HOLDING_CASES)
def test_a_chain_fires_as_soon_as_its_condition_holds_saved_or_not(condition, nearly, enough):
    begin = yard if (condition, nearly, enough) in CASES else holding
    game = begin(AIDS + chain("t_test", f"{{ {condition} }}"))
    play(game, nearly)
    assert "t_test" not in game.state.story.chains
    for twin in (reloaded(game), game):
        assert signals(play(twin, enough)) == ["fired"]


@pytest.mark.parametrize(
    "turn", ["advance_time days=1", "force_chain t_nap", "set_time 12 day=9", "set_time 12 day=1"]
)
def test_each_days_work_is_lately_however_the_day_came(turn):
    asks = chain("t_test", '{ lately = "plot_made", days = 1 }, { flag = "t_a" }')
    game = yard(asks + on_demand("t_nap", '{ sleep_until = "06:00" }'))
    play(game, f"set_time 12 day=2; hoe 5 4; {turn}")
    assert not signals(play(game, "set_flag t_a"))
    for twin in (reloaded(game), game.fork(), game):
        assert signals(play(twin, "hoe 4 4")) == ["fired"]


def test_what_happens_on_the_stroke_of_midnight_is_of_the_new_day():
    trip = on_demand("t_go", '{ travel = { level = "t_yard", x = 5, y = 3 }, minutes = 1 }')
    game = yard(trip + chain("t_test", '{ lately = "arrived", days = 1 }, { flag = "t_a" }'))
    events = play(game, "set_time 23 59; teleport t_yard 5 3; force_chain t_go")
    assert only("arrived", events)[-1].tick == only("new_day", events)[0].tick
    assert signals(play(game, "set_flag t_a")) == ["fired"]


def test_energy_that_comes_back_by_itself_is_noticed_on_its_tick():
    game = yard(chain("t_test", '{ flag = "t_a" }, { energy = { at_least = 39 } }'))
    events = play(game, "move -1 0 60 run; set_flag t_a; advance_time hours=1")
    assert [event.tick for event in only("signal_raised", events)] == [60 + 60 + 60]


def test_what_a_condition_has_seen_is_saved():
    seen = """
        { entered_level = "t_isle" }, { entered_area = "t_patch" }, { collected = "wood" },
        { defeated = "t_bramble" }, { dialogue_done = "t_accept" }, { flag = "t_a" }
    """
    game = yard(chain("t_test", seen))
    play(game, f"{ACCEPT}; chop 6 2; pick_up; drop wood; walk_to 7 3; walk_to 0 0 t_isle")
    assert not signals(play(game, "walk_to 5 3 t_yard"))
    assert signals(play(reloaded(game), "set_flag t_a")) == ["fired"]


def test_an_event_counts_only_if_the_other_conditions_hold_at_that_moment():
    game = yard(chain("t_test", '{ event = "plot_made" }, { flag = "t_a" }'))
    assert not signals(play(game, "hoe 5 4; set_flag t_a"))
    assert signals(play(game, "hoe 4 4")) == ["fired"]


@pytest.mark.parametrize(
    ("condition", "hint"),
    [('flag = "t_aa"', "t_a"), ('event = "plot_mad"', "plot_made"), ('flga = "t_a"', "flag")],
)
def test_a_misspelt_name_is_a_pack_error(condition, hint):
    with pytest.raises(BadInput, match=f"did you mean '{hint}'"):
        pack_with(chain("t_test", f"{{ {condition} }}"))
