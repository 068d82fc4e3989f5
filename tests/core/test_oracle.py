"""The core's arithmetic gives what the rules give a tick at a time."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from farmtale_core import commands as c
from farmtale_core.playback.timeline import refusal
from farmtale_core.rules import energy
from farmtale_core.rules.collision import glide
from tests.core import oracle
from tests.core.chance_play import law
from tests.core.oracle import TILE
from tests.core.play import play, plot, sandbox, see

DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
PACES = [(256, 181), (512, 362), (240, 120), (2880, 2036), (1200, 1200), (77, 54)]
SIDE = 7


@law(150)
@given(seed=st.integers(0, 2**32), pace=st.sampled_from(PACES))
def test_gliding_among_obstacles_matches_walking_a_tick_at_a_time(seed, pace):
    rng = Random(seed)
    crowding = rng.choice([0.1, 0.25, 0.4])
    tiles = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    free = {tile for tile in tiles if rng.random() > crowding} | {(3, 3)}
    solid = bytes((x, y) not in free for y in range(SIDE + 1) for x in range(SIDE + 1))
    x, y = (3 * TILE + rng.choice([1200, 1920, 2640, rng.randint(1200, 2640)]) for _ in "xy")
    for _ in range(25):
        (dx, dy), ticks = rng.choice(DIRECTIONS), rng.randint(0, rng.choice([4, 20, 70]))
        found, stuck = glide(solid, SIDE + 1, x, y, dx, dy, pace, ticks), 0
        for _ in range(ticks):
            end = oracle.step_tick(lambda *t: t not in free, x, y, dx, dy, pace[bool(dx and dy)])
            stuck, (x, y) = stuck + 1 if end == (x, y) else 0, end
        assert found == (x, y, stuck)


SILENT = """
energy.max = 4
chains.ran_to_exhaustion.steps = []
chains.worked_to_exhaustion.steps = []
"""
efforts = st.tuples(st.sampled_from(["run", "run", "walk", "work", "eat"]), st.integers(0, 260))


@law(80)
@given(st.lists(efforts, min_size=8, max_size=20))
def test_energy_and_running_match_the_rules_a_tick_at_a_time(script):
    game, body = sandbox(SILENT), oracle.Body(most=240, energy=240)
    play(game, "give t_bean count=64; give fence count=64; teleport sandbox 20 30")
    player, here = game.state.player, game.world.here
    x, y = player.x, player.y
    for effort, ticks in script:
        if effort in ("run", "walk"):
            dx = 1 if ticks % 2 else -1
            game.apply(c.Move(dx, 0, ticks, run=effort == "run"))
            for _ in range(ticks):
                speed = 512 if body.tick(effort == "run") else 256
                x, y = oracle.step_tick(lambda *t: not here.is_open(*t), x, y, dx, 0, speed)
        elif effort == "eat":
            assert bool(refusal(game.apply(c.Eat("t_bean")))) == (body.energy == body.most)
            body.eat(90)
        elif not refusal(game.apply(c.Build(x // TILE, 32, "fence"))):
            body.work(30)
        for _ in range(busy := see(game, "busy")):
            body.tick()
        game.apply(c.AdvanceTime(busy))
        assert energy.energy(game.world) == body.energy * 60
        assert energy.ceiling(game.world) == (body.most - body.fatigue) * 60
        assert (player.x, player.y) == (x, y)


chores = st.tuples(st.sampled_from(["water", "water", "turn", "wait"]), st.integers(48, 4000))


@law(80)
@given(st.lists(chores, min_size=6, max_size=16))
def test_soil_matches_the_rules_a_minute_at_a_time(script):
    game, model = sandbox("crops.carrot.stages = [1, 30, 49, 70]"), oracle.Plot()
    play(game, "give carrot_seed count=20; hoe 11 10; advance_time ticks=36")
    for chore, ticks in script:
        if chore == "water":
            play(game, "water 11 10")
            model.moisture = 100
        elif chore == "turn":
            play(game, "hoe 11 10" if model.stages else "sow 11 10 carrot_seed")
            model = oracle.Plot(() if model.stages else (1, 30, 49, 70), model.moisture)
        start, grew = game.state.tick, []
        for minute in range(start // 60 + 1, (start + ticks) // 60 + 1):
            stage = model.stage
            oracle.step_minute([model])
            grew += [(minute * 60, model.stage)] * (model.stage != stage)
        events = game.apply(c.AdvanceTime(ticks))
        assert [(e.tick, e.stage) for e in events if e.kind == "crop_grew"] == grew
        assert plot(game, "moisture", "growth") == (model.moisture, model.growth)
        assert plot(game, "stage") == model.stage
