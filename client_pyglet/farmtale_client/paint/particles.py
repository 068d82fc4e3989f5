"""Dust, droplets, chips and the like: thrown up, falling back, and gone."""

from collections.abc import Iterator
from random import Random

import attrs

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point


@attrs.frozen
class Burst:
    """Distances are in art pixels and speeds per second."""

    sprite: str
    count: int
    height: float = 4
    spread: float = 4
    speed: float = 22
    rise: float = 45
    gravity: float = 220
    seconds: float = 0.5


@attrs.define
class Particle:
    burst: Burst
    spot: Point
    velocity: Point
    row: int
    age: float


class Particles:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._chance = atlas, Random(0)
        self._live: list[Particle] = []

    def throw(self, burst: Burst, foot: Point, delay: float = 0) -> None:
        between = self._chance.uniform
        for row in range(burst.count):
            x = foot[0] + between(-1, 1) * burst.spread
            y = foot[1] - burst.height + between(-0.6, 0.6) * burst.spread
            velocity = between(-1, 1) * burst.speed, -between(0.5, 1) * burst.rise
            self._live.append(Particle(burst, (x, y), velocity, row, -delay - between(0, 0.08)))

    def update(self, seconds: float) -> None:
        for particle in self._live:
            particle.age += seconds
        self._live = [it for it in self._live if it.age < it.burst.seconds]

    def quads(self) -> Iterator[Quad]:
        for it in self._live:
            if (age := it.age) >= 0:
                x = it.spot[0] + it.velocity[0] * age
                y = it.spot[1] + (it.velocity[1] + it.burst.gravity * age / 2) * age
                tint = faded(PLAIN, 3 * (1 - age / it.burst.seconds))
                yield self._atlas[it.burst.sprite].on(x, y, 0, it.row, tint)
