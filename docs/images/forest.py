"""The gallery's pictures of the island's forest: packing, the great prowler and the glade."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.forest import screen
from farmtale_core.forest.opponents import DICE
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.forest.strategies import rush

if TYPE_CHECKING:
    from retake import Sitting

PACKED = {"dish_12": 2, "felt_slippers": 1, "pebbles": 20, "sling": 1}


def pack(it: "Sitting", seed: int) -> None:
    it.close()
    it.game = Playthrough(Start(PackChoice("island"), "forest_regular", debug=True))
    it.play(it.game)
    it.do(c.Give("dish_24", 2), c.Give("dish_8"), c.Give("dish_22"), c.Give("dish_3", 3))
    it.run(4)
    it.game.attempt(c.Embark("own_clock", "normal", seed, seed, leader="great_prowler"))
    for item, count in PACKED.items():
        it.game.attempt(c.Bring(item, count))
    it.run(1)


def meets_the_great_prowler(it: "Sitting", seed: int) -> bool:
    pack(it, seed)
    it.game.attempt(c.SetOut())
    it.run(1)
    it.tap("space")
    random = Random(seed)
    while seen := screen.view(it.game.world):
        if [other.actor for other in seen.others] == ["great_prowler"] and seen.rounds:
            return True
        it.game.attempt(rush(seen, random.randrange(DICE)))
    return False


def scenes(it: "Sitting") -> Iterator[str]:
    pack(it, 0)
    it.tap("d")
    yield "packing"
    next(seed for seed in range(20) if meets_the_great_prowler(it, seed))
    while it.screen.panel.busy:
        it.run(0.1)
    it.run(1.5)
    it.game.attempt(c.Attack())
    it.run(0.2)
    yield "great-prowler"
    it.close()
    it.game = Playthrough(Start(PackChoice("island"), "forest", debug=True))
    it.play(it.game)
    it.tap("9")
    it.visit("glade", 14, 8, hour=17, month=2)
    yield "glade"
