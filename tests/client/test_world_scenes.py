"""A scene in the world is only a look: it is acted out in its own level, and then put away."""

import pytest

from farmtale_client.dialogue.layout import BOX_TOP
from farmtale_client.screens.play import PlayScreen
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.staged_figure import PIXELS_PER_SECOND, feet_on
from farmtale_core import commands as c
from farmtale_core.api.story import Reaction
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from tests.client.stage import Stage, feet_of, quads_of

SAY = {"say": "words", "who": "wuning"}


def at(x, y, level="hall"):
    return {"level": level, "x": x, "y": y}


PLACE = {"place": "wuning", "at": at(6, 6), "facing": "left"}


class Scene(Stage):
    frames_per_second = 20

    def __init__(self, *steps):
        super().__init__(overrides={"dialogues.trader": {"steps": list(steps)}})
        self.arrange(c.Talk("trader"))

    @property
    def cast(self):
        return self.screen.dialogue.cast

    @property
    def line_is_up(self):
        return self.screen.dialogue._reading.step is not None

    def seen(self, name):
        return feet_of(self, name, self.draw().standing)

    def sees(self, who):
        frame, facings = self.draw(), ("down", "up", "left", "right")
        return sum(len(quads_of(self, f"person.{who}.idle.{it}", frame.standing)) for it in facings)


def test_the_view_changes_level_in_the_dark_both_ways_and_the_game_is_untouched():
    it = Scene(PLACE, SAY)
    digest, home, changes = it.playthrough.game.digest(), it.cast.world.here.name, []

    def watch():
        for _ in range(30):
            before = it.cast.world.here.name
            it.run(0.05)
            if it.cast.world.here.name != before:
                changes.append((it.cast.world.here.name, it.cast.darkness))
            if not it.screen.dialogue.is_open:
                break

    watch()
    assert it.seen("person.wuning.idle.left") == [feet_on((6, 6))]
    assert not it.sees("alf")
    assert it.playthrough.game.digest() == digest
    it.tap("space")
    watch()
    assert changes == [("hall", 1), (home, 1)]
    assert it.screen.panel is None
    assert it.sees("alf") == 1


def test_someone_who_is_cast_is_not_seen_twice():
    here = Stage().playthrough.world.player
    spot = at(*here.tile, here.level)
    it = Scene(SAY, {"place": "trader", "at": spot, "facing": "up"}, SAY)
    assert (it.sees("trader"), it.sees("alf")) == (1, 1)
    it.arrange(c.Next())
    it.run(1)
    assert (it.sees("trader"), it.sees("alf")) == (1, 0)
    assert it.seen("person.trader.idle.up") == [feet_on(here.tile)]


@pytest.mark.parametrize("wait", [True, False])
def test_a_line_waits_for_a_walk_unless_told_not_to(wait):
    it = Scene(PLACE, SAY, {"walk": "wuning", "to": at(9, 6), "wait": wait}, SAY)
    it.run(1)
    it.arrange(c.Next())
    it.run(3 * 16 / PIXELS_PER_SECOND - 0.2)
    assert it.seen("person.wuning.walk.right")
    assert it.line_is_up is not wait
    it.run(0.4)
    assert it.line_is_up
    assert it.seen("person.wuning.idle.right") == [feet_on((9, 6))]


def test_a_figure_walks_round_another():
    it = Scene(PLACE, {"place": "alf", "at": at(7, 6)}, {"walk": "wuning", "to": at(8, 6)}, SAY)
    it.run(0.5)
    tiles = set()
    while not it.line_is_up:
        tiles.add(tuple(int(n // 16) for n in it.cast.figures["wuning"].feet))
        it.run(0.05)
    assert {(6, 6), (8, 6)} < tiles
    assert (7, 6) not in tiles


def test_every_reaction_has_a_bubble_or_moves_the_figure():
    it = Scene(
        PLACE,
        SAY,
        *(step for r in Reaction for step in ({"react": "wuning", "with": r.value}, SAY)),
    )
    it.run(1)
    for reaction in Reaction:
        it.arrange(c.Next())
        it.update(0.03)
        moved = it.seen("person.wuning.idle.left") != [feet_on((6, 6))]
        assert moved == (reaction in (Reaction.JUMP, Reaction.SHAKE))
        assert moved or quads_of(it, f"emote.{reaction}", [it.draw().unlit])


def test_figures_are_framed_above_the_box_also_in_a_save_loaded_in_mid_scene():
    it = Scene(PLACE, {"place": "alf", "at": at(8, 10)}, {"walk": "wuning", "to": at(9, 7)}, SAY)
    it.playthrough.keep()
    slot = it.playthrough.saver.slot
    it.playthrough.close()
    it.screen = PlayScreen(it.ctx, Playthrough(load_slot(slot, PackChoice())), lambda: None)
    it.update(0)
    assert it.line_is_up
    assert it.seen("person.wuning.idle.right") == [feet_on((9, 7))]
    for feet in it.cast.feet:
        assert 27 < it.screen.view.camera.to_layout(feet)[1] < 270 - BOX_TOP


def test_skipping_in_mid_walk_ends_the_scene_and_going_back_puts_a_figure_back():
    it = Scene(PLACE, SAY, {"walk": "wuning", "to": at(9, 6)}, SAY, SAY)
    it.arrange(c.Next())
    it.run(2)
    it.tap("pageup")
    assert it.seen("person.wuning.idle.left") == [feet_on((6, 6))]
    it.arrange(c.Next())
    it.run(0.3)
    it.tap("k")
    it.run(0.5)
    assert it.screen.panel is None
    assert (it.sees("alf"), it.sees("wuning")) == (1, 0)


def test_a_background_that_follows_a_scene_comes_up_in_the_dark():
    chain = {"when": [{"stage": 99}], "steps": [{"play": "trader"}, {"play": "after"}]}
    after = {"steps": [{"background": "island"}, SAY]}
    scripts = {
        "dialogues.trader.steps": [PLACE, SAY],
        "dialogues.after": after,
        "chains.both": chain,
    }
    it = Stage(overrides=scripts)
    it.arrange(c.ForceChain("both"))
    it.run(1)
    it.arrange(c.Next())
    dialogue = it.screen.dialogue
    for _ in range(60):
        it.update(1 / 60)
        assert dialogue.cast.level or dialogue.covers_world
    assert not dialogue.cast.level
