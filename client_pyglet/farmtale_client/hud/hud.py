"""Gathers the widgets, and tells each of what has happened."""

from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.hud import gauges
from farmtale_client.hud.goal import Goal
from farmtale_client.hud.hotbar import draw_hotbar, hotbar_room, slot_rects
from farmtale_client.hud.lessons import Lessons
from farmtale_client.hud.notices import Notices
from farmtale_client.hud.page_keys import draw_page_buttons, page_buttons, page_buttons_width
from farmtale_client.hud.prompts import STALE_TICKS, Prompts
from farmtale_client.hud.status import draw_status
from farmtale_client.paint.canvas import Canvas, Kept
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.world.camera import Camera
from farmtale_core import Event, Game
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import energy
from farmtale_core.api.tools import Entry, refusal
from farmtale_core.commands import AdvanceTime, Move, Select


class Hud:
    def __init__(
        self, ctx: Context, playthrough: Playthrough, camera: Camera, names_keys: bool = True
    ) -> None:
        """While a recording plays, none of the player's keys does anything, so none is named."""
        timeline = playthrough.timeline
        self._ctx, self._timeline, self._names_keys = ctx, timeline, names_keys
        self.notices, self.lessons = Notices(ctx, timeline), Lessons(ctx, playthrough)
        self._prompts = Prompts(ctx, camera, self.lessons)
        self._goal = Goal(ctx, playthrough)
        self._gauges, self._note_of_goal, self._plates = (
            Kept[list[Rect]](),
            Kept[Rect](),
            Kept[list[Rect]](),
        )
        self._rooms: list[Rect] = []
        timeline.listeners.append(self._note)

    def covers(self, spot: Point) -> bool:
        """Whether a gauge, a button or the goal's note is there. A plate lets a tap through."""
        return any(it.holds(spot) for it in (*self._rooms, *self.targets()))

    def targets(self) -> list[Rect]:
        """What a finger can tap, but for the hints that are buttons."""
        ctx, world, note = self._ctx, self._timeline.game.world, self._prompts.lesson_note
        return [*slot_rects(ctx, world), *page_buttons(ctx, world).values(), *filter(None, [note])]

    def is_on_lesson(self, spot: Point) -> bool:
        return bool((note := self._prompts.lesson_note) and note.holds(spot))

    def is_on_goal(self, spot: Point) -> bool:
        return self._goal.note.holds(spot)

    def tile_named_at(self, spot: Point) -> Tile | None:
        """That of whatever a sign or a label there is about."""
        return next((tile for it, tile in self._prompts.signs.items() if it.holds(spot)), None)

    def slot_pointed_at(self) -> int | None:
        if not self._ctx.inputs.pointing:
            return None
        rects, pointer = slot_rects(self._ctx, self._timeline.game.world), self._ctx.pointer
        near = (slot for slot, rect in enumerate(rects) if rect.grown(4).holds(pointer))
        return min(near, key=lambda it: abs(rects[it].centre[0] - pointer[0]), default=None)

    def update(self, seconds: float, attended: bool) -> None:
        """`attended` is false while a panel has the player's attention."""
        self.notices.update(seconds, attended)
        self._goal.update(seconds)

    def draw_gauges(self, canvas: Canvas) -> list[Rect]:
        """Returns the room that they take."""
        ctx, world = self._ctx, self._timeline.game.world
        each = [gauges.draw_clock, gauges.draw_purse, gauges.draw_energy]
        if world.player.wounds or ctx.atlas.looks.shows_full_health:
            each.append(gauges.draw_health)
        return [draw(canvas, ctx, world) for draw in each]

    def draw_over_activity(self, canvas: Canvas) -> None:
        """Time and tide go on while the player is busy."""
        self.draw_gauges(canvas)
        draw_status(canvas, self._ctx, self._timeline.game.world, inset=0)

    def draw(self, canvas: Canvas, aim: Tile, present: list[Character]) -> None:
        """`present` is everyone else in the level."""
        ctx, game, whole = self._ctx, self._timeline.game, self._ctx.viewport.layout
        world, inputs = game.world, ctx.inputs
        # Between events little changes but the time and the player's breath.
        moment = game, world.tick // STALE_TICKS, world.state.second // MINUTE
        shown = moment, whole, ctx.words, inputs.naming, inputs.pointing and inputs.pointer
        fixed = canvas.draw_cached(
            self._gauges, (shown, energy(world)), lambda: self._draw_gauges_and_hotbar(canvas)
        )
        if inputs.touching:  # its button works only in a frame that draws it
            self._note_of_goal.forget()
        goal = canvas.draw_cached(
            self._note_of_goal,
            (shown, self._goal.shown),
            lambda: self._goal.draw(canvas, world, self._names_keys),
        )
        self.notices.draw_gains(canvas, goal.bottom + 3)
        plates = canvas.draw_cached(self._plates, shown, lambda: self._draw_plates(canvas))
        self._rooms = [*fixed, self._goal.note]
        if self._names_keys:
            clock = Rect(whole.right - 130, 0, 130, 68)
            foot = Rect(0, whole.bottom - 57, whole.width, 57)
            self._prompts.draw(canvas, game, aim, present, [goal, clock, foot, *plates])

    def _draw_gauges_and_hotbar(self, canvas: Canvas) -> list[Rect]:
        ctx, world = self._ctx, self._timeline.game.world
        rooms = self.draw_gauges(canvas)
        draw_hotbar(canvas, ctx, world)
        return [*rooms, hotbar_room(ctx, world)]

    def _draw_plates(self, canvas: Canvas) -> list[Rect]:
        """All that lies under the purse. Returns the room that it takes."""
        ctx, world = self._ctx, self._timeline.game.world
        buttons = page_buttons(ctx, world)
        plates = draw_status(canvas, ctx, world, inset=page_buttons_width(ctx, buttons))
        if self._names_keys:
            draw_page_buttons(canvas, ctx, world, buttons)
        return [*plates, *buttons.values()]

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        if events or not isinstance(entry, Move | AdvanceTime):
            for kept in (self._gauges, self._note_of_goal, self._plates):
                kept.forget()
        self._prompts.note(entry, events)
        if isinstance(entry, Select) and not refusal(events):
            self.notices.name_held_item(game.world)
        for event in events:
            self.notices.note(event, game.world)
