"""Wading birds, which keep to the water's edge and out of the player's way."""

from collections.abc import Iterable, Iterator
from math import dist
from random import Random

import attrs

from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point
from farmtale_client.systems.tides.relief import Relief
from farmtale_client.world.depth import thing
from farmtale_client.world.tiles import foot_of
from farmtale_core.api.data import Tile

FLOCKS, FLOCK, PIXELS_PER_SECOND, SHY_PIXELS = 3, 3, 34, 34
APART_PIXELS = 12
STANDING, RUNNING, PECKING, AFLOAT = range(4)


@attrs.define
class Bird:
    spot: Point
    goal: Point
    rest_seconds: float = 0
    afloat: bool = False


class Birds:
    def __init__(self, sprite: Sprite, relief: Relief, flats: Iterable[Tile]) -> None:
        self._sprite, self._relief, self._chance = sprite, relief, Random(3)
        homes = self._chance.choices(sorted(flats), k=FLOCKS)
        spots = [self._near(foot_of(*it), 24) for it in homes for _ in range(FLOCK)]
        self._birds = [Bird(it, it) for it in spots]

    def update(self, seconds: float, level: float, player: Point) -> None:
        for it in self._birds:
            if (left := dist(it.spot, it.goal)) > 1:
                part = min(1.0, seconds * PIXELS_PER_SECOND / (3 if it.afloat else 1) / left)
                (x, y), (to_x, to_y) = it.spot, it.goal
                it.spot = x + (to_x - x) * part, y + (to_y - y) * part
            else:
                it.rest_seconds -= seconds * (8 if dist(it.spot, player) < SHY_PIXELS else 1)
                if it.rest_seconds <= 0:
                    it.goal = self._next(it.spot, level, player)
                    it.rest_seconds = self._chance.uniform(0.8, 3)
            it.afloat = self._relief.height_at(it.spot) < level - 0.5

    def things(self, seconds: float) -> Iterator[Quad]:
        for it in self._birds:
            if it.afloat:
                frame = AFLOAT
            elif dist(it.spot, it.goal) > 1:
                frame = (STANDING, RUNNING)[int(seconds * 12) % 2]
            else:
                frame = (STANDING, PECKING)[int(it.rest_seconds * 4) % 3 == 1]
            yield thing(self._sprite, it.spot, frame, it.goal[0] < it.spot[0])

    def _near(self, spot: Point, pixels: float) -> Point:
        between = self._chance.uniform
        return spot[0] + between(-pixels, pixels), spot[1] + between(-pixels, pixels) * 0.7

    def _next(self, spot: Point, level: float, player: Point) -> Point:
        taken = [it.goal for it in self._birds if it.spot is not spot]

        def dislike(goal: Point) -> float:
            crowded = max(0.0, 1 - dist(goal, player) / (2 * SHY_PIXELS))
            jostled = sum(dist(goal, it) < APART_PIXELS for it in taken)
            return abs(self._relief.height_at(goal) - level - 0.1) + 4 * crowded + jostled

        return min((spot, *(self._near(spot, 26) for _ in range(5))), key=dislike)
