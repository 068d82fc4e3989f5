"""Running by turns. Breath comes back by itself, so that it saves time and costs nothing."""

from collections.abc import Iterator
from itertools import groupby, pairwise

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import POINT
from farmtale_core.api.game import (
    TILE,
    World,
    ceiling,
    energy,
    find_route,
    path_to_gate,
    run_status,
)
from farmtale_core.api.packs import Spot
from farmtale_sim.bots.work.farmhand import Farmhand

_RESERVE_UNITS = 4 * POINT
"""It is kept for the work at the end of the run."""
_DASH_UNITS = POINT * 9 // 10
"""So little comes back before any work misses it, and takes the bot to the next few plots."""


def _spare_units(world: World) -> int:
    is_fresh = energy(world) == ceiling(world) > _DASH_UNITS
    return max(energy(world) - _RESERVE_UNITS, _DASH_UNITS if is_fresh else 0)


@attrs.define
class Runner:
    hand: Farmhand
    _is_resting: bool = False
    """Breath returns only some time after a run, so that long rests waste the least."""

    def hurry(self, commands: Iterator[Command]) -> Iterator[Command]:
        """The same commands, with a run in place of as much of each walk as there is breath for."""
        world = self.hand.game.world
        for command in commands:
            if isinstance(command, c.WalkTo) and self.hand.is_hurried and self._has_breath(world):
                yield from self._run(world, command)
                if world.state.scene or command.check(world):
                    continue
            yield command

    def _has_breath(self, world: World) -> bool:
        self._is_resting &= energy(world) < ceiling(world)
        return not self._is_resting and _spare_units(world) >= _DASH_UNITS and run_status(world)[0]

    def _run(self, world: World, walk: c.WalkTo) -> Iterator[Command]:
        player, level = world.player, world.player.level
        goal = Spot(walk.level or level, walk.x, walk.y)
        route = find_route(world, Spot(level, *player.tile), goal, player=True)
        path = route and path_to_gate(world, player.tile, route[0].gate, goal, player=True)
        steps = groupby(pairwise(path or ()), lambda it: (it[1][0] - it[0][0], it[1][1] - it[0][1]))
        for (dx, dy), straight in steps:
            *_, (_, (x, y)) = straight
            gaps = (x * TILE + TILE // 2 - player.x) * dx, (y * TILE + TILE // 2 - player.y) * dy
            needed = (min(gaps) if dx and dy else sum(gaps)) // world.stats.run_speeds[dx * dy != 0]
            spare = _spare_units(world) * world.pack.energy.run_ticks_per_point
            self._is_resting = spare // POINT < needed
            if (ticks := min(needed, spare // POINT)) > 0:
                yield c.Move(dx, dy, ticks, run=True)
            if world.state.scene or (player.level, player.tile) != (level, (x, y)):
                return
