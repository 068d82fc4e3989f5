from random import Random

import pytest

from farmtale_core import commands as c
from farmtale_core.story.dialogue import options
from farmtale_core.systems.loading import systems_for
from tests.core.chance_play import aim
from tests.core.play import holding, line_showing, only, play, refused, reloaded, see, yard
from tests.core.story.scripts import dialogue, lines, on_demand


def staged(steps):
    game = yard(on_demand("t_test", '{ play = "t_scene" }') + dialogue("t_scene", steps))
    return game, play(game, "force_chain t_test")


def offered(game):
    return [option.text for option in options(game.world)]


def test_only_answers_and_debug_commands_are_allowed_in_a_dialogue():
    outdoors = holding()
    play(outdoors, "talk t_elder")
    for kind in systems_for(()).commands.values():
        allowed = (kind.debug_only and kind is not c.Embark) or kind in (c.Next, c.Skip, c.Choose)
        assert (outdoors.check(aim(kind, outdoors, Random(0))) != "in_dialogue") == allowed


def test_a_line_takes_no_choice_and_a_choice_must_be_made(outdoors):
    play(outdoors, "talk t_elder")
    assert refused(outdoors, "choose 0") == "bad_target"
    play(outdoors, "next")
    assert {refused(outdoors, line) for line in ("next", "skip", "choose 3")} == {"bad_target"}


def test_options_are_counted_among_those_whose_conditions_hold(outdoors):
    play(outdoors, "talk t_elder; next")
    assert offered(outdoors) == ["t-accept", "t-ferry", "t-nothing"]
    play(outdoors, "choose 0; next; talk t_elder; next")
    assert offered(reloaded(outdoors)) == ["t-ferry", "t-nothing"]
    assert lines(play(outdoors, "choose 1")) == ["t-bye"]


def test_a_choice_with_no_option_on_offer_is_a_plain_line():
    game, _ = staged('{ ask = "t-what", options = [{ text = "t-x", when = [{ flag = "t_a" }] }] }')
    play(game, "next")
    assert not see(game, "in_dialogue")


@pytest.mark.parametrize(("step", "after"), [("goto", []), ("play", ["t-after"])])
def test_a_jump_does_not_return_and_a_play_does(step, after):
    game, events = staged(f'{{ {step} = "t_two_lines" }}, {{ say = "t-after" }}')
    assert lines(events + play(game, "skip")) == ["t-one", "t-two", *after]


def test_skip_runs_to_the_next_choice_or_the_end_with_all_effects():
    game, _ = staged("""
        { say = "t-1" }, { give_gold = 1 }, { say = "t-2" },
        { ask = "t-3", options = [{ text = "t-yes" }] },
        { say = "t-4" }, { say = "t-5" }, { give_gold = 10 },
    """)
    play(game, "skip")
    assert (line_showing(game), see(game, "money")) == ("t-3", 101)
    play(game, "choose 0")
    history = [line.key for line in reloaded(game).state.scene.history]
    assert history == ["t-1", "t-2", "t-3", "t-yes", "t-4"]
    play(game, "skip")
    assert see(game, "in_dialogue", "money", "tick") == (False, 111, 0)


def test_the_stage_survives_saving():
    game, events = staged("""
        { background = "t_porch", transition = "wipe_left" },
        { show = "t_elder", at = 20, pose = "cross", scale = 150 }, { show = "t_owl" },
        { show = "t_elder", opacity = 0 }, { hide = "t_owl" }, { focus = ["t_elder"] },
        { gesture = "shake" }, { pause_ms = 500 }, { say = "t-1" },
    """)
    assert only("gesture_made", events)
    assert (only("paused", events)[0].ms, see(game, "tick")) == (500, 0)
    scene = reloaded(game).state.scene
    assert (scene.background, scene.focus) == ("t_porch", ("t_elder",))
    actors = {name: (a.at, a.pose, a.scale, a.opacity) for name, a in scene.actors.items()}
    assert actors == {"t_elder": (20, "cross", 150, 0)}


def test_a_dialogue_goes_on_after_a_crossing(outdoors):
    play(outdoors, "talk t_elder; next; choose 1; next")
    assert (line_showing(outdoors), see(outdoors, "level", "time")) == (
        "t-ashore",
        ("t_isle", "07:30:00"),
    )


def test_a_jump_by_chance_follows_the_seed():
    def heard(seed):
        return lines(play(yard(seed=seed), "teleport t_yard 9 5; examine 10 6; skip", times=20))

    assert heard(1) == heard(1) != heard(2)
    assert set(heard(1)) == {"t-hello", "t-one", "t-two"}
