"""Items on the ground: they bounce as they land, and fly to the player when picked up."""

from collections.abc import Iterator
from math import pi, sin

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world.tiles import foot_of
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import ItemsFell, ItemsLifted
from farmtale_core.api.game import World

BOUNCE_SECONDS, FLIGHT_SECONDS = 0.7, 0.3
SPREAD = ((-3, 0), (5, 2), (0, -4), (-5, 3))
SHADOW_RADIUS = 5


class Drops:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._seconds = 0.0
        self._fell: dict[tuple[Tile, str], float] = {}
        self._flying: list[tuple[Point, str, float]] = []

    def note(self, event: Event) -> None:
        if isinstance(event, ItemsFell):
            self._fell[(event.x, event.y), event.item] = self._seconds
        elif isinstance(event, ItemsLifted):
            self._flying.append((foot_of(event.x, event.y), event.item, self._seconds))

    def update(self, seconds: float) -> None:
        self._seconds = now = self._seconds + seconds
        self._fell = {key: at for key, at in self._fell.items() if now - at < BOUNCE_SECONDS}
        self._flying = [flight for flight in self._flying if now - flight[2] < FLIGHT_SECONDS]

    def things(self, world: World, view: Rect, feet: Point) -> Iterator[Quad]:
        now, view = self._seconds, view.grown(16)
        for tile, piles in world.here.land.ground.items():
            if not view.holds(foot := foot_of(*tile)):
                continue
            for index, pile in enumerate(piles):
                dx, dy = SPREAD[index % len(SPREAD)]
                part, lift = 1.0, sin(now * 3 + index)
                if (since := self._fell.get((tile, pile.item))) is not None:
                    part = min(1.0, (now - since) / BOUNCE_SECONDS)
                    lift += 22 * abs(sin(part**1.4 * 3 * pi)) * (1 - part) ** 2
                x, y = foot[0] + dx * part, foot[1] + dy * part
                yield self._item(pile.item, (x, y), lift)
                if (star := f"ui.quality_{pile.goods.quality}") in self._atlas:
                    yield (*self._atlas[star].at(x + 2, y - lift - 7), x, y, 0)
        for (x, y), item, since in self._flying:
            part = (now - since) / FLIGHT_SECONDS
            spot = x + (feet[0] - x) * part**2, y + (feet[1] - y) * part**2
            yield self._item(item, spot, 12 * sin(part * pi * 0.8))

    def _item(self, item: str, foot: Point, lift: float) -> Quad:
        return (*self._atlas[f"item.{item}"].on(foot[0], foot[1] - lift), *foot, SHADOW_RADIUS)
