"""The fade between places, over a night or a voyage, and the name that follows it.

The game is already in the new place when this hears of it, so the last picture of the old one is
kept and shown while the dark comes down.
"""

from math import sin

import attrs

from farmtale_client.framework.context import Context
from farmtale_client.hud.gauges import CLOCK_WIDTH, date_line, dial
from farmtale_client.hud.goal import farthest_right
from farmtale_client.paint.canvas import BODY, CENTRE, TITLE, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, NIGHT, PLAIN, Colour, faded
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect
from farmtale_core import Event
from farmtale_core.api.events import DozedOff, FellAsleep, JourneyBegan, LevelEntered, WaitBegan
from farmtale_core.api.game import World

NAME_SECONDS, NAME_FADE_SECONDS = 2.4, 0.4
WAVES = 36
SEA: Colour = (0.32, 0.67, 0.8, 1.0)


@attrs.frozen
class Pace:
    """In seconds."""

    fall: float
    dark: float
    lift: float


PACES: dict[type[Event], Pace] = {
    DozedOff: Pace(1.8, 2.2, 1.0),
    FellAsleep: Pace(0.7, 1.3, 0.8),
    JourneyBegan: Pace(0.4, 1.6, 0.6),
    WaitBegan: Pace(0.6, 0.3, 0.8),
    LevelEntered: Pace(0.14, 0.04, 0.3),
}
"""Of several that happen at once, the first is shown."""


class Transition:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._kind: type[Event] | None = None
        self._pace, self._seconds = Pace(0, 0, 0.5), 0.0
        self._last: Frame | None = None

    @property
    def holds(self) -> bool:
        """Whether play should wait."""
        return self._seconds < self._pace.fall + self._pace.dark

    def note(self, events: list[Event]) -> None:
        kinds = set(map(type, events))
        if kind := next((it for it in PACES if it in kinds), None):
            self._kind, self._pace = kind, PACES[kind]
            self._seconds = 0.0 if self._last else self._pace.fall

    def hurry(self) -> None:
        self._seconds = max(self._seconds, self._pace.fall + self._pace.dark)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def remember(self, frame: Frame | None) -> None:
        self._last = frame

    def replay(self, frame: Frame) -> None:
        if self._last and self._seconds < self._pace.fall:
            for field in attrs.fields(Frame):
                if field.name != "interface":
                    setattr(frame, field.name, getattr(self._last, field.name))

    def draw_veil(self, canvas: Canvas, world: World) -> None:
        pace, whole, words = self._pace, self._ctx.viewport.layout, self._ctx.words
        lifted = (self._seconds - pace.fall - pace.dark) / pace.lift
        if lifted >= 1:
            return
        dark = self._seconds / pace.fall if self._seconds < pace.fall else 1 - lifted
        canvas.fill(whole.grown(1), faded(NIGHT, dark))
        if not self.holds or self._kind in (LevelEntered, WaitBegan):
            return
        shown = min(self._seconds - pace.fall, -lifted * pace.lift) / 0.25
        (x, y), tint = whole.centre, faded(PLAIN, shown)
        if self._kind is JourneyBegan:
            drift, bob = (self._seconds - 1.2) * 14, sin(self._seconds * 4)
            canvas.sprite("prop.ferry", x - 37 + drift, y - 66 + bob, int(self._seconds * 6), tint)
            for n in range(WAVES):
                across = (n * 47 - self._seconds * (16 + n % 3 * 8)) % 220 - 110
                wave = Rect(x + across - 6, y - 14 + n * 7 % 22, 8 + n % 4 * 3, 1)
                canvas.fill(wave, faded(SEA, shown * (1 - abs(across) / 110)))
            title = words.name("level", world.here.name)
        else:
            doze = world.pack.doze if self._kind is DozedOff else None
            name, frame = dial(self._ctx, world, (doze or world.pack.calendar).wake_at)
            canvas.sprite(name, x - 21, y - 40, frame, tint)
            title = words.say("notice-dozed" if doze else "notice-morning")
        canvas.text(title, x, y + 20, TITLE, faded(GOLD, shown), CENTRE)
        canvas.text(date_line(self._ctx, world), x, y + 38, BODY, faded(CREAM, shown), CENTRE)

    def draw_name(self, canvas: Canvas, world: World) -> None:
        if self._kind in (None, LevelEntered) and self._seconds < NAME_SECONDS:
            name = self._ctx.words.name("level", world.here.name)
            shown = min(self._seconds, NAME_SECONDS - self._seconds) / NAME_FADE_SECONDS
            whole, left = self._ctx.viewport.layout, farthest_right(self._ctx) + 3
            size = canvas.fitting(name, whole.right - CLOCK_WIDTH - left - 25, TITLE)
            width = canvas.measure(name, size) + 22
            ribbon = Rect(max(left, (whole.width - width) // 2), 8, width, round(size) + 9)
            canvas.box("ui.ribbon", ribbon, faded(PLAIN, shown))
            x, y = ribbon.centre
            canvas.text(name, x, y - 0.5, size, faded(CREAM, shown), CENTRE)
