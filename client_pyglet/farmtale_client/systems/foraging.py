"""Wild things on screen: where they lie, what they are called, and gathering them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from farmtale_client.framework.drawing import Effects, Pose, Reaction, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import GOLD, faded
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world.bubbles import UNLIT
from farmtale_client.world.bursts import BLOW_SECONDS, DUST, SPARKLES
from farmtale_client.world.depth import thing
from farmtale_client.world.thing_sprites import FRAMES_PER_SECOND
from farmtale_client.world.tiles import foot_of
from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.events import Worked
from farmtale_core.api.game import World
from farmtale_core.foraging import finds_in
from farmtale_core.foraging.events import Foraged
from farmtale_core.tides import flats_of
from farmtale_presentation.tiling import noise
from farmtale_presentation.words import Words

STOOP = Pose("pet", 0.45)
LIFT_SECONDS, LIFT_PIXELS = 0.7, 16
GLINTS_PER_SECOND, GLINT_PLACES = 5, ((-11, -19), (4, -13), (-1, -24))
HALO, HALO_SIZE = faded(GOLD, 0.6), (24, 13)


def find_at(world: World, tile: Tile) -> str | None:
    """Unless it is under water."""
    item = finds_in(world, world.here.name).get(tile)
    return item if item and world.here.is_open(*tile) else None


class Foraging(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {Foraged: Reaction((DUST, SPARKLES))}

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Finds(atlas)

    def pose_after(self, event: Event) -> Pose | None:
        return STOOP if isinstance(event, Worked) and event.action == c.Forage.cmd else None

    def uses_near(self, world: World) -> Iterable[tuple[Tile, Command]]:
        uses = ((it, c.Forage(*it)) for it in finds_in(world, world.here.name))
        reach = world.stats.work[c.Forage.cmd].reach
        return [it for it in uses if world.reaches(*it[0], reach) and world.here.is_open(*it[0])]

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        return words.name("item", item) if (item := find_at(world, aim)) else None


class Finds(WorldLayer):
    """Each that can be gathered has a halo and glints. A roof or a crown in front hides all that.

    Those on tidal ground lie flat, so that the water is drawn over them.
    """

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._seconds = atlas, 0.0
        self._minute: int | None = None
        self._standing: list[tuple[Sprite, Point, int]] = []
        self._lying: list[tuple[Sprite, Point, int]] = []
        self._bare: list[tuple[Point, int]] = []
        self._lifted: list[tuple[Sprite, Point, float]] = []

    def note(self, event: Event, world: World) -> None:
        self._minute = None
        if isinstance(event, Foraged):
            icon = self._atlas[f"item.{event.item}"]
            self._lifted.append((icon, foot_of(event.x, event.y), self._seconds))

    def watch(self, world: World) -> None:
        if self._minute == world.state.second // MINUTE:
            return
        self._minute, self._standing, self._lying = world.state.second // MINUTE, [], []
        flats, self._bare = flats_of(world.pack).get(world.here.name, {}), []
        for tile, item in finds_in(world, world.here.name).items():
            find = self._atlas.first(f"forage.{item}", f"item.{item}"), foot_of(*tile), noise(*tile)
            (self._lying if tile in flats else self._standing).append(find)
            if world.here.is_open(*tile):
                self._bare.append(find[1:])

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._lifted = [it for it in self._lifted if self._seconds - it[2] < LIFT_SECONDS]

    def ground(self, world: World, view: Rect) -> Iterable[Quads]:
        beat = int(self._seconds * FRAMES_PER_SECOND)
        disc, (width, height) = self._atlas["disc"].at(0, 0, tint=HALO)[4:], HALO_SIZE
        quads = [(x - width // 2, y - height, width, height, *disc) for (x, y), _ in self._bare]
        quads += (sprite.on(*foot, beat + phase) for sprite, foot, phase in self._lying)
        return (as_array(quads),) if quads else ()

    def things(self) -> Iterator[Quad]:
        beat = int(self._seconds * FRAMES_PER_SECOND)
        for sprite, (x, y), phase in self._standing:
            yield thing(sprite, (x, y - 4), beat + phase, lift=-4)  # behind whoever stands on it
        glint, twinkle = self._atlas["ui.sparkle"], int(self._seconds * GLINTS_PER_SECOND)
        for (x, y), phase in self._bare:
            for n, (dx, dy) in enumerate(GLINT_PLACES):
                yield (*glint.at(x + dx, y + dy, twinkle + phase + n, tint=UNLIT), x, y - 4, 0)
        for icon, foot, since in self._lifted:
            part = max(0.0, self._seconds - since - BLOW_SECONDS) / (LIFT_SECONDS - BLOW_SECONDS)
            yield thing(icon, foot, lift=LIFT_PIXELS * (1 - (1 - part) ** 3))
