"""Follows the player or a scene from level to level, and has it painted. It changes no state."""

from collections.abc import Callable, Iterator
from functools import partial

from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.interaction.intents import is_worked
from farmtale_client.paint import thumbnail
from farmtale_client.paint.frame import QUAD_SIZE, Frame, Quad
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.world import depth
from farmtale_client.world.camera import Camera, centre_within
from farmtale_client.world.cast import Cast
from farmtale_client.world.figures import PlayerFigure, characters
from farmtale_client.world.painter import Painter, Subjects
from farmtale_client.world.reach import ReachGrid
from farmtale_client.world.tiles import AHEAD, feet_at
from farmtale_client.world.way_arrows import WayArrows
from farmtale_core import Event, Game, Timeline
from farmtale_core.api.data import Season, Tile
from farmtale_core.api.events import Arrived
from farmtale_core.api.game import Path, World
from farmtale_core.api.tools import Entry
from farmtale_presentation.tiling import TILE_PIXELS

SEE_THROUGH = 0.55
RIM = 10
"""The pixels at a level's edge that a thumbnail leaves out: around a room, they are dark."""
CAVE_SEASON = "summer"
"""So that no snow lies on a cave's rocks."""


class WorldView:
    def __init__(self, ctx: Context, timeline: Timeline, season: Season | None = None) -> None:
        """A `season` is shown whatever the calendar says, and begins dry."""
        self._ctx, self._timeline, self._given_season = ctx, timeline, season
        self.cast: Cast | None = None
        """The dialogue's. While it has a level, that is shown, with its figures for the player."""
        self.present: list[Character] = []
        """Everyone but the player who was in the level when it was last drawn."""
        self._cuts = 0
        self.camera = Camera(ctx.viewport, ctx.settings)
        self.pinned_task: str | None = None
        self.hidden_tips: tuple[str, ...] = ()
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
        self._reach, self._way = ReachGrid(systems, atlas), WayArrows(atlas)
        self._player = PlayerFigure(systems, atlas, world)
        self._own_season = self._given_season or systems.first(lambda it: it.season_here(world))
        dry = self._given_season is not None
        self._painter = Painter(self._ctx, self.camera, world, self._season(world), dry)
        self.camera.fits_rooms = world.here.name not in atlas.looks.caves
        self._cut(world)

    def _cut(self, world: World) -> None:
        self.camera.cut()
        if cast := self._staged:
            self.camera.frame(world, cast.feet, 0)
        else:
            self.camera.follow(world, self._player.feet, 0)

    def update(self, seconds: float, position: Point, still: bool, covered: float = 0) -> None:
        """`covered` is how much of the screen's foot a dialogue hides."""
        self.camera.settings = self._ctx.settings
        world = self._catch_up()
        self._seconds += seconds
        if cast := self._staged:
            self.camera.frame(world, cast.feet, seconds, covered)
            self._painter.feedback.update(seconds, cast.feet[0], running=False)
        else:
            self._follow_player(world, seconds, feet_at(*position), still, covered)
        self._painter.update(world, seconds)

    def _follow_player(
        self, world: World, seconds: float, feet: Point, still: bool, covered: float
    ) -> None:
        carried = next(filter(None, (layer.carry(feet) for layer in self._painter.layers)), None)
        feet, self._player.carried_pose = carried or (feet, "")
        self._player.update(seconds, feet, still)
        others = (feet_at(it.x, it.y) for it in self._ctx.systems.characters(world))
        self.camera.follow(world, feet, seconds, covered, others)
        self._painter.feedback.update(seconds, feet, running=self._player.gait == "run")

    def draw(self, frame: Frame, aim: Tile | None) -> None:
        world = self._catch_up()
        atlas, now, cast = self._painter.level.atlas, self._seconds, self._staged
        figures, feet = (cast.figures.values(), cast.feet) if cast else ((), [self._player.feet])
        self.present = list(self._ctx.systems.characters(world))
        things = [
            *characters(self.present, atlas, world, now, cast.hides if cast else None),
            *([it.thing(atlas, now) for it in figures] or self._player_things(world, aim)),
        ]
        self._painter.paint(frame, world, now, Subjects(things, feet, cast is not None))
        frame.unlit += (quad for it in figures for quad in it.emote(atlas, feet))
        if aim:
            self._reach.draw(
                frame, self._timeline.game, aim, self._ctx.inputs.pointing, self._ctx.grip
            )
        if aim and self._ctx.settings.way_arrows:
            frame.unlit += self._way.quads(world, now, self.pinned_task, self.hidden_tips)

    def way(self) -> Path:
        """What the arrows follow, as far as it lies in this level."""
        return self._way.path(self._catch_up(), self.pinned_task, self.hidden_tips)

    def hold_still(self, area: Rect) -> Iterator[None]:
        """Look at that area at the art's own size. Each step builds a part of what is in it."""
        self.update(0, (self._world.player.x, self._world.player.y), still=True)
        self.camera.zoom, self.camera.origin = 1, (int(area.x), int(area.y))
        while self._painter.level.look_ahead(area.grown(-AHEAD)):
            yield

    def thumbnail(self) -> Callable[[], bytes]:
        """What makes a PNG of the player's surroundings as they are now, on any thread."""
        self.draw(frame := Frame(), None)
        x, y = self._staged.feet[0] if self._staged else self._player.feet
        width, height = thumbnail.SIZE
        layout = self._location.layout
        x = centre_within(x, RIM, layout.width * TILE_PIXELS - RIM, width)
        y = centre_within(y - 10, RIM, layout.height * TILE_PIXELS - RIM, height)
        area = Rect(round(x - width / 2), round(y - height / 2), width, height)
        return partial(thumbnail.png_of, frame, self._ctx.atlas.picture, area)

    def _player_things(self, world: World, aim: Tile | None) -> list[Quad]:
        """Half clear while standing in front of the worked ground that is aimed at."""
        held = next(filter(None, (it.stance() for it in self._painter.layers)), None)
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
        elif (season := self._season(world)) != self._painter.level.season:
            self._painter.dress(world, season)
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
            for layer in self._painter.layers:
                layer.note_arrival(events, world)
        if is_stale:
            return
        self._player.note(entry, events, world, self.camera.tile_at(self._ctx.inputs.pointer))
        for event in events:
            self._reach.look_again()
            self._painter.feedback.on_player(event, self._player.feet)
            if isinstance(event, Arrived):
                self.camera.cut()
            if getattr(event, "level", world.here.name) == world.here.name:
                self._painter.note(event, world)

    def _season(self, world: World) -> str:
        if world.here.name in self._ctx.atlas.looks.caves:
            return CAVE_SEASON
        return (self._own_season or world.date.season).value
