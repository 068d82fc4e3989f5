"""Walking on from the end of a way: to a tile, to its side, or after someone."""

from collections.abc import Iterator
from itertools import product
from math import dist

from farmtale_core.api.packs import Spot
from farmtale_core.commands import WalkTo
from farmtale_sim.replay.outcomes import outcomes
from farmtale_sim.replay.repair.stretches import Step, Stretch
from farmtale_sim.replay.repair.trials import Way
from farmtale_sim.systems.bundled import ADAPTERS

_REACH = 2


def go(way: Way, spot: Spot) -> Way:
    """To a tile or, if that is shut, to the nearest that is not."""
    if way.spot == spot:
        return way
    return _walk(way, spot) or next(beside(way, spot, way.spot), way)


def beside(way: Way, spot: Spot, side: Spot) -> Iterator[Way]:
    """To each tile in reach of one: the nearest first and, of those, the ones on this side."""
    side = side if side.level == spot.level else spot
    around = product(*(range(at - _REACH, at + _REACH + 1) for at in (spot.x, spot.y)))
    tiles = sorted(
        (max(abs(x - spot.x), abs(y - spot.y)), dist((x, y), (side.x, side.y)), x, y)
        for x, y in around
    )
    for _, _, x, y in tiles[1:]:
        if walked := _walk(way, Spot(spot.level, x, y)):
            yield walked


def sought(way: Way, stretch: Stretch) -> list[Spot]:
    """Where the people or animals that the deed was for are now, in its old level first."""
    for event in outcomes(stretch.end_events):
        if found := [spot for it in ADAPTERS for spot in it.sought(way.game.world, event)]:
            return sorted(found, key=lambda spot: spot.level != stretch.goal.spot.level)
    return []


def _walk(way: Way, spot: Spot) -> Way | None:
    if way.game.state.scene or way.game.world.activity:
        return None
    level = None if spot.level == way.spot.level else spot.level
    walked = way.then(Step(WalkTo(spot.x, spot.y, level)))
    return walked if walked.steps != way.steps else None
