"""The tutorial's four things, in a pack that is made from its page."""

import re
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from farmyard import hold

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.bots.angler import Angler, play_line
from farmtale_sim.cli.program import program

if TYPE_CHECKING:
    from retake import Sitting

PAGE = Path(__file__).parents[1] / "modders/tutorial.md"
PLOTS = [(22, 19), (23, 19), (23, 18)]


def make_pack() -> None:
    page = PAGE.read_text(encoding="utf-8")
    program(["pack", "new", "berries"], standalone_mode=False)
    for name, text in re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", page, re.DOTALL):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for line in re.findall(r"^farmtale-sim (pack art .*)", page, re.MULTILINE):
        program(line.split(), standalone_mode=False)


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    with TemporaryDirectory() as scratch, chdir(scratch):
        make_pack()
        it.game = Playthrough(Start(PackChoice("berries"), "farm", debug=True))
        it.play(it.game)
        it.pass_first_lessons()
        it.do(c.Teleport("farm", 20, 19), c.Talk("juniper"))
        it.work(24, 19, c.Build(24, 19, "churn"))
        for x, y in PLOTS:
            it.work(x, y, c.Hoe(x, y))
            it.work(x, y, c.Sow(x, y, "blueberry_seed"))
        for day in range(3, 9):
            for x, y in PLOTS:
                it.work(x, y, c.Water(x, y))
            it.do(c.SetTime(9, day=day))
        it.do(c.Give("blueberry"))
        it.work(24, 19, c.Fill(24, 19, "blueberry"))
        it.do(c.Give("rod"), c.Teleport("farm", 19, 18))
        angler = Angler(90, Random(0))
        while not it.game.game.summary()["items"].get("jade_carp"):
            it.do(c.Cast(16, 17))
            for command in play_line(it.game.game, angler):
                it.game.attempt(command)
            it.do(c.AdvanceTime(1))
        it.play(it.game)
        it.do(c.Teleport("farm", 18, 18), c.Move(0, 1, 1))
        hold(it, "jade_carp")
        it.run(8)
        yield "tutorial"
        it.close()
