"""The seats and tables in reach."""

from farmtale_core.building.commands import BUILD
from farmtale_core.home.display import PutOn, Surface, TakeOff
from farmtale_core.home.seats import Seat, Sit
from farmtale_core.home.tables import home_keys
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer, items_that
from farmtale_core.rules.world import World

_small = items_that(lambda pack, item: home_keys(pack, item).small)


def _seats(world: World, near: Nearby) -> list[Command]:
    return [Sit(x, y) for x, y, _ in near.things(world, Seat, world.stats.work["sit"].reach)]


def _tables(world: World, near: Nearby) -> list[tuple[int, int, Surface]]:
    return near.things(world, Surface, world.stats.work[BUILD].reach)


def _ornaments(world: World, near: Nearby) -> list[Command]:
    return [
        PutOn(x, y, item)
        for x, y, _ in _tables(world, near)
        for item in near.carried
        if item in _small(world.pack)
    ]


OFFERS: dict[type[Command], Offer] = {
    Sit: Offer(_seats, at_thing=True),
    PutOn: Offer(_ornaments, among=_small, at_thing=True),
    TakeOff: Offer(
        lambda world, near: [TakeOff(x, y) for x, y, _ in _tables(world, near)], at_thing=True
    ),
}
