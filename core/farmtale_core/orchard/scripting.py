"""The trees in reach that have fruit."""

from farmtale_core.orchard.trees import FruitTree, Pick
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.world import World


def _trees(world: World, near: Nearby) -> list[Command]:
    return [Pick(x, y) for x, y, _ in near.things(world, FruitTree, world.stats.work["pick"].reach)]


OFFERS: dict[type[Command], Offer] = {Pick: Offer(_trees, at_thing=True)}
