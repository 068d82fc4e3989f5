"""The way to a tapped tile, walked a tick at a time as if its directions were held."""

from collections import deque

from farmtale_core.api.data import Tile
from farmtale_core.api.game import TILE, WALK_TICKS, World, shortest, stat

NEARNESS = (0, 1, 2, 4, 8)
"""How many tiles short of a goal that cannot be reached the way may end, the best first."""
_SIDES = ((0, 1), (-1, 0), (1, 0), (0, -1))
_ROUND_A_DOOR = ((0, 0), *_SIDES, (0, 2), (-1, 1), (1, 1))
"""A door is drawn taller than its tile."""


class Route:
    """Within the player's level. With `enters`, it goes on through any exit at the goal."""

    def __init__(self, world: World, goal: Tile, enters: bool = False) -> None:
        self._door = _door_at(world, goal) if enters else None
        if self._door:
            choices = [[(self._door[0] + dx, self._door[1] + dy) for dx, dy in _SIDES]]
        else:
            choices = [_ring(goal, it) for it in NEARNESS]
        paths = (_path(world, ends) for ends in choices)
        self.path = next(filter(None, paths), (world.player.tile,))
        self._door = self._door if self.path[-1] in choices[0] else None
        self._ahead = deque(self.path[1:])
        self._push_ticks = stat(world, WALK_TICKS) + world.pack.movement.exit_ticks
        self._was_at: tuple[int, int] | None = None

    @property
    def has_door(self) -> bool:
        return self._door is not None

    def short_of(self, tile: Tile) -> "Route":
        """Stop a step before the end, if that is this tile."""
        if self._ahead and self._ahead[-1] == tile:
            self._ahead.pop()
        return self

    def heading(self, world: World, running: bool) -> Tile | None:
        """Ask once for each tick. None at the end, or if something has come in the way."""
        player, stats = world.player, world.stats
        is_stuck, self._was_at = self._was_at == (player.x, player.y), (player.x, player.y)
        near = (stats.run_speeds if running else stats.walk_speeds)[0] / 2
        while self._ahead and not is_stuck:
            x, y = (it * TILE + TILE // 2 for it in self._ahead[0])
            if (way := (_sign(x - player.x, near), _sign(y - player.y, near))) != (0, 0):
                return way
            self._ahead.popleft()
        if not self._door or self._ahead or self._push_ticks <= 0:
            return None
        self._push_ticks -= 1
        return self._door[0] - self.path[-1][0], self._door[1] - self.path[-1][1]


def _sign(gap: int, near: float) -> int:
    return (gap > near) - (gap < -near)


def _ring(centre: Tile, far: int) -> list[Tile]:
    span = range(-far, far + 1)
    return [(centre[0] + dx, centre[1] + dy) for dy in span for dx in span]


def _path(world: World, ends: list[Tile]) -> tuple[Tile, ...] | None:
    here = world.here
    goals = tuple(it for it in ends if here.is_open(*it))
    return shortest(here.solid, here.stride, world.player.tile, goals, True).path


def _door_at(world: World, tile: Tile) -> Tile | None:
    if world.here.is_open(*tile):
        return None
    doorways = world.exits.doorways(world.here.name)
    near = ((tile[0] + dx, tile[1] + dy) for dx, dy in _ROUND_A_DOOR)
    return next((it for it in near if it in doorways), None)
