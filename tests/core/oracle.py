"""The rules a tick or a minute at a time, as plainly as they can be put.

The core computes the same from timestamps and geometry. This shares no code with it, and has the
classic pack's numbers written in.
"""

from dataclasses import dataclass

TILE = 3840
HALF_BODY = 1200


@dataclass(slots=True)
class Plot:
    stages: tuple[int, ...] = ()
    """Empty while nothing is sown."""
    moisture: int = 0
    growth: int = 0
    stage: int = 0


def step_minute(plots):
    """The clock reaches a whole minute."""
    for plot in plots:
        if plot.moisture > 0:
            plot.moisture -= 1
        if plot.moisture > 50 and plot.stage < len(plot.stages):
            plot.growth += 1
            if plot.growth == plot.stages[plot.stage]:
                plot.stage += 1


@dataclass
class Body:
    """Energy and fatigue are in sixtieths of a point."""

    most: int
    energy: int
    fatigue: int = 0
    ticks_since_run: int = 0
    panting_ticks: int = 0

    def tick(self, wants_to_run=False):
        """Returns whether the tick was run."""
        if wants_to_run and self.energy and not self.panting_ticks:
            self.energy, self.ticks_since_run = max(0, self.energy - 2), 0
            self.panting_ticks = 0 if self.energy else 120
            return True
        self.panting_ticks = max(0, self.panting_ticks - 1)
        self.ticks_since_run += 1
        if self.ticks_since_run > 60:
            self.energy = min(self.most - self.fatigue, self.energy + 1)
        return False

    def work(self, cost):
        if self.energy:
            self.energy = max(0, self.energy - cost)
            self.fatigue = min(self.most, self.fatigue + cost)

    def eat(self, value):
        self.fatigue = max(0, self.fatigue - value)
        self.energy = min(self.most - self.fatigue, self.energy + value)


def fits(is_solid, x, y):
    edges = (-HALF_BODY, HALF_BODY - 1)
    return not any(is_solid((x + a) // TILE, (y + b) // TILE) for a in edges for b in edges)


def _nudge(is_solid, x, y, dx, dy, far):
    """As far along one axis as the body fits. No step is long enough to clear a tile."""
    if not fits(is_solid, x + dx * far, y + dy * far):
        far = -((x * dx + y * dy) + HALF_BODY) % TILE
    return x + dx * far, y + dy * far


def step_tick(is_solid, x, y, dx, dy, speed):
    """Where one tick's walk ends: along x, then along y, or else aside and round a corner."""
    start = x, y
    if dx:
        x, y = _nudge(is_solid, x, y, dx, 0, speed)
    if dy:
        x, y = _nudge(is_solid, x, y, 0, dy, speed)
    if (x, y) != start or (dx and dy) or is_solid(x // TILE + dx, y // TILE + dy):
        return x, y
    across = (y if dx else x) % TILE
    gap = min(max(across, HALF_BODY), TILE - HALF_BODY) - across
    aside = max(-speed, min(speed, gap))
    return (x, y + aside) if dx else (x + aside, y)
