"""A farm of 400 plots, 200 machines and 40 animals, against the same island left empty."""

import time

from farmtale_core import commands as c
from farmtale_core.farming import plots_in
from tests.benchmarks.late_farm import do, empty_farm, late_farm

ROUNDS = 60
CHORES = [
    *(c.Sow(11, 30, "carrot_seed"), c.Water(11, 30), c.Hoe(11, 30)),
    *(c.PickUp(), c.Move(0, 1, 15), c.Move(0, -1, 15), c.WalkTo(9, 32), c.WalkTo(11, 31)),
    *(c.Fill(10, 31, "wood"), c.Craft("fence"), c.Store(12, 31, "fence")),
    *(c.AdvanceTime(minutes=1), c.Empty(10, 31)),
]


def with_workshop(game):
    do(
        game,
        c.SetTime(8),
        c.Give("carrot_seed"),
        c.Give("wood", 6 * ROUNDS),
        c.Teleport("farm", 11, 31),
        c.Hoe(11, 30),
    )
    do(
        game,
        c.Give("furnace"),
        c.Build(10, 31, "furnace"),
        c.Give("chest"),
        c.Build(12, 31, "chest"),
    )
    return game


def cpu(game, commands):
    start = time.process_time()
    events = [event for command in commands for event in game.apply(command)]
    return time.process_time() - start, events


def best(game, commands, rounds=7):
    return min((cpu(game.fork(), commands) for _ in range(rounds)), key=lambda it: it[0])


def test_a_command_on_a_late_farm_against_an_empty_one(target):
    late, empty = (best(with_workshop(it), CHORES * ROUNDS) for it in (late_farm(), empty_farm()))
    assert not [it for _, events in (late, empty) for it in events if it.kind == "refused"]
    count = len(CHORES) * ROUNDS
    detail = f"{late[0] / count * 1e6:.1f} µs against {empty[0] / count * 1e6:.1f} µs"
    target(
        "a command on a late farm against an empty one",
        late[0] / empty[0],
        at_most=1.5,
        detail=detail,
    )


def idle_year(game):
    """Its cost for each thing that happens: an event, or a plot that rain or a sprinkler soaks."""
    plots, nights = len(plots_in(game.world.location("farm").land)), 112
    plan, trial, days = [], game.fork(), 0
    while days < nights:  # the story's mornings must be answered, or the clock would stand
        scene = trial.state.scene
        answer = scene and (c.Choose(len(scene.options) - 1) if scene.options else c.Skip())
        plan.append(answer or c.AdvanceTime(hours=16))  # and 8 hours dozing
        days += sum(it.kind == "new_day" for it in trial.apply(plan[-1]))
    spent, events = best(game, plan, rounds=3)
    assert sum(it.kind == "new_day" for it in events) == nights
    wet = {it.tick for it in events if it.kind in ("rain_watered", "sprinkled")}
    return spent / (len(events) + plots * len(wet)), spent


def test_an_idle_year_costs_what_happens_in_it(target):
    (late, whole), (empty, _) = idle_year(late_farm()), idle_year(empty_farm())
    detail = (
        f"{late * 1e6:.1f} µs against {empty * 1e6:.1f} µs; the year takes {whole * 1e3:.0f} ms"
    )
    target(
        "a happening in an idle year, late against empty", late / empty, at_most=1.5, detail=detail
    )


def test_idle_machines_cost_nothing(target):
    quiet = late_farm(plots=0, animals=0)
    do(quiet, c.AdvanceTime(days=4))
    (_, many), (_, none) = idle_year(quiet), idle_year(empty_farm())
    target("an idle year with 200 finished machines against none", many / none, at_most=1.5)
