"""Which part of the level is on screen."""

from collections.abc import Iterable, Sequence
from math import dist, exp, sin

from farmtale_client.framework.settings import Settings
from farmtale_client.paint.viewport import Point, Rect, Viewport
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_presentation.tiling import TILE_PIXELS

OUTDOOR_TILES = 20, 11
"""The fewest in view out of doors, across and down, unless the player zooms in."""
INDOOR_ZOOM = 2.0
BORDER = 2.5 * TILE_PIXELS
"""How far past a level's edge the view goes, so that the HUD never hides the player."""
HOTBAR = 34
"""The layout units that it takes from the foot of the screen."""
LEAST_ROOM_ZOOM = 1.3
EARSHOT = 4 * TILE_PIXELS
LOOK_UP = 22
"""Pixels above the feet, since houses and walls rise from where they stand."""
CATCH_UP_PER_SECOND = 7.0
SHAKE_SECONDS = 0.2
DIALOGUE_BOX = 73
"""The layout units that a scene keeps free from its start, so that no line moves the view."""
HEADROOM, FOOTROOM, ELBOW_ROOM = 46, 12, 24
"""Pixels kept in view round a figure's feet. A bubble fits over its head."""
SCENE_CATCH_UP_PER_SECOND = 3.5


class Camera:
    def __init__(self, viewport: Viewport, settings: Settings | None = None) -> None:
        self._viewport, self.settings = viewport, settings or Settings()
        self._centre: Point | None = None
        self._shake_seconds = 0.0
        self.fits_rooms = True
        """Otherwise indoors is seen from as far off as out of doors."""
        self.zoom = 1
        self.origin = 0, 0

    @property
    def view(self) -> Rect:
        (x, y), viewport, zoom = self.origin, self._viewport, self.zoom
        return Rect(x / zoom, y / zoom, viewport.width / zoom, viewport.height / zoom)

    def sees(self, point: Point, margin: float) -> bool:
        """Whether it is in the view, or no farther outside than this."""
        (left, top), viewport, zoom = self.origin, self._viewport, self.zoom
        x, y, margin = point[0] * zoom - left, point[1] * zoom - top, margin * zoom
        return -margin <= x < viewport.width + margin and -margin <= y < viewport.height + margin

    def cut(self) -> None:
        """Jump to the player, without gliding there."""
        self._centre = None

    def shake(self) -> None:
        self._shake_seconds = SHAKE_SECONDS if self.settings.camera_shake else 0.0

    def follow(
        self,
        world: World,
        feet: Point,
        seconds: float,
        covered: float = 0,
        others: Iterable[Point] = (),
    ) -> None:
        """The player and any `others` near are kept above the `covered` units at the foot."""
        goal_x, goal_y = self._aim(world, feet)
        if covered:
            lowest = max(it[1] for it in (feet, *others) if dist(it, feet) <= EARSHOT)
            goal_y = max(goal_y, lowest + 3 + self._pixels(covered) - self.view.height / 2)
        self._glide((goal_x, goal_y), CATCH_UP_PER_SECOND, seconds)

    def frame(
        self, world: World, feet: Sequence[Point], seconds: float, covered: float = 0
    ) -> None:
        """Keep figures above the dialogue. If they do not all fit, the first does."""
        xs, ys = zip(*feet, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        x, y = self._aim(world, middle)
        box = self._pixels(max(covered, DIALOGUE_BOX))
        across, down = self.view.width / 2 - ELBOW_ROOM, self.view.height / 2
        for foot_x, foot_y in reversed(feet):
            x = min(max(x, foot_x - across), foot_x + across)
            y = min(max(y, foot_y + FOOTROOM + box - down), foot_y - HEADROOM + down)
        self._glide((x, y), SCENE_CATCH_UP_PER_SECOND, seconds)

    def _pixels(self, units: float) -> float:
        return units * self._viewport.scale / self.zoom

    def _aim(self, world: World, feet: Point) -> Point:
        """Sets the zoom, and returns the centre from which these feet are best seen."""
        viewport, layout = self._viewport, world.here.layout
        indoors = world.pack.levels[world.here.name].indoors
        across, down = layout.width * TILE_PIXELS, layout.height * TILE_PIXELS
        chosen = self.settings.zoom / 100
        wide, tall = (tiles * TILE_PIXELS for tiles in OUTDOOR_TILES)
        usual = max(1, min(viewport.width // wide, viewport.height // tall))
        is_room = indoors and self.fits_rooms
        exact = self._room_zoom(across, down, chosen) if is_room else usual * chosen
        self.zoom = zoom = max(1, round(exact))
        width, height = viewport.width / zoom, viewport.height / zoom
        top, bottom = (0, down + self._pixels(HOTBAR)) if indoors else (-BORDER, down + BORDER)
        return (
            centre_within(feet[0], -BORDER, across + BORDER, width),
            centre_within(feet[1] - min(LOOK_UP, height / 6), top, bottom, height),
        )

    def _glide(self, goal: Point, rate: float, seconds: float) -> None:
        viewport, zoom, (x, y) = self._viewport, self.zoom, self._centre or goal
        part = 1 - exp(-rate * seconds)
        self._centre = x, y = x + (goal[0] - x) * part, y + (goal[1] - y) * part
        self._shake_seconds = max(0.0, self._shake_seconds - seconds)
        y += sin(self._shake_seconds * 70) * self._shake_seconds / SHAKE_SECONDS
        self.origin = round(x * zoom - viewport.width / 2), round(y * zoom - viewport.height / 2)

    def point_at(self, pixel: Point) -> Point:
        return (pixel[0] + self.origin[0]) / self.zoom, (pixel[1] + self.origin[1]) / self.zoom

    def tile_at(self, pixel: Point) -> Tile:
        x, y = self.point_at(pixel)
        return int(x // TILE_PIXELS), int(y // TILE_PIXELS)

    def to_layout(self, point: Point) -> Point:
        zoom, scale, (left, top) = self.zoom, self._viewport.scale, self.origin
        return (point[0] * zoom - left) / scale, (point[1] * zoom - top) / scale

    def _room_zoom(self, across: int, down: int, chosen: float) -> float:
        """A room is shown whole above the hotbar, or else behind it, unless that is too small.

        Zooming out stops once all of it is in view.
        """
        viewport = self._viewport
        whole = min(viewport.width // across, (viewport.height - HOTBAR * viewport.scale) // down)
        close = viewport.fit * INDOOR_ZOOM
        whole = min(whole, round(close))
        snug = min(viewport.width // across, viewport.height // down)
        usual = next((it for it in (whole, snug) if it >= viewport.fit * LEAST_ROOM_ZOOM), close)
        return max(whole, usual * chosen)


def centre_within(centre: float, start: float, end: float, view: float) -> float:
    """The nearest centre that keeps a view of this length between the two ends."""
    low, high = start + view / 2, end - view / 2
    return (start + end) / 2 if low > high else min(high, max(low, centre))
