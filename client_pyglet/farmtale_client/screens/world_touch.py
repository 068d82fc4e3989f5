"""A finger on the world: the tile where it lands, the one where it lifts, and marks for both."""

from collections.abc import Iterable

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hotbar import slot_rects
from farmtale_client.hud.page_keys import page_buttons
from farmtale_client.interaction.intents import is_worked
from farmtale_client.interaction.tapping import Tapping, rows_between
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_client.world.figures import character_at
from farmtale_client.world.placing import WELCOME, draw_patch
from farmtale_core.api.data import Tile


class WorldTouch:
    def __init__(
        self, ctx: Context, playthrough: Playthrough, camera: Camera, tapping: Tapping
    ) -> None:
        self._ctx, self._playthrough, self._camera = ctx, playthrough, camera
        self._tapping = tapping
        self._landed: tuple[Tile, Character | None] | None = None
        self._end: Tile | None = None
        """None until the finger has been dragged."""
        self._under: tuple[Tile, Character | None] | None = None

    def handling(self) -> Handling:
        return Handling.THINGS

    def targets(self) -> Iterable[Rect]:
        world = self._playthrough.world
        return *slot_rects(self._ctx.viewport, world), *page_buttons(self._ctx, world).values()

    def point(self) -> None:
        """What lies under the finger is noted now, as the camera may move on before it lifts."""
        ctx, world = self._ctx, self._playthrough.world
        (x, y), layout = self._camera.tile_at(ctx.inputs.pointer), world.here.layout
        tile = max(0, min(x, layout.width - 1)), max(0, min(y, layout.height - 1))
        if self._landed and ctx.inputs.holds(Action.USE):
            self._end = tile
            return
        self._landed = None
        if not any(it.holds(ctx.pointer) for it in self.targets()):
            who = character_at(ctx.systems, world, self._camera.point_at(ctx.inputs.pointer))
            is_behind = who and who.tile != tile and is_worked(world, tile)
            self._under = tile, None if is_behind else who
            self._tapping.look_at(tile)

    def press(self) -> None:
        self._landed, self._end = self._under, None

    def release(self) -> None:
        if self._landed:
            (start, who), self._landed = self._landed, None
            if self._end in (None, start):
                self._tapping.tap(start, who)
            elif self._end:
                self._tapping.drag(start, self._end)

    def draw(self, frame: Frame) -> None:
        tiles = self._tapping.tiles
        if self._landed and self._end and self._ctx.inputs.holds(Action.USE):
            tiles = rows_between(self._landed[0], self._end)
        draw_patch(frame, self._ctx.atlas, tiles, WELCOME)
