"""The square at Mid-Autumn, and the middle of a boat race."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.festivals import game_of
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.bots.contestant import Contestant, play_contest

if TYPE_CHECKING:
    from retake import Sitting


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(Start(PackChoice("island"), "farm", debug=True))
    it.do(c.SetTime(20, 30, 15, 3), c.Teleport("town", 22, 17))
    it.play(it.game)
    it.run(8)
    yield "festival"
    it.do(c.SetTime(11, 0, 12, 2, 2), c.Teleport("town", 24, 27))
    it.play(it.game)
    it.run(3)
    it.game.attempt(c.Join("race"))
    for command in play_contest(it.game.game, Contestant(85, Random(1))):
        it.game.attempt(command)
        if (race := game_of(it.game.world)) and race.turn > 3 * race.turns // 4:
            break
    it.run(0.1)
    yield "dragon-boats"
