"""Walking and running in a held direction."""

from collections.abc import Iterator

from farmtale_core.pack.layout import Layout
from farmtale_core.rules import energy, travel
from farmtale_core.rules.collision import glide
from farmtale_core.rules.command import Command, TimeToPass
from farmtale_core.rules.timers import NEVER, Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Direction, Ticks
from farmtale_core.state.player import TILE

MAX_RUN_TICKS = 1_000_000
"""A run costs a little for every bout of panting, so one command's is limited."""
_AREA = Alarm(Phase.AREA, "area")


@frozen
class Move(Command):
    """Hold a direction for some ticks, sliding along walls and going on through exits."""

    waits = True
    dx: Direction
    dy: Direction
    ticks: Ticks
    run: bool = False

    def validate(self) -> None:
        if self.run and self.ticks > MAX_RUN_TICKS:
            raise BadInput(f"one run may last at most {MAX_RUN_TICKS:,} ticks; split it")

    def perform(self, world: World) -> TimeToPass:
        dx, dy, ticks = self.dx, self.dy, self.ticks
        if not (dx or dy):
            return ticks
        player, here = world.player, world.here
        player.facing = dx, dy
        # Most moves are a plain walk in which nothing happens, and need no spans.
        if not self.run and not here.layout.areas and world.state.tick + ticks < world.timers[0][0]:
            x, y, stuck = glide(
                here.solid, here.stride, player.x, player.y, dx, dy, world.stats.walk_speeds, ticks
            )
            if not stuck or not travel.exit_ahead(world, x // TILE, y // TILE, dx, dy):
                player.x, player.y = x, y
                return ticks
        return self._spans(world)

    def _spans(self, world: World) -> Iterator[int]:
        left = self.ticks
        while left:
            running, lasts = energy.run_status(world) if self.run else (False, left)
            span = move_span(world, self.dx, self.dy, running, min(left, lasts, world.quiet_ticks))
            if running:
                energy.run_for(world, span)
            yield span
            left -= span


def move_span(world: World, dx: int, dy: int, running: bool, most_ticks: int) -> int:
    """Move the player until the next thing may happen on the way. Returns the ticks used."""
    player, here = world.player, world.here
    pace = world.stats.run_speeds if running else world.stats.walk_speeds
    ticks = most_ticks
    if here.layout.areas:
        ticks = min(ticks, ticks_to_area(world, dx, dy, pace[0]))
    x, y, stuck = glide(here.solid, here.stride, player.x, player.y, dx, dy, pace, ticks)
    if stuck == ticks:
        stuck = ticks = most_ticks
    if stuck and (doorway := travel.exit_ahead(world, x // TILE, y // TILE, dx, dy)):
        ticks = travel.push(world, doorway, ticks, stuck)
    step_to(world, x, y, ticks)
    return ticks


def step_to(world: World, x: int, y: int, ticks: int) -> None:
    """Put the player where a span of this many ticks ends."""
    player, here = world.player, world.here
    if here.layout.areas:
        before = here.layout.areas_at(player.x // TILE, player.y // TILE)
        if before != here.layout.areas_at(x // TILE, y // TILE):
            world.set_timer(world.tick + ticks, _AREA, travel.announce_areas, before)
    player.x, player.y = x, y


def may_cross_an_area(layout: Layout, x0: int, y0: int, x1: int, y1: int) -> bool:
    """Whether the edge of any runs through the rectangle between two positions."""
    x0, x1 = (x0, x1) if x0 < x1 else (x1, x0)
    y0, y1 = (y0, y1) if y0 < y1 else (y1, y0)
    for left, top, right, bottom in layout.area_boxes:
        overlaps = left <= x1 and x0 <= right and top <= y1 and y0 <= bottom
        if overlaps and not (left <= x0 and x1 <= right and top <= y0 and y1 <= bottom):
            return True
    return False


def ticks_to_area(world: World, dx: int, dy: int, speed: int) -> int:
    """The soonest that the player could enter or leave an area, going this way."""
    x, y, gap = world.player.x, world.player.y, NEVER
    for left, top, right, bottom in world.here.layout.area_boxes:
        if (dx or left <= x <= right) and (dy or top <= y <= bottom):  # a sidestep keeps its tile
            gap = min(gap, _gap_ahead(x, dx, left, right), _gap_ahead(y, dy, top, bottom))
    return -(-gap // speed)


def _gap_ahead(at: int, way: int, low: int, high: int) -> int:
    """How far it is along one axis to enter or leave a range."""
    if way > 0 and at <= high:
        return low - at if at < low else high + 1 - at
    if way < 0 and at >= low:
        return at - high if at > high else at + 1 - low
    return NEVER
