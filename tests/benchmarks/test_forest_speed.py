import time
from random import Random

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.forest.state import ForestState
from farmtale_sim.forest.expedition import explorer
from tests.benchmarks.farm import play

FARM_COMMANDS = 10_000


@pytest.mark.parametrize("mode", ["polling", "sync", "async"])
def test_a_stage_against_a_farm_command(farm, race, target, mode):
    """Whole expeditions, with the map's making and the waits before each action counted in."""
    start, logs, stages = Game.new(load_pack(), "forest", debug=True), [], 0
    for seed in range(10):
        game, log = start.fork(), [c.Embark(mode, "normal", seed, seed)]
        game.apply(log[0])
        for command in explorer(game, "careful", Random(seed)):
            game.apply(command)
            log.append(command)
        logs.append(log)
        stages += game.state.parts[ForestState].homecoming.stages
    commands = farm.commands(FARM_COMMANDS)

    def farm_work():
        """In CPU time, so that a busy machine cannot flatter the ratio."""
        game, begun = farm.game.fork(), time.process_time()
        play(game, commands)
        return time.process_time() - begun

    def expeditions():
        for log in logs:
            play(start.fork(), log)

    ours, theirs = race(expeditions, farm_work, rounds=7)
    ours, theirs = ours / stages * 1e6, theirs / FARM_COMMANDS * 1e6
    detail = f"{ours:.0f} µs a stage, {theirs:.2f} µs a command"
    target(f"{mode} stage against a farm command", ours / theirs, at_most=100, detail=detail)
