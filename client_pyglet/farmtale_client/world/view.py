"""Puts the layers together, and tells each of what has happened. It only listens and reads."""

from collections.abc import Callable, Iterator
from functools import partial

from farmtale_client.framework.context import Context
from farmtale_client.interaction.intents import is_worked, site_of, tile_of
from farmtale_client.paint import thumbnail
from farmtale_client.paint.frame import QUAD_SIZE, Frame, Quad, as_array
from farmtale_client.paint.particles import Particles
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world import daylight, depth
from farmtale_client.world.camera import Camera, centre_within
from farmtale_client.world.cast import Cast
from farmtale_client.world.drops import Drops
from farmtale_client.world.feedback import Feedback
from farmtale_client.world.figures import PlayerFigure, characters
from farmtale_client.world.fixtures import lamp
from farmtale_client.world.level_layers import LevelLayers
from farmtale_client.world.reach import ReachGrid
from farmtale_client.world.tiles import AHEAD, TILE, feet_at, foot_of
from farmtale_client.world.way_arrows import WayArrows
from farmtale_core import Event, Game, Timeline
from farmtale_core.api.data import MINUTE, Season, Tile
from farmtale_core.api.events import Arrived
from farmtale_core.api.game import World, date_at
from farmtale_core.api.tools import Entry
from farmtale_presentation.looks import RAIN, Light

SHADOW_STRENGTH = 0.2
SEE_THROUGH = 0.55
RIM = 10
"""The pixels at a level's edge that a thumbnail leaves out: around a room, they are dark."""
CAVE_SEASON = "summer"
"""So that no snow lies on a cave's rocks."""
RAIN_EASES_SECONDS = 2.0
PLAYERS_LIGHT, PLAYERS_LIGHT_STRENGTH = Light(0, -4, 54), 0.55
"""So that work can go on after dark."""
FIGURES_LIGHT = 0.8
FACE = 22
"""Pixels above the feet. A counter that leaves a figure's face in view stays solid."""


class WorldView:
    def __init__(self, ctx: Context, timeline: Timeline, season: Season | None = None) -> None:
        """A `season` is shown whatever the calendar says, and begins dry."""
        self._ctx, self._timeline, self._given_season = ctx, timeline, season
        self.cast: Cast | None = None
        """The dialogue's. While it has a level, that is shown, with its figures for the player."""
        self._cuts = 0
        self.camera = Camera(ctx.viewport, ctx.settings)
        self.pinned_task: str | None = None
        """The task that the arrows lead to, in place of the story's own goal."""
        self._seconds = 0.0
        self._enter()
        timeline.listeners.append(self._note)

    @property
    def _staged(self) -> Cast | None:
        return self.cast if self.cast and self.cast.level else None

    @property
    def _world(self) -> World:
        return self.cast.world if self.cast else self._timeline.game.world

    def _enter(self) -> None:
        """Start afresh on the level that is shown."""
        atlas, world = self._ctx.atlas, self._world
        atlas.include_looks(self._ctx.folders)
        self._location, self._art, systems = world.here, atlas, self._ctx.systems
        self._rain = float(world.state.weather == RAIN and not self._given_season)
        self._reach, self._drops, self._way = (
            ReachGrid(systems, atlas),
            Drops(atlas),
            WayArrows(atlas),
        )
        self._player, self._fading = PlayerFigure(systems, atlas, world), depth.Fading()
        self._own_season = self._given_season or systems.first(lambda it: it.season_here(world))
        self._dress(world, self._season(world))
        self.camera.fits_rooms = world.here.name not in atlas.looks.caves
        self._cut(world)

    def _cut(self, world: World) -> None:
        self.camera.cut()
        if cast := self._staged:
            self.camera.frame(world, cast.feet, 0)
        else:
            self.camera.follow(world, self._player.feet, 0)

    def _dress(self, world: World, season: str) -> None:
        self._level = LevelLayers(self._ctx.systems, self._ctx.atlas, world, season)
        self._particles = Particles(self._level.atlas)
        self._feedback = Feedback(
            self._ctx, self._particles, self.camera, self._level.scenery.look_again
        )
        layers = (it.layer(self._level.atlas, self._feedback) for it in self._ctx.systems.all)
        self._layers = [it for it in layers if it]

    def update(self, seconds: float, position: Point, still: bool, covered: float = 0) -> None:
        """`covered` is how much of the screen's foot a dialogue hides."""
        self.camera.settings = self._ctx.settings
        world = self._catch_up()
        self._seconds += seconds
        step = seconds / RAIN_EASES_SECONDS * (1 if world.state.weather == RAIN else -1)
        self._rain = min(1.0, max(0.0, self._rain + step))
        if cast := self._staged:
            self.camera.frame(world, cast.feet, seconds, covered)
            self._feedback.update(seconds, cast.feet[0], running=False)
        else:
            self._follow_player(world, seconds, feet_at(*position), still, covered)
        for layer in self._layers:
            layer.watch(world)
            layer.update(seconds)
        for part in (self._drops, self._particles, self._fading):
            part.update(seconds)
        self._level.look_ahead(self.camera.view)

    def _follow_player(
        self, world: World, seconds: float, feet: Point, still: bool, covered: float
    ) -> None:
        carried = next(filter(None, (layer.carry(feet) for layer in self._layers)), None)
        feet, self._player.carried_pose = carried or (feet, "")
        self._player.update(seconds, feet, still)
        others = (feet_at(it.x, it.y) for it in self._ctx.systems.characters(world))
        self.camera.follow(world, feet, seconds, covered, others)
        self._feedback.update(seconds, feet, running=self._player.gait == "run")

    def draw(self, frame: Frame, aim: Tile | None) -> None:
        world = self._catch_up()
        level, view, now, cast = self._level, self.camera.view, self._seconds, self._staged
        figures, feet = (cast.figures.values(), cast.feet) if cast else ((), [self._player.feet])
        atlas, hour = level.atlas, daylight.hour_of(world.state.second // MINUTE * MINUTE)
        in_cave = world.here.name in atlas.looks.caves
        frame.origin, frame.zoom = self.camera.origin, self.camera.zoom
        light = daylight.CAVE if in_cave else daylight.lighting(hour, level.indoors, self._rain)
        frame.lighting = light
        sky = daylight.sky(hour)
        wet = 0.0 if level.air.snows else self._rain
        fixtures = level.fixtures(RAIN if wet > 0.5 and sky != "night" else sky)
        lying, standing = zip(*(each.at(now, light.lamps) for each in fixtures), strict=True)

        moving = [
            *characters(self._ctx.systems, atlas, world, now, cast.hides if cast else None),
            *([it.thing(atlas, now) for it in figures] or self._player_things(world, aim)),
            *self._drops.things(world, view, feet[0]),
            *(it for layer in self._layers for it in layer.things()),
        ]
        parts = [level.scenery.things(view), *standing, as_array(moving, depth.THING_SIZE)]
        things = depth.in_order(parts, view)
        self._fading.apply(things, feet, fixtures[1].never_faded, FACE if cast else depth.WAIST)
        self._feedback.wobble(things)

        seen = depth.in_view([things], view)
        ground = [*level.ground(view, now), *lying]
        ground += (it for layer in self._layers for it in layer.ground(world, view))
        frame.ground.append(depth.in_view(ground, view))
        frame.ground.append(depth.shadows(seen, atlas["disc"], SHADOW_STRENGTH))
        frame.standing += [seen[:, :QUAD_SIZE], as_array(list(self._particles.quads()))]
        frame.standing += (it for layer in self._layers for it in layer.overlay(now))
        frame.standing += level.above.quads(view)
        dark = 1.0 if in_cave else daylight.darkness(hour)
        if light.shadow:
            frame.casters += [depth.casters(things), *(each.casters for each in fixtures)]
        if light.lamps:
            frame.lamps += [each.lamps(now, light.lamps) for each in fixtures]
            strength = dark * (FIGURES_LIGHT / len(feet) ** 0.5 if cast else PLAYERS_LIGHT_STRENGTH)
            frame.lamps.append(as_array([lamp(it, PLAYERS_LIGHT, strength) for it in feet]))
        if not level.indoors:
            frame.standing += level.air.quads(view, now, self._rain, dark)
            if wet:
                frame.ground.append(level.air.splashes(view, now, wet))
        frame.unlit += (quad for it in figures for quad in it.emote(atlas, feet))
        if aim:
            self._reach.draw(
                frame, self._timeline.game, aim, self._ctx.inputs.pointing, self._ctx.grip
            )
        if aim and self._ctx.settings.way_arrows:
            frame.unlit += self._way.quads(world, now, self.pinned_task)

    def hold_still(self, area: Rect) -> Iterator[None]:
        """Look at that area at the art's own size. Each step builds a part of what is in it."""
        self.update(0, (self._world.player.x, self._world.player.y), still=True)
        self.camera.zoom, self.camera.origin = 1, (int(area.x), int(area.y))
        while self._level.look_ahead(area.grown(-AHEAD)):
            yield

    def thumbnail(self) -> Callable[[], bytes]:
        """What makes a PNG of the player's surroundings as they are now, on any thread."""
        self.draw(frame := Frame(), None)
        x, y = self._staged.feet[0] if self._staged else self._player.feet
        width, height = thumbnail.SIZE
        layout = self._location.layout
        x = centre_within(x, RIM, layout.width * TILE - RIM, width)
        y = centre_within(y - 10, RIM, layout.height * TILE - RIM, height)
        area = Rect(round(x - width / 2), round(y - height / 2), width, height)
        return partial(thumbnail.png_of, frame, self._ctx.atlas.picture, area)

    def _player_things(self, world: World, aim: Tile | None) -> list[Quad]:
        """Half clear while standing in front of the worked ground that is aimed at."""
        held = next(filter(None, (it.stance() for it in self._layers)), None)
        things, (x, y) = list(self._player.things(world, self._seconds, held)), world.player.tile
        at_rest = self._player.gait == "idle" and world.player.busy_until_tick <= world.tick
        if at_rest and aim == (x, y - 1) and is_worked(world, (x, y - 1)):
            return [(*it[: depth.OPACITY], SEE_THROUGH, *it[QUAD_SIZE:]) for it in things]
        return things

    def _is_stale(self) -> bool:
        """Another level, another game after going back or seeking, or art that was reloaded."""
        return self._world.here is not self._location or self._ctx.atlas is not self._art

    def _catch_up(self) -> World:
        world = self._world
        if self._is_stale():
            self._enter()
        elif (season := self._season(world)) != self._level.season:
            self._dress(world, season)
        if self.cast and self.cast.cuts != self._cuts:
            self._cuts = self.cast.cuts
            self._cut(world)
        return world

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        if self._world is not game.world:
            return
        world, is_stale = game.world, self._is_stale()
        if is_stale:
            self._enter()
        if any(isinstance(it, Arrived) for it in events):
            for layer in self._layers:
                layer.note_arrival(events, world)
        if is_stale:
            return
        self._player.note(entry, events, world, self.camera.tile_at(self._ctx.inputs.pointer))
        for event in events:
            self._reach.look_again()
            self._feedback.on_player(event, self._player.feet)
            if isinstance(event, Arrived):
                self.camera.cut()
            if getattr(event, "level", world.here.name) == world.here.name:
                self._note_here(event, world)

    def _note_here(self, event: Event, world: World) -> None:
        for layer in self._layers:
            layer.note(event, world)
        if tile := site_of(event):
            for changed in {tile, tile_of(event) or tile}:
                self._level.scenery.look_again(*changed)
            self._drops.note(event)
            if reaction := self._ctx.systems.reactions.get(type(event)):
                thing, anchor = world.here.thing_at(*tile), world.here.anchor_of(*tile)
                size = thing.size(world.pack) if thing else (1, 1)
                self._feedback.react(reaction, foot_of(*anchor, size))

    def _season(self, world: World) -> str:
        if world.here.name in self._ctx.atlas.looks.caves:
            return CAVE_SEASON
        return (self._own_season or date_at(world.pack.calendar, world.state.second).season).value
