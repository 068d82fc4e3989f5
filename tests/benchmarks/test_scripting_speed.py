"""In CPU time, of play that picks at random among the actions that the mask allows."""

import time
from random import Random
from statistics import mean

import crafter
import pytest

from farmtale_sim.gym import FarmtaleEnv
from tests.benchmarks.late_farm import late_farm
from tests.scripting.wandering import by_trial, new_game

STEPS, ROUNDS = 3000, 3
CASES = [(pack, view) for pack in ("classic", "island") for view in ("grid", "text")]


def crafter_step():
    env, pick, spent = crafter.Env(seed=1), Random(1), 0.0
    env._obs = env._sem_view = lambda: None
    env.reset()
    for _ in range(STEPS // 3):
        action, start = pick.randrange(len(env.action_names)), time.process_time()
        done = env.step(action)[2]
        spent += time.process_time() - start
        if done:
            env.reset()  # making a new world is not counted against it
    return spent / (STEPS // 3)


def our_step(env, seed):
    pick, spent, (_, info) = Random(seed), 0.0, env.reset(seed=seed)
    for _ in range(STEPS):
        action, start = pick.choice(info["action_mask"].nonzero()[0].tolist()), time.process_time()
        *_, is_over, info = env.step(action)
        spent += time.process_time() - start
        if is_over:
            _, info = env.reset()
    return spent / STEPS


@pytest.fixture(scope="module")
def timings():
    """Each round of ours is a new episode, so both sides have the mean and not the best."""
    envs = {(pack, view): FarmtaleEnv(pack, "farm", view) for pack, view in CASES}
    our_step(envs[CASES[0]], ROUNDS)  # it imports the route finder
    ours, theirs = dict.fromkeys(CASES, 0.0), []
    for seed in range(ROUNDS):
        theirs.append(crafter_step())
        for case, env in envs.items():
            ours[case] += our_step(env, seed) / ROUNDS
    return ours, theirs


@pytest.mark.parametrize(("pack", "observation"), CASES)
def test_gym_steps_against_crafter(pack, observation, timings, target):
    ours, theirs = timings[0][pack, observation], mean(timings[1])
    detail = (
        f"{ours * 1e6:.0f} µs against {theirs * 1e6:.0f} µs, at best {min(timings[1]) * 1e6:.0f}"
    )
    name = f"gym steps on {pack}, as {observation}, against crafter"
    target(name, theirs / ours, at_least=1, detail=detail)


def seconds(work, games):
    start = time.process_time()
    for game in games:
        work(game)
    return (time.process_time() - start) / len(games)


@pytest.mark.parametrize("start", ["classic", "island", "a late island farm"])
def test_observing_and_listing_against_summary_and_check(start, target):
    """In every tenth state of play that picks from the list."""
    game = late_farm() if "late" in start else new_game(start, "farm", debug=False)
    pick, games = Random(1), []
    for step in range(1000):
        game.apply(pick.choice(game.allowed()))
        games += [game.fork()] * (step % 10 == 0)
    ours = min(seconds(lambda it: (it.observe(), it.allowed()), games) for _ in range(ROUNDS))
    theirs = seconds(lambda it: (it.summary(), list(by_trial(it))), games)
    detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.1f} ms"
    name = f"observe and allowed on {start}, against summary and check"
    target(name, theirs / ours, at_least=10, detail=detail)
