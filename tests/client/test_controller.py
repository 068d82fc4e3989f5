"""Which commands a player's input becomes, and when."""

import subprocess
import sys

import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.interaction.intents import interaction
from farmtale_client.panels.pause import PausePanel
from farmtale_core import commands as c
from farmtale_core.people.locating import whereabouts
from tests.client.stage import Stage


def test_while_busy_only_the_latest_input_is_held_back_and_time_passes(stage):
    for x in (11, 12, 8):
        stage.click_tile(x, 10)
    stage.run(2)
    assert stage.played[:38] == [c.Hoe(11, 10), *[c.AdvanceTime(1)] * 36, c.Hoe(8, 10)]
    assert len(stage.deeds) == 2


def test_a_held_direction_waits_for_the_work_to_end(stage):
    stage.click_tile(11, 10)
    stage.press("d")
    stage.run(1)
    assert stage.played[1:] == [c.AdvanceTime(1)] * 36 + [c.Move(1, 0, 1)] * 24


def test_holding_the_button_fells_a_tree_and_then_stops_quietly(stage):
    stage.tap("3")
    stage.point(*stage.pixel_of_tile(9, 9))
    stage.press("mouse_left")
    stage.run(5)
    assert stage.deeds.count(c.Chop(9, 9)) == 4
    assert stage.summary["items"]["wood"] == 2
    assert not stage.screen.hud.notices.line


def test_holding_the_can_waters_a_plot_once_and_a_fresh_press_waters_it_again(stage):
    stage.arrange(c.Hoe(11, 10), c.AdvanceTime(36))
    stage.tap("2")
    stage.point(*stage.pixel_of_tile(11, 10))
    stage.press("mouse_left")
    stage.run(3)
    assert stage.deeds.count(c.Water(11, 10)) == 1
    stage.release("mouse_left")
    stage.click_tile(11, 10)
    assert stage.deeds.count(c.Water(11, 10)) == 2


def test_a_refusal_is_explained_and_not_sent(stage):
    stage.click_tile(14, 10)
    assert stage.played == []
    assert stage.screen.hud.notices.line == "Too far away."


def test_what_was_dropped_stays_until_asked_for_and_only_then_does_the_key_sleep(stage):
    stage.tap("q")
    stage.run(2)
    assert stage.summary["ground"] == {"hoe": 1}
    stage.tap("f", "f")
    assert stage.deeds == [c.Drop("hoe"), c.PickUp(), c.Sleep()]


def test_each_kind_of_item_has_its_own_use(stage):
    stage.arrange(c.Give("sword"), c.Give("fence"), c.Give("apple"))
    stage.tap("4", "mouse_left", "5")
    stage.click_tile(12, 10)
    stage.tap("6", "mouse_right")
    stage.run(1)
    used = [deed for deed in stage.deeds if not isinstance(deed, c.Select)]
    assert used == [c.Swing(), c.Build(12, 10, "fence"), c.Eat("apple")]


def test_the_wheel_wraps_round(stage):
    stage.tap("wheel_up", "mouse_back")
    assert stage.deeds == [c.Select(8), c.Select(7)]


@pytest.mark.parametrize("opener", ["escape", "tab", "e"])
def test_time_stands_still_in_a_pause_a_panel_or_a_dialogue(stage, opener):
    stage.press("d")
    stage.tap(opener)
    stage.played.clear()
    stage.run(1)
    assert stage.played == []


def test_the_click_that_ends_a_dialogue_does_no_work_however_long_it_is_held():
    stage = Stage(overrides={"dialogues.trader.steps": [{"say": "trader-greeting"}]})
    stage.tap("e")
    stage.run(3)
    stage.point(*stage.pixel_of_tile(11, 10))
    stage.press("mouse_left")
    stage.run(1)
    assert stage.deeds == [c.Talk("trader"), c.Next()]
    assert stage.summary["tick"] == 60


def test_the_key_that_shuts_a_chest_does_not_open_it_again(stage):
    stage.arrange(c.Give("chest"), c.Build(11, 10, "chest"), c.AdvanceTime(18))
    stage.tap("e")
    stage.press("e")
    stage.press("e")  # auto-repeat
    stage.run(1)
    assert stage.deeds == [c.OpenChest(11, 10), c.Close()]


def test_exhaustion_stops_held_work_until_the_next_press():
    stage = Stage(overrides={"energy.max": 1})
    stage.point(*stage.pixel_of_tile(11, 10))
    stage.press("mouse_left")
    stage.run(1)
    assert stage.played == [c.Hoe(11, 10)]
    stage.tap("space", "space", "space")  # the first line has typed itself out
    stage.run(1)
    assert stage.deeds == [c.Hoe(11, 10), c.Next(), c.Next()]


def test_losing_focus_pauses_and_lets_go_of_everything(stage):
    stage.click_tile(11, 10)
    stage.click_tile(12, 10)
    stage.press("s")
    stage.lose_focus()
    assert isinstance(stage.screen.panel, PausePanel)
    stage.tap("escape")
    stage.run(2)
    assert stage.deeds == [c.Hoe(11, 10)]
    assert stage.summary["tick"] == 120


def test_a_rebound_key_takes_the_place_of_the_old_one(stage):
    stage.ctx.inputs.bindings[Action.DROP] = ("g",)
    stage.tap("q", "2", "g")
    assert stage.deeds == [c.Select(1), c.Drop("sprinkler")]


def test_playing_needs_no_pyglet():
    code = "import sys, farmtale_client.screens.play; sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_facing_a_counter_speaks_to_the_clerk_behind_it():
    stage = Stage()
    clerk = whereabouts(stage.playthrough.world, "clerk")
    x, y = clerk.tile
    stage.arrange(c.Teleport(clerk.level, x, y + 2))
    assert (x, y + 1) in stage.playthrough.world.here.layout.looks
    assert interaction(stage.ctx.systems, stage.playthrough.game, (x, y + 1), stage.ctx.grip) == (
        clerk.tile,
        c.Talk("clerk"),
    )
