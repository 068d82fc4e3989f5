"""The steps before a line play in order over time, and end as the state has it."""

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.typewriter import reading_seconds
from farmtale_client.framework.settings import INSTANT
from farmtale_core.pack.staging import Transition
from tests.client.theatre import Theatre

GO = Action.ACCEPT
SAY = {"say": "words", "who": "alf"}
HALL = {"background": "hall_broken", "transition": "cut"}
ALF = {"show": "alf", "at": 25, "over_ms": 0}
EVERYTHING = [
    {"sound": "page"},
    {"background": "island", "transition": "blur"},
    {"show": "wuning", "at": 70, "scale": 120, "opacity": 60},
    {"show": "alf", "at": 20, "pose": "sad"},
    {"focus": ["alf"]},
    {"gesture": "jump", "who": "alf"},
    {"pause_ms": 500},
    {"music": "house"},
    {"audio": "stop"},
]


def heard(theatre):
    return [type(event).__name__ for event in theatre.ear.events]


def test_a_pause_holds_back_the_next_sound_and_the_line():
    theatre = Theatre([{"sound": "page"}, {"pause_ms": 1000}, {"audio": "stop"}, SAY])
    theatre.run(0.9)
    assert (heard(theatre), theatre.look().words) == (["SoundPlayed"], [])
    theatre.run(0.5)
    assert heard(theatre) == ["SoundPlayed", "AudioChanged"]
    assert "words" in theatre.look().words


@pytest.mark.parametrize("presses", [[], [GO], [Action.SKIP], [Action.HISTORY]])
def test_every_sound_is_heard_once_and_in_order_however_it_is_hurried(presses):
    theatre = Theatre([*EVERYTHING, SAY])
    theatre.press(*presses)
    theatre.run(3)
    assert heard(theatre) == ["SoundPlayed", "MusicChanged", "AudioChanged"]


def test_a_dialogue_that_never_waits_leaves_its_sounds_to_the_level():
    theatre = Theatre([{"sound": "page"}])
    assert (heard(theatre), theatre.panel.is_open) == ([], False)


def test_the_stage_is_the_same_when_played_loaded_or_gone_back_to():
    theatre = Theatre([*EVERYTHING, SAY, HALL, {"hide": "alf"}, SAY])
    theatre.run(4)
    played = theatre.look().pictures[:3]
    names = ["background.island", "actor.wuning.neutral", "actor.alf.sad"]
    assert [name for name, *_ in played] == names
    (_, rect, tint), (_, _, lit) = played[1:]
    assert (rect.centre[0], rect.width, tint[3]) == pytest.approx((0.7 * 480, 64 * 2 * 1.2, 0.6))
    assert tint[0] < lit[0] == 1
    assert theatre.look(theatre.new_panel()).pictures[:3] == played
    theatre.press(GO, GO, Action.LINE_BACK)
    assert theatre.look().pictures[:3] == played


def test_an_actor_makes_each_move_of_one_command_in_turn():
    walk = [{"show": "alf", "at": at, "over_ms": 1000} for at in (75, 50)]
    theatre = Theatre([ALF, *walk, {"hide": "alf"}, SAY])
    for seconds, percent in ((0.5, 50), (0.5, 75), (1, 50)):
        theatre.run(seconds)
        assert theatre.look().of("actor")[0][1].centre[0] == pytest.approx(4.8 * percent, abs=2)
    theatre.run(0.5)
    assert theatre.look().of("actor") == []


@pytest.mark.parametrize(("gesture", "axis"), [("shake", 0), ("jump", 1)])
@pytest.mark.parametrize("who", [{}, {"who": "alf"}])
def test_a_gesture_moves_its_actor_or_the_whole_stage_and_dies_away(gesture, axis, who):
    theatre = Theatre([HALL, ALF, {"gesture": gesture, **who}, SAY])
    rest = theatre.look().pictures[:2]
    theatre.run(0.12)
    background, actor = theatre.look().pictures[:2]
    assert actor[1][axis] != rest[1][1][axis]
    assert (background == rest[0]) == bool(who)
    theatre.run(1)
    assert theatre.look().pictures[:2] == rest


def test_each_transition_looks_its_own_and_ends_on_the_new_background():
    midway = set()
    for transition in Transition:
        theatre = Theatre([HALL, {"background": "island", "transition": str(transition)}, SAY])
        theatre.run(0.3)
        midway.add(repr((theatre.look().of("background"), theatre.look().fills)))
        assert theatre.panel.covers_world
        theatre.run(1)
        assert theatre.look().of("background") == [
            ("background.island", (0, 0, 480, 270), (1,) * 4)
        ]
    assert len(midway) == len(Transition)


def test_what_follows_the_last_line_is_played_before_the_level_returns():
    theatre = Theatre([HALL, SAY, {"pause_ms": 1000}, {"sound": "page"}])
    theatre.press(GO, GO)
    theatre.run(0.9)
    assert (theatre.line, theatre.panel.covers_world, heard(theatre)) == (None, True, [])
    theatre.run(1)
    assert (theatre.panel.is_open, heard(theatre)) == (False, ["SoundPlayed"])


@pytest.mark.parametrize("size", [(1440, 810), (1366, 768), (2560, 1080), (1000, 1300)])
def test_a_background_covers_any_window_with_the_broken_plate_above_the_box(size):
    theatre = Theatre([HALL, SAY], size=size)
    theatre.ctx.settings.text_size = 150
    sketch, whole = theatre.look(), theatre.ctx.viewport.layout
    picture, box = sketch.of("background")[0][1], sketch.of("ui.bubble")[0][1]
    assert picture.grown(0.01).holds((0, 0))
    assert picture.grown(0.01).holds((whole.right, whole.bottom))
    assert picture.y + picture.height * 104 / 135 <= box.y + 1


def test_an_actor_rises_by_a_share_of_the_stage_and_a_higher_layer_is_drawn_last():
    wuning = {"show": "wuning", "over_ms": 0}
    theatre = Theatre([HALL, ALF, wuning, SAY, ALF | {"up": 10, "layer": 1}, SAY])
    theatre.panel.complete()
    before = theatre.look().of("actor.")
    theatre.press(GO)
    theatre.run(0.1)
    after = theatre.look().of("actor.")
    assert ("alf" in before[0][0], "alf" in after[-1][0]) == (True, True)
    assert before[0][1].y - after[-1][1].y == pytest.approx(27)


def test_the_lines_of_a_letter_gather_on_one_sheet_under_its_writers_name():
    theatre = Theatre([SAY | {"say": it} for it in ("Dear sir", "Yours")], style="letter")
    theatre.run(1)
    theatre.press(GO)
    theatre.run(1)
    name, first, second = theatre.look().texts[:3]
    assert [it.words for it in (name, first, second)] == ["Alf", "Dear sir", "Yours"]
    assert name.rect.bottom < first.rect.y < first.rect.bottom < second.rect.y


def test_instant_text_shows_a_page_whole_and_auto_advance_still_leaves_time_to_read_it():
    theatre = Theatre([SAY | {"say": it} for it in ("A line of some length", "Another")])
    theatre.ctx.settings.text_speed, theatre.ctx.settings.auto_advance = INSTANT, True
    theatre.run(0.02)
    assert "A line of some length" in theatre.look().words
    theatre.run(reading_seconds(theatre.line))
    assert theatre.line == "A line of some length"
    theatre.run(1)
    assert theatre.line == "Another"
