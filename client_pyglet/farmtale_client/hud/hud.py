"""Gathers the widgets, and draws the veil that lifts after a night's sleep or a change of level."""

from farmtale_client.hud import gauges
from farmtale_client.hud.hints import Hints
from farmtale_client.hud.hotbar import draw_hotbar, slot_rects
from farmtale_client.hud.notices import Notices
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import NIGHT, faded
from farmtale_client.world.camera import Camera
from farmtale_core import Event, Game, Timeline
from farmtale_core.rules.rest import WokeUp
from farmtale_core.rules.travel import LevelEntered
from farmtale_core.schema.kinds import Tile
from farmtale_core.timeline import Entry

VEIL_SECONDS: dict[type[Event], float] = {WokeUp: 1.2, LevelEntered: 0.4}
LIFT_SECONDS = 0.8


class Hud:
    def __init__(self, kit: Kit, timeline: Timeline, camera: Camera) -> None:
        self._kit, self._timeline = kit, timeline
        self.notices, self._hints = Notices(kit), Hints(kit, camera)
        self._veil_seconds = 0.0
        timeline.listeners.append(self._note)

    def slot_pointed_at(self) -> int | None:
        rects, pointer = slot_rects(self._kit.screen, self._timeline.game.world), self._kit.pointer
        return next((slot for slot, rect in enumerate(rects) if rect.grown(4).holds(pointer)), None)

    def update(self, seconds: float) -> None:
        self.notices.update(seconds)
        self._veil_seconds = max(0.0, self._veil_seconds - seconds)

    def draw_gauges(self, canvas: Canvas) -> None:
        if self._veil_seconds:
            veil = faded(NIGHT, self._veil_seconds / LIFT_SECONDS)
            canvas.fill(self._kit.screen.layout.grown(1), veil)
        for draw in (gauges.draw_clock, gauges.draw_purse, gauges.draw_energy):
            draw(canvas, self._kit, self._timeline.game.world)

    def draw_controls(self, canvas: Canvas, aim: Tile) -> None:
        self._hints.draw(canvas, self._timeline.game, aim)
        draw_hotbar(canvas, self._kit.screen, self._timeline.game.world)

    def draw_messages(self, canvas: Canvas, over_panel: bool) -> None:
        self.notices.draw(canvas, over_panel)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        for event in events:
            self.notices.note(event, game.world)
            self._veil_seconds = max(self._veil_seconds, VEIL_SECONDS.get(type(event), 0))
