import pytest

from farmtale_core import BadInput
from tests.core.play import line_showing, only, play, refused, reloaded, see, yard
from tests.core.story.scripts import chain, dialogue, lines, on_demand, signals

A, B = '{ flag = "t_a" }', '{ flag = "t_b" }'
PULSE = "set_flag t_a; set_flag t_a false"


def test_all_conditions_must_hold_at_once():
    game = yard(chain("t_test", f"{A}, {B}"))
    assert not signals(play(game, f"{PULSE}; set_flag t_b"))
    assert signals(play(game, "set_flag t_a")) == ["fired"]


def test_conditions_are_read_again_after_a_flag_changes_or_a_chain_completes():
    game = yard(
        chain("t_1", '{ chain_done = "t_2" }', '{ signal = "third" }')
        + chain("t_2", B, '{ signal = "second" }')
        + chain("t_3", A, '{ signal = "first" }, { set_flag = "t_b" }')
    )
    assert signals(play(game, "set_flag t_a")) == ["first", "second", "third"]


def test_a_chain_fires_once_until_it_is_reset():
    game = yard(chain("t_test", A))
    assert len(signals(play(game, PULSE, times=3))) == 1
    game = reloaded(game)
    assert not signals(play(game, "set_flag t_a"))
    assert signals(play(game, "reset_chain t_test")) == ["fired"]


def test_a_repeatable_chain_fires_once_each_time_its_conditions_become_true():
    game = yard(chain("t_test", '{ carrying = "wood" }', repeat="always"))
    assert len(signals(play(game, "give wood; give wood; drop wood; advance_time days=1"))) == 1
    game = reloaded(game)
    assert not signals(play(game, "give wood; drop wood 2"))
    assert len(signals(play(game, "pick_up"))) == 1


def test_a_time_window_fires_every_day_however_long_the_wait():
    game = yard(chain("t_test", '{ time = "23:00", until = "01:00" }', repeat="always"))
    fired = only("signal_raised", play(game, "advance_time days=3"))
    assert [event.tick // 3600 for event in fired] == [16, 40, 64]


def test_a_daily_chain_fires_at_most_once_a_day():
    game = yard(chain("t_test", A, repeat="daily"))
    assert len(signals(play(game, f"{PULSE}; {PULSE}; advance_time days=1", times=3))) == 3


def test_a_repeatable_chain_never_re_enters_itself():
    steps = '{ signal = "in" }, { wait_ticks = 10 }, { signal = "out" }'
    game = yard(chain("t_test", A, steps, repeat="always"))
    assert signals(play(game, PULSE, times=2)) == ["in"]
    assert refused(game, "force_chain t_test") == "bad_target"
    assert signals(play(reloaded(game), "advance_time 99")) == ["out", "in", "out"]


def test_a_save_in_mid_chain_resumes_at_the_next_step():
    steps = '{ give_gold = 1 }, { wait_ticks = 10 }, { give_gold = 10 }, { play = "t_hello" }'
    game = yard(chain("t_test", A, steps + ", { give_gold = 100 }"))
    for line, money in [
        ("set_flag t_a", 101), ("advance_time 9", 101), ("advance_time 1", 111), ("next", 211),
    ]:  # fmt: skip
        play(game, line)
        game = reloaded(game)
        assert see(game, "money") == money


def test_a_delay_falls_between_steps():
    game = yard(chain("t_test", A, ", ".join(['{ signal = "step" }'] * 3), delay_ticks=30))
    events = play(game, "set_flag t_a; advance_time 999")
    assert [event.tick for event in only("signal_raised", events)] == [0, 30, 60]
    assert [event.tick for event in only("chain_finished", events)] == [60]


def test_dialogues_that_start_together_queue_and_control_returns():
    game = yard(
        chain("t_1", A, '{ play = "t_two_lines" }')
        + chain("t_2", A, '{ play = "t_hello" }')
        + chain("t_3", A, '{ sail = "t_isle" }')
    )
    play(game, "set_flag t_a")
    for line in ("t-one", "t-two", "t-hello"):
        game = reloaded(game)
        assert (line_showing(game), see(game, "tick")) == (line, 0)
        play(game, "next")
    assert see(game, "in_dialogue", "level") == (False, "t_isle")


def test_chains_that_trigger_each_other_for_ever_are_stopped_naming_the_cycle():
    game = yard(
        chain(
            "t_ping", A, '{ set_flag = "t_a", to = false }, { set_flag = "t_b" }', repeat="always"
        )
        + chain(
            "t_pong", B, '{ set_flag = "t_b", to = false }, { set_flag = "t_a" }', repeat="always"
        )
    )
    with pytest.raises(BadInput, match="t_ping → t_pong → t_ping"):
        play(game, "set_flag t_a")


@pytest.mark.parametrize("step", ["goto", "play"])
def test_a_dialogue_that_never_comes_to_a_line_is_stopped(step):
    game = yard(
        on_demand("t_test", '{ play = "t_echo" }') + dialogue("t_echo", f'{{ {step} = "t_echo" }}')
    )
    with pytest.raises(BadInput, match="t_echo → t_echo"):
        play(game, "force_chain t_test")


@pytest.mark.parametrize("event", ["woke_up", "new_day"])
def test_a_chain_that_never_lets_the_player_wake_is_stopped(event):
    game = yard(
        chain("t_doze", f'{{ event = "{event}" }}', '{ sleep_until = "07:00" }', repeat="always")
    )
    with pytest.raises(BadInput, match="t_doze → t_doze"):
        play(game, "teleport t_yard 2 2; sleep")


@pytest.mark.parametrize("night", ["sleep", "advance_time days=1"])
def test_a_chain_that_goes_round_once_a_minute_is_no_endless_loop(night):
    steps = '{ set_flag = "t_a", to = false }, { wait_ticks = 60 }, { set_flag = "t_a" }'
    game = yard(chain("t_test", A, steps, repeat="always"))
    events = play(game, f"teleport t_yard 2 2; set_flag t_a; {night}")
    assert len(only("chain_finished", events)) == 24 * 60


def test_idle_chains_are_not_looked_at(monkeypatch):
    game = yard("".join(chain(f"t_{n}", f'{A}, {{ carrying = "wood" }}') for n in range(50)))
    looks, look = [], type(game.story.watch).judge
    monkeypatch.setattr(type(game.story.watch), "judge", lambda *a: looks.append(a) or look(*a))
    play(game, "give wood; set_flag t_b; hoe 5 4; advance_time days=1")
    assert not looks
    assert len(signals(play(game, "set_flag t_a"))) == len(looks) == 50


def test_beating_a_boss_plays_a_scene_and_then_opens_the_way():
    steps = """
        { wait_ticks = 90 }, { play = "t_two_lines" }, { door = "t_hut", open = true },
        { reveal = "t_marsh" }, { set_flag = "t_a" },
        { set_dialogue = "t_elder", to = "t_hello" }, { music = "t_fanfare" },
    """
    game = yard(chain("t_boss", '{ defeated = "t_bramble" }', steps, delay_ticks=30))
    play(game, "chop 6 2; advance_time 999")
    assert see(game, "tick", "flags", "in_dialogue") == (120, [], True)
    events = play(game, "skip; advance_time 150")
    kinds = [
        "door_changed",
        "region_revealed",
        "flag_changed",
        "dialogue_assigned",
        "music_changed",
    ]
    assert [only(kind, events)[0].tick for kind in kinds] == [150, 180, 210, 240, 270]
    assert lines(play(game, "talk t_elder; next; walk_to 2 2 t_hut")) == ["t-hello"]


def test_a_place_introduces_itself_on_the_first_visit_only():
    game = yard(chain("t_first", '{ entered_level = "t_lane" }', '{ play = "t_hello" }'))
    assert lines(play(game, "walk_to 5 1 t_lane")) == ["t-hello"]
    assert see(game, "tile") == [1, 1]
    assert not lines(play(game, "next; walk_to 5 3 t_yard; walk_to 5 1 t_lane"))


def test_completing_a_collection_reveals_a_secret():
    secret = '{ spawn_furniture = "chest", at = { level = "t_isle", x = 0, y = 0 } }'
    game = yard(
        chain("t_set", '{ collected = "apple" }, { collected = "wood" }', '{ set_flag = "t_a" }')
        + chain("t_secret", A, secret + ', { signal = "secret" }')
    )
    assert not signals(play(game, "give apple; drop apple"))
    assert signals(play(game, "give wood; teleport t_isle 1 1; open_chest 0 0")) == ["secret"]


def test_a_talk_with_the_shopkeeper_unlocks_new_stock():
    steps = '{ set_flag = "t_a" }, { add_stock = "sword", shop = "t_stall" }'
    game = yard(chain("t_wares", '{ dialogue_done = "t_hello" }', steps))
    play(game, "teleport t_lane 7 1")
    assert refused(game, "buy sword") == "bad_target"
    play(game, "talk t_owl; next; buy sword")
    assert see(game, "money", "flags") == (20, ["t_a"])


def test_a_counter_wakes_only_the_chains_whose_bound_it_crosses(monkeypatch):
    waits = (f'{{ counter = "t_count", at_least = {n} }}' for n in range(1, 21))
    game = yard(
        'counters.t_count = ""\n'
        + on_demand("t_add", '{ set_counter = "t_count", add = 3 }')
        + "".join(chain(f"t_{n}", when) for n, when in enumerate(waits))
    )
    looks, look = [], type(game.story.watch).judge
    monkeypatch.setattr(type(game.story.watch), "judge", lambda *a: looks.append(a) or look(*a))
    assert len(signals(play(game, "force_chain t_add"))) == len(looks) == 3
