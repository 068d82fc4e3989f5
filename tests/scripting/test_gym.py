"""The Gymnasium environment."""

from collections import deque
from functools import cache

import gymnasium
import numpy as np
import pytest
from click.testing import CliRunner
from gymnasium.utils.env_checker import check_env, data_equivalence

from farmtale_core import BadInput
from farmtale_sim.cli.program import program
from farmtale_sim.gym import FarmtaleEnv

made = cache(lambda *args, **options: gymnasium.make("Farmtale-v0", *args, **options).unwrapped)
WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def wander(env, seed, steps):
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    for _ in range(steps):
        result = env.step(env.action_space.sample(info["action_mask"]))
        info = result[-1]
        yield result


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("pack", "observation"), [("classic", "text"), ("island", "grid")])
def test_it_passes_gymnasiums_own_check(pack, observation):
    check_env(made(pack=pack, observation=observation))


@pytest.mark.parametrize(
    "options",
    [
        {"pack": "island", "observation": "grid"},
        {"scenario": "new_game", "observation": "text", "language": "zh-CN"},
    ],
    ids=str,
)
def test_masked_play_repeats_by_seed_and_is_saved_as_a_log_that_passes(options, tmp_path):
    env = made(**options)
    other, first, again = (list(wander(env, seed, 150)) for seed in (4, 3, 3))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)
    assert all(seen in env.observation_space and not info["masked"] for seen, *_, info in first)
    env.save(log := tmp_path / "episode.jsonl")
    assert CliRunner().invoke(program, ["replay", str(log)]).exit_code == 0
    with pytest.raises(BadInput, match="exists"):
        env.save(log)


@pytest.mark.parametrize(("observation", "key"), [("grid", "status"), ("text", None)])
def test_an_expedition_can_be_played_to_its_end(observation, key):
    env = made(scenario="forest", observation=observation)
    seen, _ = env.reset(seed=1)
    for _ in range(20):
        if env.seen.activity:
            break
        wanted = next(it for it in ("choose 0", "skip", "talk clerk") if allows(env, it))
        seen, *_ = env.step(env.action_names.index(wanted))
    assert seen[key][env.view.gauges.index("forest_exit")] if key else "expedition: stage=1" in seen
    assert seen in env.observation_space
    env.step(env.action_names.index("leave"))
    assert not env.seen.activity


def allows(env, name):
    return env.action_masks()[env.action_names.index(name)]


def test_an_action_s_name_leaves_out_what_is_not_given():
    names = made().unwrapped.action_names
    assert "bandage" in names
    assert not [it for it in names if "None" in it]


def test_a_masked_action_does_nothing_and_one_out_of_range_is_bad_input():
    env = made(pack="island", observation="grid")
    before, info = env.reset(seed=1)
    assert np.array_equal(env.action_masks(), info["action_mask"])
    after, reward, _, _, info = env.step(env.action_names.index("sleep"))
    assert info["masked"]
    assert reward == 0
    assert data_equivalence(before, after, exact=True)
    for action in (-1, env.action_space.n):
        with pytest.raises(BadInput, match="action"):
            env.step(action)


@pytest.mark.parametrize(
    "option", ["pack", "scenario", "observation", "radius", "days", "language"]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(BadInput, match=option):
        FarmtaleEnv(**{option: "nonsense"})


def test_an_episode_is_cut_off_after_its_days():
    env = FarmtaleEnv(scenario="sandbox", days=1)
    env.reset()
    hour = env.action_names.index("advance_time 3600")
    assert [env.step(hour)[3] for _ in range(24)] == [False] * 23 + [True]


class Player:
    """It knows only the arrays, the mask and their labels."""

    def __init__(self, env):
        self.env, self.earned = env, 0
        self.seen, self.info = env.reset(seed=1)

    def can(self, name):
        return self.info["action_mask"][self.env.action_names.index(name)]

    def do(self, *names):
        for name in names:
            assert self.can(name), name
            self.seen, reward, _, _, self.info = self.env.step(self.env.action_names.index(name))
            self.earned += reward
            if self.can("skip"):
                self.do("skip")

    def layer(self, name):
        return self.seen["grid"][:, :, self.env.view.layers.index(name)]

    def go_to(self, layer, name):
        """The last step is into the thing, so that the player faces it."""
        goals, solid = self.layer(layer) == self.env.view.names.index(name), self.layer("solid")
        middle = len(solid) // 2
        todo, been = deque([(middle, middle, ())]), set()
        while True:
            x, y, moves = todo.popleft()
            if goals[y, x]:
                return self.do(*moves)
            if (
                not solid[y, x]
                and (x, y) not in been
                and max(abs(x - middle), abs(y - middle)) < middle
            ):
                been.add((x, y))
                todo += [(x + dx, y + dy, (*moves, f"move {dx} {dy}")) for dx, dy in WAYS]


def test_a_script_earns_gold_on_classic_by_growing_a_carrot():
    me = Player(FarmtaleEnv(scenario="sandbox", radius=7))
    me.go_to("person", "trader")
    me.do("buy carrot_seed", "move -1 0", "hoe", "sow carrot_seed", "water")
    assert me.earned < 0
    while not me.layer("ripe").any():
        me.do("advance_time 600")
    me.do("hoe", "pick_up")
    me.go_to("person", "trader")
    me.do("sell carrot")
    assert me.earned > 0


def test_a_script_earns_gold_on_the_island_by_shipping_apples():
    me = Player(FarmtaleEnv("island", radius=30))
    me.go_to("pile", "apple")
    me.do("pick_up")
    me.go_to("thing", "shipping_crate")
    me.do("store apple", *["advance_time 3600"] * 19)
    assert me.earned > 0
