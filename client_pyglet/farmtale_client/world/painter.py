"""Fills a frame with a level and all that is in it, in the light and weather of the hour."""

from collections.abc import Sequence
from typing import NamedTuple

from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import WorldLayer
from farmtale_client.interaction.intents import site_of, tile_of
from farmtale_client.paint.frame import QUAD_SIZE, Frame, Quad, as_array
from farmtale_client.paint.particles import Particles
from farmtale_client.paint.viewport import Point
from farmtale_client.world import daylight, depth
from farmtale_client.world.camera import Camera
from farmtale_client.world.drops import Drops
from farmtale_client.world.feedback import Feedback
from farmtale_client.world.level_layers import LevelLayers
from farmtale_client.world.thing_sprites import lamp
from farmtale_client.world.tiles import foot_of
from farmtale_core import Event
from farmtale_core.api.data import MINUTE
from farmtale_core.api.game import World
from farmtale_presentation.looks import RAIN, Light, is_raining

SHADOW_STRENGTH = 0.2
RAIN_EASES_SECONDS = 2.0
PLAYERS_LIGHT, PLAYERS_LIGHT_STRENGTH = Light(0, -4, 54), 0.55
"""So that work can go on after dark."""
FIGURES_LIGHT = 0.8


class Subjects(NamedTuple):
    """Whom the picture is of: the player, or the figures of a scene."""

    things: list[Quad]
    """They and everyone else who moves."""
    feet: Sequence[Point]
    staged: bool


class Painter:
    """It lasts for one visit to one level."""

    def __init__(self, ctx: Context, camera: Camera, world: World, season: str, dry: bool) -> None:
        self._ctx, self._camera = ctx, camera
        self._rain = float(is_raining(world) and not dry)
        self._drops, self._fading = Drops(ctx.atlas), depth.Fading(ctx.atlas.picture)
        self.dress(world, season)

    def dress(self, world: World, season: str) -> None:
        ctx = self._ctx
        self.level = level = LevelLayers(ctx.systems, ctx.atlas, world, season)
        self._particles = Particles(level.atlas)
        self.feedback = Feedback(ctx, self._particles, self._camera, level.scenery.look_again)
        layers = (it.layer(level.atlas, self.feedback) for it in ctx.systems.all)
        self.layers: list[WorldLayer] = [it for it in layers if it]

    def note(self, event: Event, world: World) -> None:
        """Hears each event of its own level."""
        for layer in self.layers:
            layer.note(event, world)
        if tile := site_of(event):
            for changed in {tile, tile_of(event) or tile}:
                self.level.scenery.look_again(*changed)
            self._drops.note(event)
            if reaction := self._ctx.systems.reactions.get(type(event)):
                thing, anchor = world.here.thing_at(*tile), world.here.anchor_of(*tile)
                size = thing.size(world.pack) if thing else (1, 1)
                self.feedback.react(reaction, foot_of(*anchor, size))

    def update(self, world: World, seconds: float) -> None:
        step = seconds / RAIN_EASES_SECONDS * (1 if is_raining(world) else -1)
        self._rain = min(1.0, max(0.0, self._rain + step))
        for layer in self.layers:
            layer.watch(world)
            layer.update(seconds)
        for part in (self._drops, self._particles, self._fading):
            part.update(seconds)
        self.level.look_ahead(self._camera.view)

    def paint(self, frame: Frame, world: World, now: float, subjects: Subjects) -> None:
        level, view, (moving, feet, staged) = self.level, self._camera.view, subjects
        atlas, hour = level.atlas, daylight.hour_of(world.state.second // MINUTE * MINUTE)
        in_cave = world.here.name in atlas.looks.caves
        frame.origin, frame.zoom = self._camera.origin, self._camera.zoom
        light = daylight.CAVE if in_cave else daylight.lighting(hour, level.indoors, self._rain)
        frame.lighting = light
        sky = daylight.sky(hour)
        wet = 0.0 if level.air.snows else self._rain
        sprites = level.thing_sprites(RAIN if wet > 0.5 and sky != "night" else sky)
        lying, standing = zip(*(each.at(now, light.lamps) for each in sprites), strict=True)

        moving = [
            *moving,
            *self._drops.things(world, view, feet[0]),
            *(it for layer in self.layers for it in layer.things()),
        ]
        parts = [level.scenery.things(view), *standing, as_array(moving, depth.THING_SIZE)]
        things = depth.in_order(parts, view)
        self._fading.apply(things, feet, sprites[1].never_faded)
        self.feedback.wobble(things)

        seen = depth.in_view([things], view)
        ground = [*level.ground(view, now), *lying]
        ground += (it for layer in self.layers for it in layer.ground(world, view))
        frame.ground.append(depth.in_view(ground, view))
        frame.ground.append(depth.shadows(seen, atlas["disc"], SHADOW_STRENGTH))
        frame.standing += [seen[:, :QUAD_SIZE], as_array(list(self._particles.quads()))]
        frame.standing += (it for layer in self.layers for it in layer.overlay(now))
        frame.standing += level.above.quads(view, now)
        dark = 1.0 if in_cave else daylight.darkness(hour)
        if light.shadow:
            frame.casters += [depth.casters(things), *(each.casters for each in sprites)]
        if light.lamps:
            frame.lamps += [each.lamps(now, light.lamps) for each in sprites]
            strength = dark * (
                FIGURES_LIGHT / len(feet) ** 0.5 if staged else PLAYERS_LIGHT_STRENGTH
            )
            frame.lamps.append(as_array([lamp(it, PLAYERS_LIGHT, strength) for it in feet]))
        if not level.indoors:
            frame.standing += level.air.quads(view, now, self._rain, dark)
            if wet:
                frame.ground.append(level.air.splashes(view, now, wet))
