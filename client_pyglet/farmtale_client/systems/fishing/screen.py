"""Playing a line: one button, which is whichever of use, interact and accept the player likes."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.control.pacer import Pacer
from farmtale_client.framework.activity import InWorldScreen
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.viewport import Point, Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.fishing import gauge
from farmtale_client.world.tiles import feet_at, foot_of
from farmtale_core import Event
from farmtale_core.commands import AdvanceTime, Reel, Slacken
from farmtale_core.fishing import FISHING, LineSeen, sight_of
from farmtale_core.fishing.events import FishHooked, FishTurned
from farmtale_presentation.tiling import TILE_PIXELS

BUTTON = (Action.USE, Action.INTERACT, Action.ACCEPT)
_TICK = AdvanceTime(1)


class FishingScreen(InWorldScreen):
    title = "activity-fishing"
    controls: ClassVar[Mapping[str, tuple[Action, ...]]] = {"do-reel": (Action.USE,)}

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx, playthrough)
        self._pacer, self._turned_at = Pacer(), 0.0

    @property
    def is_open(self) -> bool:
        activity = self._playthrough.world.activity
        return activity is not None and activity.name == FISHING

    def note(self, events: list[Event]) -> list[Event]:
        if any(isinstance(it, FishHooked | FishTurned) for it in events):
            self._turned_at = self.seconds
        return events

    def press(self, action: Action) -> None:
        """Walking off takes an idle line out. A double click does not."""
        world = self._playthrough.world
        if (sight := sight_of(world)) and world.player.busy_until_tick <= world.tick:
            leaving = action in (*DIRECTIONS, Action.CANCEL) and not (sight.fight or sight.biting)
            if action in BUTTON or leaving:
                self._playthrough.attempt(Reel())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.watching:
            return
        playthrough, held = self._playthrough, any(map(self.ctx.inputs.holds, BUTTON))
        if (sight := sight_of(playthrough.world)) and sight.fight and sight.fight.reeling != held:
            playthrough.attempt(Reel() if held else Slacken())
        for _ in range(self._pacer.ticks_in(seconds)):
            if self.is_open:
                playthrough.attempt(_TICK)

    def draw_over(self, canvas: Canvas, to_layout: Callable[[Point], Point]) -> None:
        if not (sight := sight_of(self._playthrough.world)):
            return
        hint: Hint = Action.USE, "reel" if sight.fight else "strike"
        if not self.watching:
            leave: list[Hint] = [(Action.CANCEL, "withdraw")] * self.ctx.inputs.touching
            draw_hint_row(canvas, self.ctx, [hint] if sight.fight else [hint, *leave])
        if fight := sight.fight:
            card = self._card(sight, to_layout)
            gauge.draw_gauge(canvas, self.ctx, card, fight, self.seconds - self._turned_at)
            if advice := self.ctx.words.find(f"manner-{fight.manner}.description"):
                self._draw_advice(canvas, advice)

    def _card(self, sight: LineSeen, to_layout: Callable[[Point], Point]) -> Rect:
        """Near the fish, so that the eye need not choose, and over neither it nor the player."""
        player, whole = self._playthrough.world.player, self.ctx.viewport.layout
        (x, y), (fish_x, fish_y) = feet_at(player.x, player.y), foot_of(*sight.tile)
        left, top = to_layout((min(x, fish_x) - TILE_PIXELS, min(y - 34, fish_y - 24)))
        right, bottom = to_layout((max(x, fish_x) + 1.6 * TILE_PIXELS, max(y, fish_y) + 6))
        if right - left > bottom - top:
            x = (left + right - gauge.WIDTH) / 2
            y = bottom if bottom + gauge.HEIGHT < whole.bottom - 38 else top - gauge.HEIGHT
        else:
            x = left - gauge.WIDTH if left > gauge.WIDTH else right
            y = (top + bottom - gauge.HEIGHT) / 2
        x = max(2, min(x, whole.right - gauge.WIDTH - 2))
        y = max(2, min(y, whole.bottom - gauge.HEIGHT - 38))
        return Rect(round(x), round(y), gauge.WIDTH, gauge.HEIGHT)

    def _draw_advice(self, canvas: Canvas, advice: str) -> None:
        whole, width = self.ctx.viewport.layout, canvas.measure(advice, SMALL) + 12
        plate = Rect(
            (whole.width - width) // 2, whole.bottom - 34 - 3 * self.ctx.inputs.touching, width, 15
        )
        canvas.box("ui.tag", plate, faded(PLAIN, 0.92))
        canvas.text(advice, *plate.centre, SMALL, CREAM, CENTRE)
