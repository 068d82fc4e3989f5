"""The animals as they are seen: walking, grazing, calling, dozing and being made a fuss of."""

from collections.abc import Iterator
from functools import cache
from math import dist
from random import Random

import attrs

from farmtale_client.control.pacer import TICKS_PER_SECOND
from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Point
from farmtale_client.systems.animals.sightings import BEAT_TICKS, sightings
from farmtale_client.world.bubbles import bob, bubble, fade_over
from farmtale_client.world.bursts import DUST, SPARKLES
from farmtale_client.world.depth import thing
from farmtale_client.world.figures import facing_of
from farmtale_client.world.tiles import feet_at
from farmtale_core import Event
from farmtale_core.animals import Whereabouts, herd_in, species_of
from farmtale_core.animals import events as e
from farmtale_core.api.game import World
from farmtale_presentation.tiling import TILE_PIXELS

BEAT_SECONDS = BEAT_TICKS / TICKS_PER_SECOND
FASTEST_PIXELS_PER_SECOND, LEAP_PIXELS = 80, 8 * TILE_PIXELS
"""One whose place jumps runs there, unless it is farther than a leap."""
HAPPY_SECONDS, STRIDE_PIXELS = 1.6, 3.5
NESTLING_PIXELS = 6
"""One asleep lies this far forward, in front of what it has laid."""
CALL_GAP_SECONDS = 5, 14
HABITS = ("busy.{side}", "idle.{side}", "busy.{side}", "idle.down", "busy.{other}", "idle.{other}")
HEARTS = Burst("fx.heart", 3, height=18, spread=7, speed=8, rise=18, gravity=0, seconds=1.2)
NOTE = Burst("fx.note", 1, height=20, spread=3, speed=6, rise=14, gravity=0, seconds=1.1)
SNORE = Burst("fx.zzz", 2, height=15, spread=4, speed=4, rise=8, gravity=0, seconds=2.0)
BURSTS = {e.AnimalJoined: DUST, e.AnimalPetted: HEARTS, e.AnimalGave: SPARKLES}


@attrs.define
class Figure:
    species: str
    coat: int
    at: Whereabouts
    feet: Point
    goal: Point
    stem: str = ""
    gift: str = ""
    """What it has to be collected."""
    speed: float = 0.0
    facing: str = "down"
    walked_pixels: float = 0.0
    habit: str = "idle.down"
    habit_until: float = 0.0
    happy_until: float = 0.0


class Figures(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects, self._chance = atlas, effects, Random(0)
        self._figures: dict[str, Figure] = {}
        self._giving: list[tuple[str, Point]] = []
        """The gift and the head of each that was drawn with one."""
        self._player: Point = 0, 0
        self._sprite = cache(self._find_sprite)
        self._sighted: object = None
        self._seconds, self._call_at = 0.0, 2.0

    def note(self, event: Event, world: World) -> None:
        if not isinstance(event, e.AnimalPetted | e.AnimalGave | e.AnimalJoined):
            return
        self._sighted = None
        self.watch(world)
        if not (it := self._figures.get(event.animal)):
            return
        if isinstance(event, e.AnimalJoined):
            it.feet = feet_at(world.player.x, world.player.y)  # it runs off from the basket
        elif isinstance(event, e.AnimalPetted):
            it.happy_until = self._seconds + HAPPY_SECONDS
        self._effects.throw(BURSTS[type(event)], it.feet)

    def watch(self, world: World) -> None:
        self._player = feet_at(world.player.x, world.player.y)
        if (seen := sightings(world)) is not self._sighted:
            self._sighted = seen
            self._figures = {name: self._sight(world, name, at) for name, at in seen.items()}

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        for it in self._figures.values():
            if it.speed:
                _walk(it, seconds)
        if self._seconds >= self._call_at:
            self._call_at = self._seconds + self._chance.uniform(*CALL_GAP_SECONDS)
            self._call()

    def things(self) -> Iterator[Quad]:
        self._giving = []
        for it in self._figures.values():
            if self._effects.in_view(it.feet):
                sprite, frame = self._pose(it)
                if it.gift:
                    self._giving.append((it.gift, (it.feet[0], it.feet[1] - sprite.anchor[1])))
                yield thing(sprite, it.feet, int(frame), it.coat)

    def overlay(self, seconds: float) -> Iterator[Quads]:
        if self._giving:
            atlas, lift = self._atlas, bob(seconds)
            bubbles = (bubble(atlas, gift, (x, y + lift)) for gift, (x, y) in self._giving)
            quads = as_array([quad for it in bubbles for quad in it])
            fade_over(quads, self._player)
            yield quads

    def _sight(self, world: World, name: str, at: Whereabouts) -> Figure:
        animal, goal = herd_in(world.state)[name], feet_at(at.x, at.y)
        goal = goal[0], goal[1] + NESTLING_PIXELS * at.asleep
        it = self._figures.get(name) or Figure(animal.species, animal.number - 1, at, goal, goal)
        if (far := dist(it.feet, goal)) > LEAP_PIXELS:
            it.feet, far = goal, 0
        it.at, it.goal, it.speed = at, goal, min(far / BEAT_SECONDS, FASTEST_PIXELS_PER_SECOND)
        if far:
            it.facing = facing_of(goal[0] - it.feet[0], goal[1] - it.feet[1])
        gives = species_of(world.pack)[animal.species].gives
        it.gift = gives[0].item if animal.ready and gives else ""
        shorn = f"animal.{animal.species}_shorn"
        is_shorn = not animal.ready and f"{shorn}.idle.down" in self._atlas
        it.stem = shorn if is_shorn else f"animal.{animal.species}"
        return it

    def _pose(self, it: Figure) -> tuple[Sprite, float]:
        now = self._seconds + it.coat * 0.37
        if self._seconds < it.happy_until:
            pose, frame = "happy", now * 7
        elif it.speed or it.at.walking:
            pose, frame = f"walk.{it.facing}", it.walked_pixels / STRIDE_PIXELS
        elif it.at.asleep:
            pose, frame = "sleep", now * 0.8
        else:
            pose = self._habit(it)
            frame = now * (5 if pose.startswith("busy") else 1.5)
        return self._sprite(it.species, it.stem, pose), frame

    def _find_sprite(self, species: str, stem: str, pose: str) -> Sprite:
        return self._atlas.first(f"{stem}.{pose}", f"{stem}.idle.down", f"item.{species}")

    def _habit(self, it: Figure) -> str:
        if self._seconds >= it.habit_until:
            side, other = ("left", "right") if it.at.facing[0] < 0 else ("right", "left")
            it.habit = self._chance.choice(HABITS).format(side=side, other=other)
            it.habit_until = self._seconds + self._chance.uniform(1.2, 3.6)
        return it.habit

    def _call(self) -> None:
        """One of those in view speaks up, or snores."""
        if near := [it for it in self._figures.values() if self._effects.in_view(it.feet)]:
            it = self._chance.choice(near)
            self._effects.throw(SNORE if it.at.asleep else NOTE, it.feet)
            if not it.at.asleep:
                self._effects.cue(f"voice_{it.species}")


def _walk(it: Figure, seconds: float) -> None:
    (x, y), far, step = it.feet, dist(it.feet, it.goal), it.speed * seconds
    if step >= far:
        it.feet, it.speed = it.goal, 0.0
    else:
        it.feet = x + (it.goal[0] - x) * step / far, y + (it.goal[1] - y) * step / far
    it.walked_pixels += min(step, far)
