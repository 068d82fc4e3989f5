"""Random keys, clicks and pad buttons never crash the client, and never cost a save.

For a longer run: MONKEY_SEEDS=100 pytest tests/long/test_monkey.py
"""

import os
import random

import pytest

from farmtale_client.control.bindings import DEFAULT_BINDINGS
from farmtale_client.panels.menu import Menu
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.people.locating import whereabouts
from farmtale_core.people.tables import people_of
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from tests.client.conftest import home, launch  # noqa: F401

FRAMES = 1500
CONTROLS = [control for bound in DEFAULT_BINDINGS.values() for control in bound]
USUAL = ["space", "space", "e", "e", "mouse_left", "mouse_left", "w", "a", "s", "d", "f"]
WINDOWS = [(1440, 810), (960, 540), (1000, 1400), (3440, 1440), (480, 270), (1, 1)]


class Monkey:
    def __init__(self, house, seed):
        self.house, self.dice, self.held = house, random.Random(seed), []

    def play_a_frame(self):
        house, dice = self.house, self.dice
        odds = {self.press: 50, self.point: 20, self.meddle: 0.3, house.lose_focus: 0.2}
        odds |= {self.resize: 0.3, self.visit: 0.6, self.reopen: 0.3, self.let_go: 30}
        dice.choices(list(odds), list(odds.values()))[0]()
        house.update(dice.choice([1 / 60, 0.1, 0.1, 0.25]))
        if dice.random() < 0.4:
            house.draw()

    def press(self):
        control = self.dice.choice(self.dice.choice([CONTROLS, USUAL]))
        self.house.press(control)
        if self.dice.random() < 0.2:
            self.held.append(control)
        else:
            self.house.release(control)

    def let_go(self):
        if self.held:
            self.house.release(self.held.pop(0))

    def point(self):
        panel, viewport = self.house.panel, self.house.ctx.viewport
        if isinstance(panel, Menu):
            x, y = self.dice.choice(panel.widgets()).rect.centre
            self.house.point(x * viewport.scale, y * viewport.scale)
        else:
            self.house.point(
                *(self.dice.uniform(-9, n + 9) for n in (viewport.width, viewport.height))
            )

    def resize(self):
        viewport = self.house.ctx.viewport
        viewport.width, viewport.height = self.dice.choice(WINDOWS)

    def meddle(self):
        """Change what only a long way through the menus would, and undo any rebinding."""
        language, size = self.dice.choice(["en", "zh-CN"]), self.dice.choice([80, 100, 150])
        self.house.ctx.change_settings(language=language, text_size=size, bindings={})

    def visit(self):
        """Random steps would seldom reach a shop or the guild's desk."""
        if (playthrough := self.house.playthrough) and not self.house.panel:
            pack = playthrough.game.pack
            name = self.dice.choice(list(people_of(pack)))
            at = whereabouts(playthrough.world, name)
            playthrough.attempt(c.Give(self.dice.choice(list(pack.items)), self.dice.randint(1, 9)))
            playthrough.attempt(c.Teleport(at.level, at.tile[0], at.tile[1] + 1))
            playthrough.attempt(c.Talk(name))

    def reopen(self):
        """Whatever is going on, the slot holds all that was played."""
        playthrough = self.house.playthrough
        if playthrough and playthrough.saver:
            slot = playthrough.saver.slot
            self.house.show_title()
            loaded = load_slot(slot, PackChoice())
            assert not loaded.notices
            assert loaded.timeline.game.digest() == playthrough.game.digest()
            self.house.play(Playthrough(loaded), keep=True)


@pytest.mark.parametrize("scenario", [None, "new_game", "farm", "sandbox", "forest"])
@pytest.mark.parametrize("pack", ["classic", "seasons"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
def test_no_input_crashes_the_client_or_loses_play(launch, pack, scenario, seed):  # noqa: F811
    house = launch(pack=pack)
    if scenario:
        house.play(Playthrough(Start(PackChoice(pack), scenario, seed, debug=True)), keep=True)
    if scenario == "forest":
        house.do(c.Talk("clerk"), c.Skip(), c.Choose(0), c.Choose(seed % 3), c.Choose(1), c.Skip())
    monkey = Monkey(house, f"{pack} {scenario} {seed}")
    for _ in range(FRAMES):
        monkey.play_a_frame()
    monkey.reopen()
