"""Going from one device to another, and what hints and the Controls screen then say."""

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.control.inputs import MOUSE_REST_SECONDS, Inputs
from farmtale_client.dialogue.panel import DialoguePanel
from tests.client.proofreading import Proof


@pytest.fixture
def inputs():
    """Just after a click."""
    inputs = Inputs()
    inputs.press("mouse_left")
    inputs.release("mouse_left")
    return inputs


def test_a_key_takes_over_from_a_mouse_at_rest(inputs):
    inputs.update(60)
    assert inputs.control_for(Action.USE) == "mouse_left"
    inputs.press("w")
    assert inputs.control_for(Action.USE) == "c"


def test_walking_off_straight_after_a_click_takes_over_once_the_mouse_has_rested(inputs):
    inputs.press("w")
    assert inputs.pointing
    inputs.update(MOUSE_REST_SECONDS)
    assert inputs.control_for(Action.USE) == "c"


@pytest.mark.parametrize("work", [lambda it: it.point(1, 1), lambda it: it.press("mouse_left")])
def test_a_mouse_that_is_moved_or_held_keeps_the_aim(inputs, work):
    for key in "wasd":
        work(inputs)
        inputs.press(key)
        inputs.update(MOUSE_REST_SECONDS / 2)
        assert inputs.pointing


@pytest.mark.parametrize("key", ["lshift", "q", "3"])
def test_keys_that_go_with_the_pointer_leave_it(inputs, key):
    inputs.update(60)
    inputs.press(key)
    assert inputs.pointing


def test_the_controls_screen_names_the_button_that_talks(launch):
    house = launch()
    house.choose("settings-title", "controls-title")
    said = Proof.of(house).said
    assert said[said.index("Talk, open") :][:3] == ["Talk, open", "E", "A"]


def test_a_button_of_its_own_ends_the_sharing():
    inputs = Inputs()
    inputs.press("pad_r3")
    assert inputs.stands_in(Action.MAP, Action.SKIP)
    inputs.bindings[Action.SKIP] += ("pad_guide",)
    assert not inputs.stands_in(Action.MAP, Action.SKIP)
    assert inputs.control_for(Action.SKIP) == "pad_guide"


@pytest.mark.parametrize(("control", "skips"), [("pad_r3", True), ("m", False)])
def test_in_a_dialogue_only_the_gamepads_map_button_skips(stage, control, skips):
    stage.tap("e", control)
    assert isinstance(stage.screen.panel, DialoguePanel) != skips
