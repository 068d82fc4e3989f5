import copy
import json
import os
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from random import Random

import attrs
import crafter
import pytest

from farmtale_core import commands as c
from farmtale_core import load_pack
from farmtale_core.farming.state import plots_in
from farmtale_core.storage.packs import bundled_packs
from farmtale_sim.replay.results import Replayer
from tests.benchmarks.farm import Farm, play
from tests.core.oracle import Plot, step_minute

COUNT = 10_000


def test_commands_against_crafter(farm, race, target):
    steps = 1000
    orders = [(type(it), attrs.astuple(it, recurse=False)) for it in farm.commands(COUNT)]

    def make_and_play(game):
        apply = game.apply
        for kind, values in orders:
            apply(kind(*values))

    def crafter_steps():
        env, rng, spent = crafter.Env(seed=1), Random(1), 0.0
        env._obs = env._sem_view = lambda: None
        env.reset()
        for action in [rng.randrange(len(env.action_names)) for _ in range(steps)]:
            start = time.perf_counter()
            done = env.step(action)[2]
            spent += time.perf_counter() - start
            if done:
                env.reset()  # making a new world is not counted against it
        return spent

    ours, theirs = race(
        make_and_play, crafter_steps, prepare=lambda: (farm.game.fork(),), yardstick_rounds=3
    )
    ours, theirs = ours / COUNT * 1e6, theirs / steps * 1e6
    detail = f"{ours:.2f} µs a command, {theirs:.0f} µs a step"
    target("commands against crafter", theirs / ours, at_least=50, detail=detail)


def test_synthetic_replay_against_json(farm, race, target, tmp_path):
    log = farm.record(tmp_path / "day.jsonl", 2 * COUNT)
    lines = log.read_text().splitlines()

    def replay():
        assert Replayer().check(log).ok

    def parse():
        for line in lines:
            json.loads(line)

    ours, theirs = race(replay, parse, rounds=7)
    detail = f"{ours / len(lines) * 1e6:.1f} µs a line, the pack's loading included"
    target("synthetic replay against json.loads", ours / theirs, at_most=15, detail=detail)


def test_idle_year_against_stepping(farm, race, target):
    game = farm.game.fork()
    game.apply(c.AdvanceTime(hours=2))
    for x, y in plots_in(game.world.here.land):  # every crop has all its growing before it
        for command in (c.Teleport("bench", x, y), c.Hoe(x, y), c.Sow(x, y, "carrot_seed")):
            game.apply(command)
    for x, y in plots_in(game.world.here.land):
        game.apply(c.Teleport("bench", x, y))
        game.apply(c.Water(x, y))

    def step_every_plot():
        plots = [Plot((10, 20, 30), moisture=100) for _ in range(400)]
        for _ in range(366 * 24 * 60):
            step_minute(plots)

    year = [c.AdvanceTime(days=366)]
    ours, theirs = race(
        play, step_every_plot, prepare=lambda: (game.fork(), year), yardstick_rounds=1
    )
    detail = f"{ours * 1e3:.1f} ms against {theirs:.1f} s"
    target("idle year against stepping", theirs / ours, at_least=1000, detail=detail)


def test_fork_against_deepcopy(farm, race, target):
    game = farm.game.fork()
    play(game, farm.commands(1000))
    ours, theirs = race(game.fork, lambda: copy.deepcopy(game.state), rounds=50)
    target("fork against deepcopy", theirs / ours, at_least=10, detail=f"{ours * 1e6:.0f} µs")


@pytest.mark.parametrize("pack", bundled_packs())
def test_start_up_against_imports(pack, race, target, tmp_path):
    log = tmp_path / "one.jsonl"
    scenario = "sandbox" if "sandbox" in load_pack(pack).scenarios else "farm"
    lines = {"farmtale": 1, "scenario": scenario}, {"cmd": "advance_time", "ticks": 1}
    log.write_text("".join(json.dumps(it) + "\n" for it in lines))
    program = Path(sys.executable).with_name("farmtale-sim")

    # Both run from cached bytecode, as installed programs do.
    env = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}

    def call(*words):
        return lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL, env=env)

    imports = call(sys.executable, "-c", "import attrs, cattrs, click, tomllib")
    ours, theirs = race(call(program, "run", log, "--pack", pack), imports)
    most = 5 if pack == "classic" else 7
    target(
        f"start-up with {pack} against imports",
        ours / theirs,
        at_most=most,
        detail=f"{ours * 1e3:.0f} ms",
    )


def test_ten_times_the_commands(farm, race, target, tmp_path):
    short, long = (farm.record(tmp_path / f"{n}.jsonl", n) for n in (COUNT, 10 * COUNT))
    replayer = Replayer()

    def peak_memory(log):
        tracemalloc.start()
        assert Replayer().check(log).ok
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    ours, theirs = race(lambda: replayer.check(long), lambda: replayer.check(short), rounds=5)
    target("ten times the commands, time", ours / theirs, at_most=13)
    target("ten times the commands, memory", peak_memory(long) / peak_memory(short), at_most=1.5)


def test_ten_times_the_plots(farm, race, target, tmp_path):
    large = Farm(tmp_path, side=64)
    few, many = farm.commands(COUNT), large.commands(COUNT)
    ours, theirs = race(play, timed(farm, few), prepare=lambda: (large.game.fork(), many))
    target("ten times the plots, time a command", ours / theirs, at_most=1.5)


def test_a_thousand_waiting_chains(farm, race, target, tmp_path):
    waits = [
        '{{ flag = "f{n}" }}',
        "{{ gold = {{ at_least = {n}001 }} }}",
        "{{ energy = {{ at_most = {n} }} }}",
        '{{ carrying = "wood", count = {n}1 }}',
        '{{ time = "12:00" }}, {{ flag = "f{n}" }}',
        '{{ event = "crop_harvested" }}, {{ flag = "f{n}" }}',
        "{{ date = {{ year = {n}9 }} }}",
        '{{ event = "signal_raised", where = {{ signal = "s{n}" }} }}',
    ]
    chains = "[flags]\n" + "".join(f'f{n} = ""\n' for n in range(1, 1001))
    for n in range(1, 1001):
        when = waits[n % len(waits)].format(n=n)
        chains += f"[chains.c{n}]\nwhen = [{when}]\nsteps = [{{ give_gold = 1 }}]\n"
    busy, commands = Farm(tmp_path, side=20, extra=chains), farm.commands(COUNT)
    ours, theirs = race(
        play, timed(farm, commands), rounds=40, prepare=lambda: (busy.game.fork(), commands)
    )
    target("1,000 waiting chains, time a command", ours / theirs, at_most=1.1)


def timed(farm, commands):
    def run():
        game, start = farm.game.fork(), time.perf_counter()
        play(game, commands)
        return time.perf_counter() - start

    return run
