"""Reading a dialogue: typing, choices, history, going back, auto and skip."""

import pytest
from attrs import evolve

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.layout import lay_out
from farmtale_core.commands import Talk
from farmtale_core.schema.names import LineStyle
from farmtale_core.story.dialogue import showing
from tests.client.theatre import Theatre

GO = Action.ACCEPT
LINES = [{"say": key, "who": "alf"} for key in ("first", "second", "third")]


def question(count):
    return {"ask": "which", "options": [{"text": f"option{n}"} for n in range(count)]}


@pytest.mark.parametrize(("speed", "typed"), [(100, "abcde"), (200, "abcdefghij")])
def test_a_line_is_typed_at_its_own_pace_times_the_setting(speed, typed):
    theatre = Theatre([{"say": "abcdefghijklmnop", "who": "alf", "letters_per_second": 5}])
    theatre.ctx.settings.text_speed = speed
    theatre.run(1.04)
    assert typed in theatre.look().words
    assert theatre.ear.blips == ["alf"] * len(typed)


@pytest.mark.parametrize(("mood", "face"), [({}, "sad"), ({"mood": "happy"}, "happy")])
def test_a_portrait_has_the_mood_of_the_line_or_else_the_pose_on_stage(mood, face):
    theatre = Theatre([{"show": "alf", "pose": "sad", "over_ms": 0}, {**LINES[0], **mood}])
    assert theatre.look().of("portrait")[0][0] == f"portrait.alf.{face}"


def test_a_first_press_completes_the_line_and_a_second_goes_on():
    theatre = Theatre(LINES)
    theatre.press(GO)
    assert "first" in theatre.look().words
    theatre.press(GO)
    assert theatre.line == "second"


def test_a_timed_line_goes_on_by_itself_unless_one_has_gone_back_to_it():
    theatre = Theatre([{"say": "timed", "advance_after_ms": 1000}, *LINES])
    theatre.press(GO)
    theatre.run(0.9)
    assert theatre.line == "timed"
    theatre.run(0.2)
    assert theatre.line == "first"
    theatre.press(Action.LINE_BACK)
    theatre.run(2)
    assert theatre.line == "timed"


@pytest.mark.parametrize(("language", "spoken"), [("en", ["hello.wav"]), ("zh-CN", [])])
def test_a_voice_file_of_the_language_takes_the_place_of_blips(language, spoken):
    theatre = Theatre([{**LINES[0], "voice": {"en": "hello.wav"}}], language=language)
    theatre.run(1)
    assert [file for file in theatre.ear.voices if file] == spoken
    assert bool(theatre.ear.blips) != bool(spoken)
    theatre.press(GO)
    assert theatre.ear.voices[-1] is None


def test_going_back_takes_a_gift_back_and_going_forward_gives_it_again():
    theatre = Theatre([LINES[0], {"give_gold": 7}, LINES[1]])
    purse = theatre.playthrough.game.summary()["money"]
    theatre.press(Action.LINE_BACK, Action.LINE_FORWARD, GO, GO)
    for action, line, gift in ((Action.LINE_BACK, "first", 0), (Action.LINE_FORWARD, "second", 7)):
        theatre.press(action, action)
        assert line in theatre.look().words
        assert theatre.playthrough.game.summary()["money"] == purse + gift


def test_auto_reads_up_to_a_choice_and_waits_there():
    theatre = Theatre([*LINES, question(2)])
    theatre.point(theatre.panel.buttons.rects()[Action.AUTO])
    theatre.press(Action.USE)
    theatre.run(1)
    assert theatre.line == "first"
    theatre.run(9)
    assert theatre.line == "which"


def test_skip_stops_at_a_choice_that_is_ready_to_be_made():
    theatre = Theatre([*LINES, {"pause_ms": 5000}, question(2), *LINES])
    theatre.press(Action.SKIP, Action.SKIP)
    assert len(theatre.panel.option_rects()) == 2
    theatre.press(Action.SLOT_2, Action.SKIP)
    assert not theatre.panel.is_open


def test_every_one_of_many_options_can_be_reached_and_clicked():
    theatre = Theatre([question(20), LINES[0]])
    theatre.press(GO)
    for number in range(20):
        assert f"option{number}" in theatre.look().words
        assert all(rect.y > 0 for rect in theatre.panel.option_rects())
        theatre.press(Action.DOWN)
    theatre.press(Action.UP)
    theatre.point(theatre.panel.option_rects()[-2])
    theatre.press(Action.USE)
    assert theatre.playthrough.game.state.scene.history[1].key == "option18"


def test_history_scrolls_to_the_first_line_and_the_press_that_closes_it_does_no_more():
    theatre = Theatre([*({"say": f"line{n}"} for n in range(40)), question(1), LINES[0]])
    theatre.press(Action.SKIP, GO, Action.HISTORY)
    assert {"Choice", "option0", "first"} <= set(theatre.look().words)
    assert "line0" not in theatre.look().words
    theatre.press(*[Action.LINE_BACK] * 5)
    assert "line0" in theatre.look().words
    theatre.press(GO)
    assert theatre.panel.history is None
    assert "first" not in theatre.look().words  # still to be typed


def test_hurrying_through_the_lines_answers_no_question():
    theatre = Theatre([*LINES, question(2), LINES[0]])
    for _ in range(20):
        theatre.press(GO)
        theatre.run(0.2)
    assert theatre.line == "which"
    theatre.run(0.2)
    theatre.press(GO)
    assert theatre.line == "first"


def test_the_use_key_takes_the_chosen_option_wherever_the_pointer_was_left():
    theatre = Theatre([question(2), LINES[0]])
    theatre.press(Action.SKIP)
    theatre.point(theatre.panel.buttons.rects()[Action.HISTORY])
    theatre.ctx.inputs.press("c")
    theatre.press(Action.DOWN, Action.USE)
    assert theatre.playthrough.game.state.scene.history[1].key == "option1"


def test_a_bubble_that_would_hide_the_player_gives_way_to_the_box(launch):
    house = launch()
    house.begin("forest", Talk("clerk"))
    house.update(0)
    world, camera = house.playthrough.world, house.screen.view.camera
    line = evolve(showing(world), style=LineStyle.BUBBLE)
    assert lay_out(house.ctx, line, world, camera).style is LineStyle.BOX
    world.player.y *= 2  # out from under the bubble
    assert lay_out(house.ctx, line, world, camera).style is LineStyle.BUBBLE
