"""Walking on from the end of a branch: to a tile, to its side, or after someone."""

from collections.abc import Iterator
from itertools import product
from math import dist

from farmtale_core.api.packs import Spot
from farmtale_core.commands import WalkTo
from farmtale_sim.replay.outcomes import outcomes
from farmtale_sim.replay.repair.stretches import Step, Stretch
from farmtale_sim.replay.repair.trials import Branch
from farmtale_sim.systems.bundled import ADAPTERS

_REACH = 2


def go(branch: Branch, spot: Spot) -> Branch:
    """To a tile or, if that is shut, to the nearest that is not."""
    if branch.spot == spot:
        return branch
    return _walk(branch, spot) or next(beside(branch, spot, branch.spot), branch)


def beside(branch: Branch, spot: Spot, side: Spot) -> Iterator[Branch]:
    """To each tile in reach of one: the nearest first and, of those, the ones on this side."""
    side = side if side.level == spot.level else spot
    around = product(*(range(at - _REACH, at + _REACH + 1) for at in (spot.x, spot.y)))
    tiles = sorted(
        (max(abs(x - spot.x), abs(y - spot.y)), dist((x, y), (side.x, side.y)), x, y)
        for x, y in around
    )
    for _, _, x, y in tiles[1:]:
        if walked := _walk(branch, Spot(spot.level, x, y)):
            yield walked


def sought(branch: Branch, stretch: Stretch) -> list[Spot]:
    """Where the people or animals that the deed was for are now, in its old level first."""
    for event in outcomes(stretch.end_events, stretch.pack):
        if found := [spot for it in ADAPTERS for spot in it.target_spots(branch.game.world, event)]:
            return sorted(found, key=lambda spot: spot.level != stretch.goal.spot.level)
    return []


def _walk(branch: Branch, spot: Spot) -> Branch | None:
    if branch.game.state.scene or branch.game.world.activity:
        return None
    level = None if spot.level == branch.spot.level else spot.level
    walked = branch.then(Step(WalkTo(spot.x, spot.y, level)))
    return walked if walked.steps != branch.steps else None
