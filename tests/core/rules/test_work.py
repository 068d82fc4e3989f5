"""Busy time, reach, and the order in which reasons are given."""

import pytest

from tests.core.play import only, play, refused, sandbox, see, yard

KIT = "give apple; give fence; give carrot_seed count=2"
BUSY = {
    "hoe 11 11": 36,
    "chop 10 9": 36,
    "water 11 10": 48,
    "sow 11 10 carrot_seed": 18,
    "build 11 11 fence": 18,
    "eat apple": 30,
}


@pytest.mark.parametrize(("line", "ticks"), BUSY.items())
def test_work_waits_takes_effect_at_once_and_then_keeps_the_player_busy(game, line, ticks):
    play(game, f"{KIT}; hoe 11 10")
    assert {event.tick for event in play(game, line)} == {36}
    assert see(game, "tick", "busy") == (36, ticks)


@pytest.mark.parametrize("line", ["move 1 0 0", "walk_to 10 10", "sleep", "talk trader"])
def test_moving_sleeping_and_talking_let_the_rest_of_the_busy_time_pass(game, line):
    events = play(game, f"hoe 11 10; advance_time 10; {line}")
    assert [e.tick for e in only("fell_asleep", events)] == [36] * (line == "sleep")
    assert see(game, "tick", "busy") == (86400 if line == "sleep" else 36, 0)


@pytest.mark.parametrize(
    "script",
    ["buy wood", "sell axe", "drop axe; pick_up", "select 2", "lift 0; close", "give sword; swing"],
)
def test_other_commands_neither_wait_nor_make_busy(game, script):
    play(game, f"hoe 11 10; {script}")
    assert see(game, "tick", "busy") == (0, 36)


def test_advance_time_counts_from_now(game):
    play(game, "hoe 11 10; advance_time 35")
    assert see(game, "tick", "busy") == (35, 1)


def test_a_refused_action_still_pays_the_wait_and_nothing_else(game):
    play(game, "hoe 11 10")
    assert refused(game, "hoe 11 10") == "bad_target"
    assert see(game, "tick", "busy", "energy") == (36, 0, 39)


def test_a_command_is_judged_after_the_wait():
    game = yard()
    play(game, "teleport t_yard 5 4; set_time 5 59; advance_time 23; hoe 4 4")
    assert refused(game.fork(), "talk t_owl") is None
    play(game, "advance_time 1; hoe 6 4; advance_time 0")
    assert see(game, "time") == "05:59:59"
    assert refused(game, "talk t_owl") == "out_of_reach"


@pytest.mark.parametrize("ticks", [1, 35, 36])
def test_a_dialogue_that_opens_during_the_wait_ends_it_and_refuses_the_command(ticks):
    game = sandbox(f"""
        [chains.t_call]
        when = [{{ time = "07:00:{ticks:02}" }}]
        steps = [{{ play = "t_hello" }}]
    """)
    play(game, "hoe 11 10")
    assert refused(game, "hoe 11 11") == "in_dialogue"
    assert see(game, "tick", "busy", "energy") == (ticks, 36 - ticks, 39)


def test_debug_only_comes_before_in_dialogue_and_both_before_the_wait():
    game = sandbox("energy.max = 1", debug=False)
    play(game, "hoe 11 10")
    assert refused(game, "give wood") == "debug_only"
    assert refused(game, "eat wood") == "in_dialogue"
    assert see(game, "tick") == 0


@pytest.mark.parametrize(
    ("line", "tool"), [("hoe", "hoe"), ("water", "sprinkler"), ("chop", "axe")]
)
def test_no_tool_then_exhausted_then_out_of_reach_then_bad_target(line, tool):
    game = sandbox("energy.max = 1")
    play(game, f"hoe 11 10; skip; drop {tool}")
    assert refused(game, f"{line} -5 99") == "no_tool"
    play(game, "pick_up")
    assert refused(game, f"{line} -5 99") == "exhausted"
    play(game, "sleep")
    assert refused(game, f"{line} -5 99") == "out_of_reach"
    assert refused(game, f"{line} 9 11") == "bad_target"


@pytest.mark.parametrize("verb", ["sow", "build"])
def test_no_item_then_out_of_reach_then_the_wrong_kind_of_item(game, verb):
    play(game, "hoe 11 10")
    assert refused(game, f"{verb} 30 30 wood") == "no_item"
    play(game, "give wood")
    assert refused(game, f"{verb} 30 30 wood") == "out_of_reach"
    assert refused(game, f"{verb} 11 10 wood") == "bad_target"


@pytest.mark.parametrize(
    ("line", "reach"),
    [
        ("hoe {} {}", 2),
        ("build {} {} fence", 2),
        ("water {} {}", 1),
        ("sow {} {} carrot_seed", 1),
        ("chop {} {}", 1),
    ],
)
def test_reach_is_the_larger_of_the_two_distances(game, line, reach):
    play(game, f"{KIT}; teleport sandbox 20 20")
    for dx in range(-3, 4):
        for dy in range(-3, 4):
            too_far = refused(game.fork(), line.format(20 + dx, 20 + dy)) == "out_of_reach"
            assert too_far == (max(abs(dx), abs(dy)) > reach)


@pytest.mark.parametrize("gesture", ["quick_move 0", "lift 0"])
def test_a_tool_works_from_any_slot(game, gesture):
    play(game, gesture)
    assert refused(game, "hoe 11 10") is None


@pytest.mark.parametrize("line", ["next", "skip", "choose 0"])
def test_answering_with_no_dialogue_open_is_a_bad_target(game, line):
    assert refused(game, line) == "bad_target"
