"""The classic story can always be finished, and is the same however it is played."""

import json
from itertools import islice
from pathlib import Path

import pytest

from farmtale_core import Game, Timeline, load_pack
from farmtale_core import commands as c
from farmtale_core.pack.places import Spot
from farmtale_core.playback.timeline import Back
from farmtale_core.storage.logs import Expect, Log
from farmtale_core.story.hints import present_hint
from farmtale_sim.bots import errands
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.bots.story_bot import StoryBot, story_is_finished

REPLAYS = Path(__file__).parents[2] / "replays"


def commands_of(name):
    """Without those that the log took back."""
    kept = []
    for _, line in Log.open(REPLAYS / f"{name}.jsonl").lines():
        if isinstance(line, Back):
            del kept[-line.back :]
        elif not isinstance(line, Expect):
            kept.append(line)
    return kept


@pytest.fixture(scope="module")
def at_stage(classic):
    """The game as each stage begins. Stage 1 is over when its opening scene is."""
    game, found = Game.new(classic), {}
    for command in commands_of("story"):
        found.setdefault(game.state.story.stage, game.fork())
        game.apply(command)
    return found


@pytest.mark.parametrize("name", ["prologue", "story"])
def test_the_story_is_the_same_when_saved_and_restored_after_every_command(classic, name):
    assert not Log.open(REPLAYS / f"{name}.jsonl").header.debug
    straight, restored = Game.new(classic), Game.new(classic)
    for command in commands_of(name):
        restored = Game.restore(
            classic, json.loads(json.dumps(restored.snapshot(), sort_keys=True))
        )
        assert restored.apply(command) == straight.apply(command)
    assert restored.digest() == straight.digest()
    assert straight.state.story.stage == 8


def test_the_recorded_story_finishes_both_tasks_and_buys_in_every_shop(classic):
    game = Game.new(classic)
    events = [event for command in commands_of("story") for event in game.apply(command)]
    shops = {event.shop for event in events if event.kind == "bought"}
    assert shops == {"village_store", "furniture", "grocery", "smithy"}
    assert story_is_finished(game)


def test_rain_the_held_calendar_the_door_and_running_keep_to_their_stages(at_stage):
    def seen(game):
        state = game.state
        facts = state.weather == "rain", state.held_second is not None
        return (*facts, game.world.is_open("front_door"), "run" in state.story.abilities)

    wet_evening, outdoors = (True, True, False, False), (False, False, True, True)
    assert [seen(at_stage[stage]) for stage in range(1, 9)] == [
        *[wet_evening] * 4,
        (False, True, False, False),
        (False, False, False, False),
        *[outdoors] * 2,
    ]
    assert [at_stage[n].state.story.music for n in (1, 3, 5)] == ["house", "house", None]
    assert at_stage[4].state.story.silenced


def test_there_is_always_a_goal_to_show(classic):
    game = Game.new(classic)
    for command in commands_of("story"):
        game.apply(command)
        assert game.state.scene or present_hint(game.world), command


def test_wuning_s_door_gives_its_memory_once(at_stage):
    game = at_stage[2].fork()
    carry_out(game, errands.go_near(game, Spot("corridor", 9, 3)))
    lines = []
    for command in (c.Examine(9, 2), c.Move(0, -1, 30), c.Examine(9, 2)):
        events = game.apply(command) + game.apply(c.Skip())
        lines += [event.line for event in events if event.kind == "line_shown"]
    assert (lines.count("memory-1"), game.state.player.level) == (1, "corridor")


def test_going_back_takes_the_gift_back_and_forward_gives_it_again(at_stage):
    timeline = Timeline(at_stage[2].fork())
    carry_out(timeline.game, errands.go_near(timeline.game, Spot("hall", 3, 4)))
    for command in (c.WalkTo(4, 6), c.Next(), c.Next(), c.Next()):
        timeline.play(command)
    given = timeline.game.summary()
    timeline.back()
    assert (given["money"], timeline.game.summary()["money"]) == (100, 0)
    timeline.forward()
    assert timeline.game.summary() == given


def test_the_story_ends_when_every_reward_meets_a_full_bag():
    full = [{"item": "axe"}, {"item": "wood", "count": 64}, {"item": "fence", "count": 37 * 64}]
    game = Game.new(load_pack("classic", {"scenarios.new_game.items": full}))
    rewards = []
    for command in StoryBot().play(game):
        rewards += [e for e in game.apply(command) if getattr(e, "cause", "") in ("story", "task")]
    fell = {event.item: event.count for event in rewards if event.kind == "items_fell"}
    assert story_is_finished(game)
    assert (fell["hoe"], fell["sprinkler"], fell["cabbage_seed"], fell["tomato_seed"]) == (
        1,
        1,
        10,
        4,
    )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("stage", range(1, 9))
def test_after_random_play_at_any_stage_the_story_can_still_be_finished(at_stage, stage, seed):
    finish_after_random_play(at_stage[stage].fork(), stage * 100 + seed, 600)


def finish_after_random_play(game, seed, commands):
    carry_out(game, islice(RandomPlayer(seed).play(game), commands))
    carry_out(game, StoryBot().play(game))
    assert story_is_finished(game), game.summary()
    moved = [game.fork() for _ in range(4)]
    for twin, way in zip(moved, ((1, 0), (-1, 0), (0, 1), (0, -1)), strict=True):
        twin.apply(c.Move(*way, 15))
    assert any(twin.state.player.tile != game.state.player.tile for twin in moved)
