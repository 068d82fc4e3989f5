"""One figure of a scene in the world: it does what it is told in order, and shows what it feels."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import dist

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import QUAD_SIZE, Quad
from farmtale_client.paint.tween import Tween
from farmtale_client.paint.viewport import Point
from farmtale_client.world.bubbles import UNLIT
from farmtale_client.world.depth import OPACITY, thing
from farmtale_client.world.figures import STRIDE_PIXELS, facing_of, pose_sprite
from farmtale_client.world.gestures import Jolt
from farmtale_core.api.data import Tile
from farmtale_core.api.events import FigureChanged
from farmtale_core.api.game import Path
from farmtale_core.api.packs import Gesture
from farmtale_core.api.story import Figure, Reaction
from farmtale_presentation.tiling import TILE_PIXELS

PIXELS_PER_SECOND = 46
APPEAR_SECONDS, TURN_SECONDS = 0.25, 0.2
EMOTE_SECONDS, POP_SECONDS, EMOTE_HEIGHT, EMOTE_ASIDE = 2.0, 0.15, 27, 14
BEAT_SECONDS = 0.7
"""How long a reaction has the scene to itself."""
GESTURES = {Reaction.JUMP: Gesture.JUMP, Reaction.SHAKE: Gesture.SHAKE}


def feet_on(tile: Tile) -> Point:
    return (tile[0] + 0.5) * TILE_PIXELS, (tile[1] + 0.5) * TILE_PIXELS + 4


class StagedFigure:
    def __init__(self, who: str, figure: Figure, fades_in: bool) -> None:
        self._who, self.tile, self._facing = who, figure.tile, figure.facing.value
        self.feet = feet_on(figure.tile)
        self.orders: deque[FigureChanged] = deque()
        self._way: deque[Point] = deque()
        self._heading, self._walked_pixels = self._facing, 0.0
        self._opacity, self._jolt = Tween(not fades_in), Jolt()
        self._opacity.head_for(1, APPEAR_SECONDS)
        self._emote: str | None = None
        self._reacted_seconds, self._turning_seconds = EMOTE_SECONDS, 0.0

    @property
    def busy(self) -> bool:
        return bool(self.orders or self._way) or self._turning_seconds > 0

    @property
    def reacting(self) -> bool:
        return self._reacted_seconds < BEAT_SECONDS

    @property
    def gone(self) -> bool:
        return not (self._opacity.goal or self._opacity.moving or self.orders)

    def react(self, reaction: Reaction) -> None:
        self._reacted_seconds = 0.0
        self._emote = None if reaction in GESTURES else f"emote.{reaction}"
        if reaction in GESTURES:
            self._jolt.begin(GESTURES[reaction])

    def update(self, seconds: float, path: Callable[[Tile, Tile], Path]) -> None:
        self._reacted_seconds += seconds
        self._turning_seconds -= seconds
        self._opacity.update(seconds)
        self._jolt.update(seconds)
        self._walk(seconds * PIXELS_PER_SECOND)
        while self.orders and not self._way and self._turning_seconds <= 0:
            self._obey(self.orders.popleft(), path)

    def thing(self, atlas: Atlas, seconds: float) -> Quad:
        pose, facing = ("walk", self._heading) if self._way else ("idle", self._facing)
        frame = self._walked_pixels / STRIDE_PIXELS if self._way else seconds * 1.4
        (x, y), (dx, dy) = self.feet, self._jolt.offset
        is_prop = f"person.{self._who}.idle.down" not in atlas
        sprite = (
            atlas[f"prop.{self._who}"] if is_prop else pose_sprite(atlas, self._who, pose, facing)
        )
        it = thing(sprite, (x + dx, y), int(frame), lift=-dy)
        return (*it[:OPACITY], self._opacity.value, *it[QUAD_SIZE:])

    def emote(self, atlas: Atlas, crowd: Iterable[Point]) -> Iterator[Quad]:
        """It leans aside from the face of anyone who stands just behind."""
        age = self._reacted_seconds
        if self._emote and age < EMOTE_SECONDS:
            shown = min(1, age / POP_SECONDS, (EMOTE_SECONDS - age) / POP_SECONDS)
            x, y = self.feet[0], self.feet[1] - EMOTE_HEIGHT + 4 * max(0, 1 - age / POP_SECONDS)
            if any(
                abs(it[0] - x) < TILE_PIXELS / 2 and 0 < self.feet[1] - it[1] <= 2 * TILE_PIXELS
                for it in crowd
            ):
                x, y = x + EMOTE_ASIDE, y + EMOTE_ASIDE / 2
            yield atlas[self._emote].on(x, y, int(age * 3), tint=(*UNLIT[:3], shown))

    def _obey(self, order: FigureChanged, path: Callable[[Tile, Tile], Path]) -> None:
        self._opacity.head_for(bool(order.figure), APPEAR_SECONDS)
        if not (figure := order.figure):
            return
        if order.walks:
            self._way.extend(map(feet_on, path(self.tile, figure.tile)[1:]))
            self._walk(0)
        elif figure.tile == self.tile:
            self._turning_seconds = TURN_SECONDS
        else:
            self.feet, self._opacity = feet_on(figure.tile), Tween(0)
            self._opacity.head_for(1, APPEAR_SECONDS)
        self.tile, self._facing = figure.tile, figure.facing.value

    def _walk(self, pixels: float) -> None:
        self._walked_pixels += pixels
        while self._way:
            (x, y), (to_x, to_y) = self.feet, self._way[0]
            if (far := dist(self.feet, self._way[0])) > pixels:
                self._heading = facing_of(to_x - x, to_y - y)
                self.feet = x + (to_x - x) * pixels / far, y + (to_y - y) * pixels / far
                return
            self.feet, pixels = self._way.popleft(), pixels - far
