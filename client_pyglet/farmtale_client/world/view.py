"""Puts the layers together, and tells each of what has happened. It only listens and reads."""

from collections.abc import Callable
from functools import partial

from farmtale_client.kit import Kit
from farmtale_client.paint import thumbnail
from farmtale_client.paint.frame import QUAD_SIZE, Frame, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world import daylight, depth
from farmtale_client.world.camera import Camera
from farmtale_client.world.drops import Drops
from farmtale_client.world.feedback import Feedback
from farmtale_client.world.figures import PlayerFigure, people
from farmtale_client.world.ground import Ground
from farmtale_client.world.particles import Particles
from farmtale_client.world.props import Props
from farmtale_client.world.reach import ReachGrid
from farmtale_client.world.scenery import Scenery
from farmtale_client.world.soil import Soil
from farmtale_client.world.tiles import Point, feet_at
from farmtale_core import Event, Game, Timeline
from farmtale_core.rules.travel import Arrived
from farmtale_core.schema.kinds import Tile
from farmtale_core.timeline import Entry

SHADOW_STRENGTH = 0.15


class WorldView:
    def __init__(self, kit: Kit, timeline: Timeline) -> None:
        self._kit, self._timeline = kit, timeline
        self.camera = Camera(kit.screen)
        self._seconds = 0.0
        self._enter()
        timeline.listeners.append(self._note)

    def update(self, seconds: float, position: Point, still: bool) -> None:
        self._seconds += seconds
        feet = feet_at(*position)
        self._player.update(seconds, feet, still)
        self.camera.follow(self._timeline.game.world, feet, seconds)
        self._feedback.update(seconds, feet, running=self._player.gait == "run")
        for layer in (self._drops, self._particles, self._fading):
            layer.update(seconds)

    def draw(self, frame: Frame, aim: Tile | None) -> None:
        game, atlas, view = self._timeline.game, self._kit.atlas, self.camera.view
        world, feet = game.world, self._player.feet
        hour, indoors = (
            daylight.hour_of(game.state.second),
            game.pack.levels[world.here.name].indoors,
        )
        others = list(people(atlas, world, self._seconds))
        moving = [
            *others,
            *self._player.things(world, self._seconds),
            *self._drops.things(world, view, feet),
        ]
        lying, props = self._props.at(self._seconds)
        parts = [props, *self._scenery.things(view), as_array(moving, depth.THING_SIZE)]
        things = depth.in_order(parts, view)
        self._fading.apply(things, feet)
        self._feedback.shake(things)

        frame.origin, frame.zoom = self.camera.origin, self.camera.zoom
        lean = 0 if indoors else daylight.sun_lean(hour)
        frame.ground += [*self._ground.quads(view), lying, *self._soil.quads(world, view)]
        frame.ground.append(depth.shadows(things, atlas["disc"], lean, SHADOW_STRENGTH))
        frame.standing += [things[:, :QUAD_SIZE], as_array(list(self._particles.quads()))]
        if aim:
            self._reach.draw(frame, game, aim)
        if indoors:
            frame.lighting = daylight.INDOORS
        else:
            glowing = [feet, *((it[depth.FOOT_X], it[depth.FOOT_Y]) for it in others)]
            frame.lighting = daylight.lighting(hour, glowing)
            frame.unlit += daylight.fireflies(atlas["solid"], view, hour, self._seconds)

    def thumbnail(self) -> Callable[[], bytes]:
        """What makes a PNG of the player's surroundings as they are now, on any thread."""
        self.draw(frame := Frame(), None)
        (x, y), (width, height) = self._player.feet, thumbnail.SIZE
        area = Rect(round(x - width / 2), round(y - 10 - height / 2), width, height)
        return partial(thumbnail.png_of, frame, self._kit.atlas.picture, area)

    def _enter(self) -> None:
        """Start afresh on the level that the player is in."""
        atlas, world = self._kit.atlas, self._timeline.game.world
        self._place = world.here
        self._ground = Ground(atlas, world.pack, world.here.name)
        self._scenery = Scenery(atlas, world, self._ground)
        self._props = Props(atlas, world)
        self._soil, self._reach, self._drops = Soil(atlas), ReachGrid(atlas), Drops(atlas)
        self._player, self._fading = PlayerFigure(atlas, world), depth.Fading()
        self._particles = Particles(atlas)
        self._feedback = Feedback(self._particles, self.camera)
        self.camera.cut()
        self.camera.follow(world, self._player.feet, 0)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        world = game.world
        # Another level, or another game after going back.
        if world.here is not self._place:
            self._enter()
            return
        self._player.note(entry, events, world, self.camera.tile_at(self._kit.inputs.pointer))
        for event in events:
            self._soil.look_again()
            self._reach.look_again()
            self._feedback.on_player(event, self._player.feet)
            if isinstance(event, Arrived):
                self.camera.cut()
            x, y = getattr(event, "x", None), getattr(event, "y", None)
            here = getattr(event, "level", world.here.name) == world.here.name
            if here and x is not None and y is not None:
                self._scenery.chunks.forget_around(x, y)
                self._drops.note(event)
                self._feedback.on_tile(event, x, y, world)
