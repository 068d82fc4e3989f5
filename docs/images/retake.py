"""Retakes the manual's pictures: sets each scene up in the real client, and has it drawn.

Usage: python docs/images/retake.py [FOLDER]
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import angling
import ending
import farmyard
import forest
import friends
import modding
import panels
import tutorial
from PIL import Image

import fair
import lighthouse
import seaside
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.shell import DesignerShell
from farmtale_client.framework.context import Context
from farmtale_client.gl.display import open_unseen_window
from farmtale_client.session.playthrough import Playthrough, Resumed, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice

REPLAYS = Path(__file__).parents[2] / "replays"
MOST_BYTES = 150_000
ROWS = {26: "wheat", 27: "tomato", 29: "carrot", 30: "pumpkin"}
FIELD = [(x, y) for y in ROWS for x in range(25, 30)]
FURNITURE = {
    "closet_2": (3, 3), "books_2": (4, 3), "tv_1": (6, 3), "clock": (7, 3), "sofa_1": (7, 5),
    "bonsai_1": (10, 5), "table": (3, 6), "chair_1": (2, 6), "chair_2": (4, 6), "chest": (10, 7),
    "bonsai_2": (1, 7), "sofa_2": (9, 5), "candle": (8, 8),
}  # fmt: skip


class Sitting(DesignerShell):
    def begin(self, scenario: str) -> None:
        self.close()
        self.game = Playthrough(Start(PackChoice(), scenario, debug=True))
        self.play(self.game)

    def do(self, *commands: Command) -> None:
        """Each is given a second of the game's to finish, and what it opens is skipped."""
        for command in commands:
            self.game.attempt(command)
            while self.game.game.state.scene and not self.game.attempt(c.Skip()):
                pass
            self.game.attempt(c.AdvanceTime(60))

    def pass_first_lessons(self) -> None:
        """Or the goal in every picture of the island would be to hoe a first plot."""
        self.do(c.AdvanceTime(1), *map(c.SetFlag, ("has_hoed", "has_sown", "has_watered")))
        self.do(c.ForceChain("learnt_forage"), c.ForceChain("learnt_tide"))

    def tap(self, *controls: str) -> None:
        for control in controls:
            self.press(control)
            self.release(control)
            self.run(0.4)

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds * 20)):
            self.update(1 / 20)

    def visit(self, level: str, x: int, y: int, hour: int, month: int = 3) -> None:
        self.do(c.SetTime(hour, month=month), c.Teleport(level, x, y))
        self.run(6)

    def resume(self, name: str, line: int) -> None:
        """Play on from just after that line of a recording."""
        self.close()
        recording = Recording(REPLAYS / f"{name}.jsonl", PackChoice())
        timeline = recording.history.at(recording.place_of(line))
        self.play(Playthrough(Resumed(recording.rulebook, timeline)))
        self.run(2)

    def work(self, x: int, y: int, command: Command) -> None:
        for dx, dy in ((0, 1), (0, -1), (1, 0)):
            if not self.game.attempt(c.Teleport(self.game.world.here.name, x + dx, y + dy)):
                break
        self.do(c.Give("pumpkin"), c.Eat("pumpkin"), command)


def farm(it: Sitting) -> None:
    it.do(c.Teleport("farm", 25, 29))
    for x, y in FIELD:
        seed = f"{ROWS[y]}_seed"
        it.do(c.Give(seed))
        for command in (c.Hoe(x, y), c.Sow(x, y, seed)):
            it.work(x, y, command)
    for _ in range(2):
        for x, y in FIELD:
            it.work(x, y, c.Water(x, y))
    it.do(c.Move(0, 1, 300), c.Move(0, -1, 300), c.Move(1, 0, 300, run=True), c.GiveGold(1240))


def scenes(it: Sitting) -> Iterator[str]:
    it.show_title()
    it.run(3)
    yield "title"
    it.begin("new_game")
    it.run(8)
    it.tap("space")
    it.run(6)
    yield "scene"
    it.begin("farm")
    farm(it)
    it.run(3)
    it.tap("space")
    it.work(29, 29, c.Hoe(29, 29))
    it.do(c.PickUp())
    it.tap("2")
    it.visit("farm", 23, 29, hour=10)
    it.do(c.Move(1, 0, 24))
    it.run(8)
    it.draw()  # key hints are chosen only while the player is not busy
    it.game.attempt(c.Water(25, 29))
    it.run(0.35)
    yield "farm"
    it.visit("farm", 19, 29, hour=22)
    yield "night"
    it.visit("cabin", 5, 7, hour=19)
    for item, (x, y) in FURNITURE.items():
        it.do(c.Give(item))
        it.work(x, y, c.Build(x, y, item))
    it.visit("cabin", 6, 6, hour=19)
    yield "cabin"
    it.visit("village", 19, 8, hour=11)
    yield "village"
    it.visit("town", 20, 17, hour=11)
    yield "town"
    it.tap("m")
    yield "map"
    it.tap("m")
    it.visit("town", 28, 17, hour=12)
    it.tap("e", "k", "right", "down", "right", "right")
    yield "shop"
    it.tap("escape")
    it.visit("farm", 16, 29, hour=15, month=12)
    yield "winter"
    it.ctx.change_settings(language="zh-CN")
    it.visit("village", 21, 25, hour=16, month=10)
    it.tap("e")
    it.run(4)
    yield "chinese"
    it.resume("forest_polling", 62)
    it.tap("e")
    yield "forest-zh"
    it.ctx.change_settings(language="en")
    it.resume("forest_polling", 41)
    it.tap("c")
    yield "forest-en"
    it.close()
    story = Recording(REPLAYS / "story.jsonl", PackChoice())
    it.watch(story, story.place_of(121))
    it.tap("space")
    yield "watching"
    it.begin("farm")
    it.run(3)
    it.tap("f1", "grave")
    for line in ("give wood 5", "give carot", ":help walk_to", "set_"):
        it.type(line)
        it.tap("tab" if line.endswith("_") else "enter")
    yield "console"
    it.tap("grave", "f1")
    it.begin("farm")
    it.game.keep()
    it.do(c.AdvanceTime(days=1))
    farm(it)
    it.do(c.SetTime(22), c.AdvanceTime(hours=9), c.GiveGold(180), c.AdvanceTime(hours=11))
    it.show_title()
    it.tap("down", "down", "enter", "right", "enter", "down")
    yield "mornings"
    it.begin("farm")
    it.tap("f1")  # the viewer is still open
    yield from farmyard.scenes(it)
    yield from panels.scenes(it)  # on the same farm
    yield from seaside.scenes(it)
    yield from angling.scenes(it)
    yield from fair.scenes(it)
    yield from lighthouse.scenes(it)
    yield from ending.scenes(it)
    yield from friends.scenes(it)
    yield from forest.scenes(it)
    yield from tutorial.scenes(it)
    yield from modding.scenes(it)


def save(picture: Image.Image, file: Path) -> None:
    for colours in (256, 192, 128, 96, 64):
        picture.quantize(colours, Image.Quantize.MAXCOVERAGE).save(file, optimize=True)
        if file.stat().st_size < MOST_BYTES:
            return
    sys.exit(f"{file} is too large")


def main(folder: Path) -> None:
    window = open_unseen_window()
    from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

    ctx = Context.load(SYSTEMS, PackChoice().source().folders, "en")
    ctx.settings.way_arrows = False
    sitting = Sitting(ctx, Start(debug=True), quit=lambda: None)
    atlas, camera = ctx.atlas, Offscreen(ctx.atlas)
    folder.mkdir(parents=True, exist_ok=True)
    for name in scenes(sitting):
        if ctx.atlas is not atlas:  # another pack's
            atlas, camera = ctx.atlas, Offscreen(ctx.atlas)
        save(camera.picture(sitting.draw(), ctx.viewport), folder / f"{name}.png")
    sitting.close()
    window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["FARMTALE_HOME"] = home
        main(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent).resolve())
