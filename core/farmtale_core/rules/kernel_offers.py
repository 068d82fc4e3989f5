"""What is listed of the kernel's own commands."""

from collections.abc import Iterator
from functools import lru_cache

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.clock import AdvanceTime
from farmtale_core.rules.command import Command
from farmtale_core.rules.crossings import Gate
from farmtale_core.rules.ground import Drop, PickUp
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.movement import Move
from farmtale_core.rules.offers import Nearby, Offer, items_that
from farmtale_core.rules.rest import Eat
from farmtale_core.rules.routes import path_to_gate
from farmtale_core.rules.stats import WALK_TICKS, stat
from farmtale_core.rules.travel import boat_sails_to
from farmtale_core.rules.walking import WalkTo
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import HOUR, MINUTE

_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_WAIT_TICKS = (10, MINUTE, 10 * MINUTE, HOUR)
_WAITS = tuple(map(AdvanceTime, _WAIT_TICKS))
_PICK_UP = PickUp()
_DOCK_REACH = 2
# An agent lists these for much the same bag at every step, and commands are frozen.
_drop, _eat = lru_cache(maxsize=512)(Drop), lru_cache(maxsize=512)(Eat)
_foods = items_that(lambda pack, item: pack.items[item].restore is not None)


@lru_cache(maxsize=16)
def _steps(ticks: int) -> tuple[Move, ...]:
    return tuple(Move(dx, dy, ticks) for dx, dy in _WAYS)


def _crossings(world: World, _: Nearby) -> Iterator[Command]:
    """The boat is the one way that a step cannot take."""
    docks, level = world.pack.docks, world.player.level
    for name, here in docks.items():
        if here.level == level and world.reaches(here.x, here.y, _DOCK_REACH):
            quay = Gate("dock", level, name)
            if world.is_open(here.door) and path_to_gate(
                world, world.player.tile, quay, here, True
            ):
                for it in docks.values():
                    if it != here and boat_sails_to(world, it):
                        if world.location(it.level).is_open(it.x, it.y):
                            yield WalkTo(it.x, it.y, it.level)
                return


def _landings(pack: Pack) -> list[tuple[str, int, int]]:
    return [(it.level, it.x, it.y) for it in pack.docks.values()]


def _meals(world: World, near: Nearby) -> list[Command]:
    foods = _foods(world.pack)
    return [_eat(item) for item in near.carried if item in foods]


def _lifting(world: World, _: Nearby) -> list[Command]:
    (from_x, from_y), reach = world.player.tile, world.pack.reach["pick_up"]
    for x, y in world.here.land.ground:
        if -reach <= x - from_x <= reach and -reach <= y - from_y <= reach:
            has_room = len(world.player.slots) < len(own_slots(world))
            return [_PICK_UP] if has_room or not _PICK_UP.check(world) else []
    return []


OFFERS: dict[type[Command], Offer] = {
    Move: Offer(
        lambda world, _: _steps(stat(world, WALK_TICKS)),
        sure=True,
        by=("dx", "dy"),
        among=lambda _: _WAYS,
    ),
    WalkTo: Offer(_crossings, sure=True, by=("level", "x", "y"), among=_landings),
    AdvanceTime: Offer(lambda *_: _WAITS, sure=True, by=("ticks",), among=lambda _: _WAIT_TICKS),
    Eat: Offer(_meals, among=_foods),
    PickUp: Offer(_lifting, sure=True),
    Drop: Offer(lambda _, near: map(_drop, near.carried), sure=True),
}
