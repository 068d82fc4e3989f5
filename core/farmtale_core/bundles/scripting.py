"""The bundles in view that have been asked for, and what can be brought to them."""

from typing import Self

from farmtale_core.bundles.giving import Contribute, brought_to, still_wanted
from farmtale_core.bundles.tables import bundles_of
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.story.conditions import all_hold


@define
class BundleSeen:
    id: str
    x: int
    y: int
    wants: dict[str, int]
    """By item or `#tag`."""
    left: int
    """How many more of those must be met."""


@define
class Bundles(Sight):
    bundles: list[BundleSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        found = []
        for name in _near(world, window.radius):
            it = bundles_of(world.pack)[name]
            if all_hold(it.when, world) and (wants := still_wanted(world, name)):
                left = it.choose - len(brought_to(world, name))
                found.append(BundleSeen(name, it.at.x, it.at.y, wants, left))
        return cls(found)


@per_pack
def _places(pack: Pack) -> dict[str, list[tuple[str, Spot]]]:
    found: dict[str, list[tuple[str, Spot]]] = {}
    for name, it in bundles_of(pack).items():
        found.setdefault(it.at.level, []).append((name, it.at))
    return found


def _near(world: World, reach: int) -> list[str]:
    here = _places(world.pack).get(world.player.level, ())
    return [name for name, spot in here if world.is_near(spot, reach)]


def _wants(world: World, _: Nearby) -> list[Command]:
    near = _near(world, world.pack.reach["talk"])
    return [Contribute(name, want) for name in near for want in still_wanted(world, name)]


def _all_wants(pack: Pack) -> list[tuple[str, str]]:
    return [(name, want) for name, it in bundles_of(pack).items() for want in it.wants]


OFFERS: dict[type[Command], Offer] = {Contribute: Offer(_wants, among=_all_wants)}
