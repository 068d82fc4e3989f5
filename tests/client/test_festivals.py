"""Contests in the client, with keys, the mouse and a gamepad."""

import pytest

from farmtale_core import commands as c
from farmtale_core import festivals as f
from tests.client import homestead
from tests.client.proofreading import Proof


def at_the_stall(launch, name):
    house = homestead.settle_in(launch(pack="island"))
    contest = f.contests_of(house.playthrough.game.pack)[name]
    day, at = f.gatherings_of(house.playthrough.game.pack)[contest.festival], contest.at
    homestead.arrange(
        house,
        c.Give("pumpkin"),
        c.Give("beet"),
        c.SetTime(day.opens // 3600, 0, day.day, day.month),
        c.Teleport(at.level, at.x, at.y),
    )
    while house.playthrough.world.state.scene:
        house.do(c.Skip())
    house.run(1)
    house.tap("e")
    assert game(house).bout.contest == name
    return house


def game(house):
    return f.game_of(house.playthrough.world)


def said(house):
    return " ".join(Proof.of(house).said)


@pytest.mark.parametrize("button", ["space", "mouse_left", "pad_a"])
def test_the_kite_is_held_for_as_long_as_the_button(launch, button):
    house = at_the_stall(launch, "kite")
    house.press(button)
    house.run(0.2)
    assert game(house).bout.flight.held
    assert "Fly through the rings" in said(house)
    house.release(button)
    house.run(0.1)
    assert not game(house).bout.flight.held


@pytest.mark.parametrize("sides", ["ad", ("mouse_left", "mouse_right"), ("pad_left", "pad_right")])
def test_each_device_has_a_left_and_a_right(launch, sides):
    house = at_the_stall(launch, "pleats")
    house.do(c.AdvanceTime(game(house).your_tick - house.playthrough.world.tick))
    assert "Your turn" in said(house)
    for side in game(house).pattern(0):
        house.tap(sides[side])
    assert game(house).bout.marks == (2,)


def test_a_riddle_is_answered_and_stopping_shows_the_score_before_the_prize(launch):
    house = at_the_stall(launch, "riddles")
    house.run(0.5)
    for _ in range(game(house).right_choice(0)):
        house.tap("pad_right")
    house.tap("pad_a")
    house.tap("pad_b")
    assert "20 out of 100" in said(house)
    house.run(1)
    house.tap("pad_a")
    house.run(3)
    assert "every one to the end" in said(house)


@pytest.mark.parametrize(("name", "seconds", "words"), [("race", 4, "Splash"), ("show", 1, "Beet")])
def test_the_other_boards_are_drawn(launch, name, seconds, words):
    house = at_the_stall(launch, name)
    house.run(seconds)
    assert words in said(house)
