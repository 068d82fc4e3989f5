"""The tide in the level that the player is in: its water, wading, and being swept back."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, sin

from farmtale_client.framework.drawing import Carried, Effects, WorldLayer
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.systems.tides import surf
from farmtale_client.systems.tides.birds import Birds
from farmtale_client.systems.tides.levels import Levels, levels_at
from farmtale_client.systems.tides.relief import MARGIN, Relief, relief_of, shore_of
from farmtale_client.systems.tides.times import closing_soon
from farmtale_client.world.tiles import foot_of
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.tides import flats_of
from farmtale_core.tides.events import WashedBack
from farmtale_presentation.tiling import TILE_PIXELS

PAINTINGS_PER_SECOND, SPARE_PIXELS = 8, 24
SPRAY = Burst("fx.droplet", 14, height=3, spread=7, speed=34, rise=60)
PADDLING = Burst("fx.droplet", 2, height=0, spread=3, speed=14, rise=32, seconds=0.3)
SWEPT_PIXELS_PER_SECOND, LEAST_SWEPT_SECONDS, STRIDE_PIXELS = 90, 0.9, 14
LONGEST_RIDE = 6
"""In tiles, for one who is swept in from another level."""


class TideLayer(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._relief: Relief | None = None
        self._birds: Birds | None = None
        self._marks: tuple[int, ...] = ()
        self._sea: str | None = None
        self._levels = Levels(0, 0, 0, 0)
        self._seconds, self._beat, self._warned = 0.0, -1, False
        self._on_flats = False
        self._area: Rect | None = None
        self._water = as_array([])
        self._feet: Point | None = None
        self._splashed: Point = (0, 0)
        self._swept: tuple[Point, float] | None = None
        """From where, and since when."""

    def note_arrival(self, events: Sequence[Event], world: World) -> None:
        self._swept = None
        for event in events:
            if isinstance(event, WashedBack):
                start = foot_of(event.x, event.y)
                start = (self._feet or start) if event.level == world.here.name else _offing(world)
                self._swept = start, self._seconds
                self._effects.throw(SPRAY, start)

    def watch(self, world: World) -> None:
        if self._sea is None:
            self._survey(world)
        if (beat := int(self._seconds * PAINTINGS_PER_SECOND)) == self._beat:
            return
        self._beat, self._area = beat, None
        self._on_flats = world.player.tile in flats_of(world.pack).get(world.here.name, ())
        if self._relief:
            self._levels = levels_at(world.pack, self._marks, world.state.second)
        warned, self._warned = self._warned, closing_soon(world) is not None
        if self._warned and not warned:
            self._effects.cue("tide_bell")

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._birds and self._feet:
            self._birds.update(seconds, self._levels.sheet, self._feet)

    def carry(self, feet: Point) -> Carried | None:
        carried = self._ride(feet)
        self._feet = feet = carried.feet if carried else feet
        if (carried or self._is_wading) and dist(feet, self._splashed) > STRIDE_PIXELS:
            self._splashed = feet
            self._effects.throw(PADDLING, feet)
            if not carried:
                self._effects.cue("paddle")
        depth = self._levels.deep - self._relief.height_at(feet) if self._relief else 0
        return carried or (Carried(feet, "wade") if self._on_flats and depth > 0 else None)

    def ground(self, world: World, view: Rect) -> Iterable[Quads]:
        if self._sea is None:
            self.watch(world)
        if not self._relief:
            return ()
        area = self._area
        if not (area and area.holds((view.x, view.y)) and area.holds((view.right, view.bottom))):
            self._area = area = Rect(*map(int, view.grown(SPARE_PIXELS)))
            self._water = self._paint(self._relief, area)
        if not (self._feet and self._is_wading):
            return (self._water,)
        ring = self._atlas["tide.ring"].on(*self._feet, int(self._seconds * 5))
        return self._water, as_array([ring])

    def things(self) -> Iterator[Quad]:
        if self._birds:
            yield from self._birds.things(self._seconds)

    @property
    def _is_wading(self) -> bool:
        relief, feet = self._relief, self._feet
        return bool(relief and feet and relief.height_at(feet) < self._levels.sheet)

    def _survey(self, world: World) -> None:
        pack, level, self._sea = world.pack, world.here.name, ""
        if shore := shore_of(pack, self._atlas.looks, level):
            self._sea, self._marks = shore.sea, shore.marks
            self._relief = relief_of(pack, level, shore)
            if shore.marks and not pack.levels[level].indoors and "tide.bird" in self._atlas:
                self._birds = Birds(self._atlas["tide.bird"], self._relief, flats_of(pack)[level])

    def _paint(self, relief: Relief, area: Rect) -> Quads:
        (rows, columns), edge = relief.heights.shape, MARGIN * TILE_PIXELS
        left, top = max(area.x, -edge), max(area.y, -edge)
        right, bottom = min(area.right, columns - edge), min(area.bottom, rows - edge)
        area = Rect(left, top, right - left, bottom - top)
        if (
            area.width <= 0
            or area.height <= 0
            or not (wet := relief.wettable_part(area, surf.REACH))
        ):
            return as_array([])
        paints = surf.painted(relief, wet, self._levels, self._seconds)
        return surf.runs(paints, wet, self._atlas.first(f"tide.{self._sea}", "tide.water"))

    def _ride(self, feet: Point) -> Carried | None:
        if not self._swept:
            return None
        (x, y), since = self._swept
        seconds = LEAST_SWEPT_SECONDS + dist((x, y), feet) / SWEPT_PIXELS_PER_SECOND
        if (part := (self._seconds - since) / seconds) >= 1:
            self._swept = None
            self._effects.throw(SPRAY, feet)
            return None
        eased, bob = part * part * (2 - part), 1.5 * sin(self._seconds * 9) * (1 - part)
        return Carried((x + (feet[0] - x) * eased, y + (feet[1] - y) * eased + bob), "swept")


def _offing(world: World) -> Point:
    """A spot in the water, some way off the player."""
    here = world.player.tile
    flats = flats_of(world.pack).get(world.here.name, {})
    near = [it for it in flats if dist(it, here) <= LONGEST_RIDE and not world.here.is_open(*it)]
    return foot_of(*max(near, key=lambda it: (-flats[it], dist(it, here)), default=here))
