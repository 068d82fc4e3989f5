"""A finger on the world: the tile where it lands, the one where it lifts, and marks for both."""

from collections.abc import Iterable

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hud import Hud
from farmtale_client.interaction.intents import is_worked
from farmtale_client.interaction.tapping import Tapping, rows_between
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.figures import character_at
from farmtale_client.world.placing import WELCOME, draw_patch
from farmtale_client.world.view import WorldView
from farmtale_core.api.data import Tile

NEAR_TILES = 2
"""A finger that rests this near the player is about to drag, and does not lead them."""


class WorldTouch:
    def __init__(
        self, ctx: Context, playthrough: Playthrough, view: WorldView, hud: Hud, tapping: Tapping
    ) -> None:
        self._ctx, self._playthrough, self._view, self._hud = ctx, playthrough, view, hud
        self._tapping = tapping
        self._landed: tuple[Tile, Character | None] | None = None
        self._end: Tile | None = None
        """None until the finger has been dragged."""
        self._under: tuple[Tile, Character | None] | None = None
        """None on the HUD."""
        self._led_to: Tile | None = None
        """Where a held finger is leading the player."""

    def handling(self) -> Handling:
        return Handling.THINGS

    def targets(self) -> Iterable[Rect]:
        return self._hud.targets()

    def point(self) -> None:
        """What lies under the finger is noted now, as the camera may move on before it lifts."""
        ctx = self._ctx
        if self._led_to and ctx.inputs.resting:
            return
        if self._landed and ctx.inputs.holds(Action.USE):
            self._end = self._tile
            return
        self._landed = self._under = self._led_to = None
        if not self._hud.covers(ctx.pointer):
            self._under = self._meant()
            self._tapping.look_at(self._under[0])

    def press(self) -> None:
        self._landed, self._end = None if self._led_to else self._under, None
        if not self._under and self._hud.is_on_lesson(self._ctx.pointer):
            self._hud.lessons.dismiss()
        elif not self._under and self._hud.is_on_goal(self._ctx.pointer):
            if way := self._view.way():
                self._tapping.walk_to(way[-1], tapped=True)

    def release(self) -> None:
        if self._landed:
            (start, who), self._landed = self._landed, None
            if self._end in (None, start):
                self._tapping.tap(start, who)
            elif self._end:
                self._tapping.drag(start, self._end)

    def update(self) -> None:
        """A finger that is held on open ground leads the player, for as long as it is down."""
        if not self._ctx.inputs.resting:
            if self._led_to:
                self._led_to = None
                self._tapping.stop()
        elif (self._led_to or self._rests_on_far_ground()) and self._tile != self._led_to:
            self._led_to = self._tile
            self._tapping.walk_to(self._led_to)

    def draw(self, frame: Frame) -> None:
        tiles = self._tapping.tiles
        if self._landed and self._end and self._ctx.inputs.holds(Action.USE):
            tiles = rows_between(self._landed[0], self._end)
        draw_patch(frame, self._ctx.atlas, tiles, WELCOME)

    @property
    def _tile(self) -> Tile:
        """The one under the finger, or else the nearest of the level."""
        x, y = self._view.camera.tile_at(self._ctx.inputs.pointer)
        layout = self._playthrough.world.here.layout
        return max(0, min(x, layout.width - 1)), max(0, min(y, layout.height - 1))

    def _meant(self) -> tuple[Tile, Character | None]:
        """Over ground and scenery, a label stands for what it names and a stall for its keeper."""
        ctx, world, tile = self._ctx, self._playthrough.world, self._tile
        who = character_at(ctx.systems, world, self._view.camera.point_at(ctx.inputs.pointer))
        if is_worked(world, tile):
            return tile, who if who and who.tile == tile else None
        if who or world.here.thing_at(*tile):
            return tile, who
        tile = self._hud.tile_named_at(ctx.pointer) or tile
        everyone = ctx.systems.characters(world)
        return tile, next((it for it in everyone if tile in self._tiles_of(it)), None)

    def _tiles_of(self, who: Character) -> list[Tile]:
        world = self._playthrough.world
        return [who.tile, *self._ctx.systems.every(lambda it: it.stall_of(world, who))]

    def _rests_on_far_ground(self) -> bool:
        if self._landed or not self._under:
            return False
        (tile, who), world = self._under, self._playthrough.world
        is_bare = world.here.is_open(*tile) and not world.here.thing_at(*tile)
        return is_bare and not (who or is_worked(world, tile) or world.reaches(*tile, NEAR_TILES))
