"""`Offer`: how a system says which commands of a kind are worth listing now."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import attrs

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.command import Command
from farmtale_core.rules.inventory import totals
from farmtale_core.rules.placing import tiles_around
from farmtale_core.rules.sight import Memo
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.placed import Placed

P = TypeVar("P", bound=Placed)


class Nearby(Memo):
    """What the player has to work with, worked out once for all the offers of one listing."""

    __slots__ = ("aim", "carried")

    def __init__(self, world: World, aim: Tile | None) -> None:
        super().__init__()
        self.aim = aim
        """If given, no other tile is of interest."""
        self.carried = totals(world.player.slots)

    def tiles(self, world: World, reach: int) -> list[Tile]:
        """Those within reach, the nearest first."""
        if self.aim:
            return [self.aim] if world.reaches(*self.aim, reach) else []
        return tiles_around(*world.player.tile, reach)

    def things(self, world: World, kind: type[P], reach: int) -> list[tuple[int, int, P]]:
        """Each one within reach, with its nearest tile."""
        if reach not in self._known:
            found = world.here.things_on(self.tiles(world, reach)).values()
            self._known[reach] = [(*tile, thing) for tile, thing in found]
        known = self._known[reach]
        return known and [it for it in known if isinstance(it[2], kind)]


Proposer = Callable[[World, Nearby], Iterable[Command]]


@frozen
class Offer:
    propose: Proposer | None = None
    """Commands that may be allowed. By default they are guessed from the command's fields."""
    sure: bool = attrs.field(default=False, kw_only=True)
    """All that it proposes would pass `check`, which need not be asked again."""
    at_thing: bool = attrs.field(default=False, kw_only=True)
    """It is done to a placed thing, so an aim at an empty tile need not ask."""
    by: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    """The fields that tell an agent's numbered actions apart, x and y aside. By default, those that
    are required and that name something in the pack or have only a few values."""
    among: Callable[[Pack], Iterable[object]] | None = attrs.field(default=None, kw_only=True)
    """Every value that `by` can have under a pack: a tuple for several fields."""


UNLISTED = Offer(lambda *_: ())
"""For a command whose forms are too many to list, or that only arranges a panel."""


def items_that(test: Callable[[Pack, str], object]) -> Callable[[Pack], dict[str, None]]:
    """The pack's items that pass a test, in its order and quick to look up. For `Offer.among`."""
    return per_pack(lambda pack: dict.fromkeys(it for it in pack.items if test(pack, it)))
