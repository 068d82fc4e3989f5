"""A catch in the world: the cast, the float, the fish's shadow, and the fish held up."""

from collections.abc import Iterable, Iterator
from math import pi, sin

from farmtale_client.framework.drawing import Effects, Stance, WorldLayer
from farmtale_client.interaction.intents import held_stack
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import PLAIN, faded
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.systems.fishing import rod
from farmtale_client.world.bursts import SPARKLES
from farmtale_client.world.figures import facing_of
from farmtale_client.world.tiles import feet_at
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.fishing import LineSeen, sight_of
from farmtale_core.fishing import events as e
from farmtale_presentation.tiling import TILE_PIXELS

THROW_TICK, SPLASH_TICK = 12, 34
NIBBLE_SECONDS, RIPPLE_SECONDS, SPRAY_SECONDS, FLIGHT_SECONDS = 0.22, 0.5, 0.12, 0.3
SPLASH = Burst("fx.droplet", 9, height=1, spread=3, speed=30, rise=60)
SPRAY = Burst("fx.droplet", 2, height=1, spread=3, speed=26, rise=44, seconds=0.4)
NEAREST = 0.45
"""How far out a fish is when it is landed, as a share of the cast."""
HELD_UP = 23


class Tackle(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._sight: LineSeen | None = None
        self._feet: Point = (0, 0)
        self._float: Point = (0, 0)
        self._pole, self._afloat = "", False
        self._seconds = self._spray_at = 0.0
        self._nibbled_at = self._turned_at = self._caught_at = -9.0
        self._ripples: list[tuple[Point, float]] = []
        self._caught: e.CatchRecorded | None = None

    def note(self, event: Event, world: World) -> None:
        match event:
            case e.FishNibbled():
                self._nibbled_at = self._seconds
                self._ripples.append((self._float, self._seconds))
            case e.FishBit() | e.FishHooked() | e.FishLanded() | e.FishMissed(why=e.Miss.SNAPPED):
                self._splash(SPLASH)
            case e.FishTurned():
                self._turned_at = self._seconds
                self._ripples.append((self._float, self._seconds))
            case e.LineStrained():
                self._effects.shake_camera()
            case e.PotHauled(x=x, y=y):
                self._float = (x + 0.5) * TILE_PIXELS, (y + 0.7) * TILE_PIXELS
                self._effects.throw(SPLASH, self._float)
            case e.CatchRecorded():
                self._caught, self._caught_at = event, self._seconds
                if event.quality or event.first:
                    above = self._feet[0], self._feet[1] - HELD_UP
                    self._effects.throw(SPARKLES, above, FLIGHT_SECONDS)

    def watch(self, world: World) -> None:
        self._sight, self._feet = sight_of(world), feet_at(world.player.x, world.player.y)
        if self._sight or world.player.busy_until_tick <= world.tick:
            self._caught = None
        if self._sight:
            held = held_stack(world)
            self._pole = f"pole.{held.item}" if held else ""

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._ripples = [it for it in self._ripples if self._seconds - it[1] < RIPPLE_SECONDS]
        was_afloat, sight = self._afloat, self._sight
        self._afloat = sight is not None and sight.ticks >= SPLASH_TICK
        if not sight:
            return
        self._float = self._place_of(sight)
        if self._afloat and not was_afloat:
            self._splash(SPRAY)
            self._effects.cue("plop")
        elif (fight := sight.fight) and self._seconds >= self._spray_at:
            self._spray_at = self._seconds + SPRAY_SECONDS
            if fight.pulling:
                self._splash(SPRAY)
            if fight.reeling:
                self._effects.cue("line_creak" if fight.strain >= fight.red * 0.85 else "reel")

    def stance(self) -> Stance | None:
        if self._caught:
            return Stance("show", "down")
        return Stance("fish", self._facing(it), self._frame(it)) if (it := self._sight) else None

    def ground(self, world: World, view: Rect) -> Iterable[Quads]:
        ring = self._atlas["fishing.ripple"]
        quads = [
            ring.on(*spot, int((self._seconds - at) / RIPPLE_SECONDS * ring.frames))
            for spot, at in self._ripples
        ]
        if (sight := self._sight) and self._afloat:
            x, y = self._float
            if fight := sight.fight:
                leftward = (x > self._feet[0]) != fight.pulling
                frame, tint = int(self._seconds * (12 if fight.pulling else 4)), faded(PLAIN, 0.6)
                quads.append(self._atlas["fishing.shadow"].on(x, y + 2, frame, leftward, tint))
            else:
                quads.append(ring.on(x, y, int(self._seconds * 1.5) % 2, 0, faded(PLAIN, 0.45)))
        return [as_array(quads)] if quads else ()

    def things(self) -> Iterable[Quad]:
        if not (sight := self._sight):
            return ()
        pole = self._atlas.first(self._pole, "pole.rod")
        depth = self._feet[1] + (-0.5 if self._facing(sight) == "up" else 0.5)
        return rod.rod_things(pole, self._rod(sight), depth)

    def overlay(self, seconds: float) -> Iterable[Quads]:
        if self._sight:
            return [as_array(list(self._line(self._sight)))]
        return [as_array(list(self._trophy(self._caught)))] if self._caught else ()

    def _splash(self, burst: Burst) -> None:
        self._effects.throw(burst, self._float)
        self._ripples.append((self._float, self._seconds))

    def _facing(self, sight: LineSeen) -> str:
        x, y = sight.tile
        return facing_of(x - self._feet[0] // TILE_PIXELS, y - (self._feet[1] - 4) // TILE_PIXELS)

    def _frame(self, sight: LineSeen) -> int:
        if not (fight := sight.fight):
            casting = rod.THROW if sight.ticks >= THROW_TICK else rod.WIND_UP
            return rod.WAIT if self._afloat else casting
        if not fight.reeling:
            return rod.WAIT
        return rod.STRAIN if fight.pulling else rod.REEL + int(self._seconds * 9) % 2

    def _rod(self, sight: LineSeen) -> list[Point]:
        bend = 0.2 + 0.8 * sight.fight.strain if sight.fight else 0.45 if sight.biting else 0.1
        return rod.rod_points(self._feet, self._facing(sight), self._frame(sight), bend)

    def _place_of(self, sight: LineSeen) -> Point:
        """Of the float or, once it is hooked, the fish."""
        x, y = (sight.tile[0] + 0.5) * TILE_PIXELS, (sight.tile[1] + 0.6) * TILE_PIXELS
        if fight := sight.fight:
            dx, dy = x - self._feet[0], y - self._feet[1]
            nearest = min(1.0, max(NEAREST, 1.3 * TILE_PIXELS / max(1.0, abs(dx), abs(dy))))
            share, sway = nearest + (1 - nearest) * fight.out, sin(self._seconds * 2.2) * 3
            sway += sin(self._seconds * 17) * 2 * fight.pulling
            x, y = self._feet[0] + dx * share, self._feet[1] + dy * share
            return (round(x), round(y + sway)) if abs(dx) > abs(dy) else (round(x + sway), round(y))
        flown = min(1.0, max(0.0, (sight.ticks - THROW_TICK) / (SPLASH_TICK - THROW_TICK)))
        tip_x, tip_y = self._rod(sight)[-1]
        height = 18 * sin(flown * pi)
        return round(tip_x + (x - tip_x) * flown), round(tip_y + (y - tip_y) * flown - height)

    def _line(self, sight: LineSeen) -> Iterator[Quad]:
        atlas, fight, (x, y) = self._atlas, sight.fight, self._float
        taut = sight.biting or not self._afloat or (fight is not None and fight.reeling)
        colour = 0 if not fight else (fight.strain > fight.red * 0.7) + (fight.strain >= fight.red)
        thread, tint = atlas["fishing.thread"], faded(PLAIN, 0.95 if taut else 0.7)
        for point in rod.line_points(self._rod(sight)[-1], (x, y - 2), 0 if taut else 5):
            yield thread.on(*point, colour, 0, tint)
        if fight:
            if (leap := f"fishing.above.{fight.move}") in atlas:
                frame = int((self._seconds - self._turned_at) * 14)
                yield atlas[leap].on(x, y, min(frame, atlas[leap].frames - 1))
        elif sight.biting:
            hop = int(self._seconds * 10) % 2
            yield atlas["fishing.bite"].on(x, y - 6 - hop)
        else:
            nibbled = self._seconds - self._nibbled_at < NIBBLE_SECONDS
            yield atlas["fishing.float"].on(x, y, 2 if nibbled else int(self._seconds * 1.5) % 2)

    def _trophy(self, caught: e.CatchRecorded) -> Iterator[Quad]:
        """It flies from the water to the player's hands."""
        flown = min(1.0, (self._seconds - self._caught_at) / FLIGHT_SECONDS)
        (from_x, from_y), (x, y) = self._float, (self._feet[0], self._feet[1] - HELD_UP)
        x, y = from_x + (x - from_x) * flown, from_y + (y - from_y) * flown - 14 * sin(flown * pi)
        yield self._atlas[f"item.{caught.item}"].at(x - 8, y - 14)
        if caught.quality and flown == 1:
            yield self._atlas[f"ui.quality_{caught.quality}"].at(x - 10, y - 16)
