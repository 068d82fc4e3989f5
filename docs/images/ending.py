"""The gallery's pictures of a scene in the world, and of the credits."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import farmyard

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice

if TYPE_CHECKING:
    from retake import Sitting

SCENE = {"chains.shown": {"when": [{"stage": 99}], "steps": [{"play": "grocer_scene_4"}]}}


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(
        Start(PackChoice("island", farmyard.DRY_SPRING | SCENE), "farm", debug=True)
    )
    it.play(it.game)
    it.do(c.SetTime(11))
    it.game.attempt(c.ForceChain("shown"))
    while not it.screen.dialogue.cast.reacting:
        it.run(0.1)
        if it.screen.dialogue.is_read:
            it.tap("space")
    it.run(1)
    it.tap("space")
    yield "staged"
    farmyard.lay_out(it)
    it.game.keep()
    farmyard.grow(it, 14)
    it.do(c.SetFlag("ending_seen"), c.Teleport("cabin", 7, 3))
    it.game.saver.flush()
    it.play(it.game)
    it.game.attempt(c.Examine(7, 2))  # the hat
    it.game.attempt(c.Choose(0))
    it.run(38)
    yield "credits"
