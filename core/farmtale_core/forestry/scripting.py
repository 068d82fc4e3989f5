"""What is in reach to be struck."""

from functools import partial

from farmtale_core.forestry.commands import Chop, Mine, Strike
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.world import World
from farmtale_core.state.placed import Placed


def _targets(kind: type[Strike], world: World, near: Nearby) -> list[Command]:
    things = near.things(world, Placed, world.stats.work[kind.cmd].reach)
    return [kind(x, y) for x, y, it in things if it.can_be_struck()]


OFFERS: dict[type[Command], Offer] = {
    it: Offer(partial(_targets, it), at_thing=True) for it in (Chop, Mine)
}
