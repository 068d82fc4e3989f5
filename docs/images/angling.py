"""A fish on the line in the pond, and the page of catches some days later."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TYPE_CHECKING

from farmyard import hold

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.fishing import LineSeen, sight_of
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.bots.angler import Angler, play_line

if TYPE_CHECKING:
    from retake import Sitting

CASTS = [(("farm", 11, 19), (11, 17)), (("farm", 19, 36), (17, 36)), (("farm", 20, 39), (20, 42))]


def run_until(it: "Sitting", done: Callable[[LineSeen], object]) -> None:
    while (sight := sight_of(it.game.world)) and not done(sight):
        it.run(0.05)


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(Start(PackChoice("island"), "farm", debug=True))
    it.play(it.game)
    it.do(c.AdvanceTime(1), c.Give("rod"))
    for hour, month in ((8, 1), (19, 1), (13, 2)):
        for stand, water in CASTS:
            it.do(c.SetTime(hour, month=month), c.Teleport(*stand))
            for n in range(4):
                it.do(c.Cast(*water))
                for command in play_line(it.game.game, Angler(60, Random(n + hour))):
                    it.game.attempt(command)
                it.do(c.AdvanceTime(1))
    it.play(it.game)
    it.do(c.SetTime(16), c.Teleport("farm", 11, 19), c.Move(0, -1, 1))
    hold(it, "rod")
    it.run(8)
    it.tap("c")
    run_until(it, lambda sight: sight.biting)
    it.press("c")
    run_until(it, lambda sight: sight.fight and sight.fight.pulling)
    it.run(0.1)
    yield "fishing"
    it.release("c")
    it.do(c.Teleport("farm", 19, 36))
    it.run(4)
    it.tap("o")
    yield "catches"
