"""Fatigue, food, running, exhaustion and sleep."""

import pytest

from tests.core.play import carried, only, play, refused, reloaded, sandbox, see, yard


def energy(game):
    return see(game, "energy", "energy_ceiling")


def tiles_gone(game, line):
    start = game.state.player.x
    play(game, line)
    return abs(game.state.player.x - start) / 3840


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("hoe 11 11", 38),
        ("water 11 10", 38),
        ("chop 10 9", 38),
        ("sow 11 10 carrot_seed", 38.5),
        ("build 11 11 fence", 38.5),
        ("swing", 39),
    ],
)
def test_work_lowers_energy_and_its_ceiling_for_good(game, line, left):
    play(game, f"give carrot_seed; give fence; give sword; hoe 11 10; {line}; advance_time hours=3")
    assert energy(game) == (left, left)


def test_any_energy_above_0_is_enough():
    game = sandbox("energy.max = 1.01")
    play(game, "hoe 11 10")
    assert see(game, "energy", "in_dialogue") == (0.01, False)
    play(game, "hoe 11 11")
    assert energy(game) == (0, 0)


def test_exhaustion_opens_a_dialogue_of_two_lines_each_time():
    game = sandbox("energy.max = 1\nitems.apple.restore = 1")
    for x in (10, 11):
        assert len(only("line_shown", play(game, f"hoe {x} 11; next; next"))) == 2
        assert not see(game, "in_dialogue")
        play(game, "give apple; eat apple")


def test_at_0_sowing_and_building_cost_nothing_and_open_no_dialogue():
    game = sandbox("energy.max = 2")
    play(game, "give carrot_seed; give fence; hoe 11 10; move 0 -1 30 run; skip")
    play(game, "sow 11 10 carrot_seed; build 11 11 fence")
    assert see(game, "energy", "energy_ceiling", "in_dialogue") == (0, 1, False)


def test_loading_a_game_at_0_energy_opens_no_dialogue():
    game = sandbox("energy.max = 1")
    play(game, "hoe 11 10; skip")
    game = reloaded(game)
    play(game, "advance_time minutes=5")
    assert see(game, "energy", "in_dialogue") == (0, False)


@pytest.mark.parametrize(
    ("food", "value"),
    {
        "apple": 5, "carrot": 5, "tomato": 6, "eggplant": 6,
        "cabbage": 8, "wheat": 4, "pumpkin": 10, "cucumber": 7,
    }.items(),
)  # fmt: skip
def test_food_gives_back_its_value(game, food, value):
    play(game, f"give {food} count=2; hoe 11 10")
    play(game, "water 11 10", times=19)
    play(game, f"eat {food}")
    assert energy(game) == (20 + value, 20 + value)
    assert carried(game, food) == 1


def test_eating_lowers_fatigue_first_and_then_raises_energy_up_to_the_new_ceiling(game):
    play(game, "give apple count=2; hoe 11 11; hoe 10 11; move 0 -1 180 run; eat apple")
    assert energy(game) == (37, 40)
    play(game, "eat apple")
    assert energy(game) == (40, 40)


def test_food_is_refused_only_if_energy_would_not_rise(game):
    assert refused(game, "eat apple") == "no_item"
    assert refused(game, "eat axe") == "bad_target"
    play(game, "give apple")
    assert refused(game, "eat apple") == "not_hungry"
    play(game, "move 1 0 1 run")
    assert refused(game, "eat apple") is None


def test_running_costs_a_point_in_30_ticks_even_against_a_wall_and_no_fatigue(game):
    play(game, "move 0 -1 90 run")
    assert see(game, "tile", "energy", "energy_ceiling") == ([10, 10], 37, 40)


@pytest.mark.parametrize(("ticks", "level"), [(60, 37), (61, 37.02), (239, 39.98), (999, 40)])
@pytest.mark.parametrize("rest", ["advance_time {}", "move 1 0 {}", "move 0 0 {} run"])
def test_breath_returns_after_60_ticks_without_running(game, rest, ticks, level):
    play(game, f"move 0 -1 90 run; {rest.format(ticks)}")
    assert see(game, "energy") == level


def test_running_to_0_starts_120_ticks_of_panting_in_which_a_run_is_a_walk():
    game = sandbox("energy.max = 2")
    assert tiles_gone(game, "move 1 0 500 run") == 8
    assert see(game, "tick", "energy", "in_dialogue") == (60, 0, True)
    assert tiles_gone(game, "skip; move 1 0 120 run") == 8
    assert see(game, "energy") == 1
    assert tiles_gone(game, "move 1 0 15 run") == 2


def test_worked_to_0_a_run_is_a_walk():
    game = sandbox("energy.max = 1")
    assert tiles_gone(game, "hoe 11 10; skip; move 1 0 300 run") == 20


def test_without_the_ability_a_run_is_a_walk():
    game = sandbox("scenarios.sandbox.abilities = []")
    assert tiles_gone(game, "move 1 0 30 run") == 2
    assert see(game, "energy") == 40


def test_running_opens_the_dialogue_at_most_once_a_calendar_day():
    game = sandbox("energy.max = 1")
    play(game, "set_time 23 50; move 0 -1 30 run; skip; advance_time 539")
    game = reloaded(game)
    assert only("exhausted", play(game, "move 0 -1 30 run"))
    assert see(game, "time", "in_dialogue") == ("23:59:59", False)
    play(game, "advance_time 120; move 0 -1 30 run")
    assert see(game, "in_dialogue")


@pytest.mark.parametrize(("x", "y", "near"), [(8, 12, 1), (9, 10, 1), (11, 11, 0), (9, 13, 0)])
def test_sleep_needs_a_bed_within_1_tile(game, x, y, near):
    play(game, f"teleport sandbox {x} {y}")
    assert refused(game, "sleep") == (None if near else "out_of_reach")


@pytest.mark.parametrize(("item", "reason"), [("bed_2", None), ("fence", "out_of_reach")])
def test_a_bed_that_the_player_built_will_do(game, item, reason):
    play(game, f"teleport sandbox 20 20; give {item}; build 21 21 {item}")
    assert refused(game, "sleep") == reason


@pytest.mark.parametrize(("awake", "wakes"), [(0, 1), (1, 1), (86399, 1), (86400, 2)])
def test_sleep_lasts_until_the_next_seven_o_clock(game, awake, wakes):
    play(game, f"advance_time {awake}; sleep")
    assert see(game, "tick", "time") == (wakes * 86400, "07:00:00")


def test_sleep_restores_everything_while_the_world_runs(game):
    play(game, "give carrot_seed; hoe 11 10; sow 11 10 carrot_seed; water 11 10; move 0 -1 60 run")
    game.state.player.wounds = 30
    events = play(game, "sleep")
    assert see(game, "energy", "energy_ceiling", "health") == (40, 40, 100)
    assert [len(only(kind, events)) for kind in ("crop_grew", "night_fell", "day_broke")] == [
        3,
        1,
        1,
    ]


def test_no_dialogue_opens_before_waking():
    game = yard('chains.t_call = { when = [{ time = "22:00" }], steps = [{ play = "t_hello" }] }')
    play(game, "teleport t_yard 2 2; sleep")
    assert see(game, "day", "time", "in_dialogue") == (2, "07:00:00", True)
