"""The stage's background, and the transitions from one to the next."""

from math import ceil, cos, pi, sin

from farmtale_client.dialogue.layout import BOX_TOP
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import NIGHT, PLAIN, faded
from farmtale_client.paint.tween import eased
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.packs import Transition

SECONDS = {
    Transition.CUT: 0.0,
    Transition.FADE: 0.6,
    Transition.WIPE_LEFT: 0.9,
    Transition.WIPE_RIGHT: 0.9,
    Transition.ZOOM: 0.8,
    Transition.BLUR: 1.1,
}
WIPES = (Transition.WIPE_LEFT, Transition.WIPE_RIGHT)
CLEAR_PART = 104 / 135
"""However wide the window, this much of a picture's height lies above the box."""
BLUR_RADIUS, BLUR_COPIES, GOLDEN_ANGLE = 9, 9, 2.4
SLAT, SLANT = 6, 0.3


class Backdrop:
    def __init__(self, ctx: Context, name: str | None) -> None:
        self._ctx, self.name = ctx, name
        self._old: str | None = None
        self._transition, self._elapsed = Transition.CUT, 0.0

    @property
    def moving(self) -> bool:
        return self._elapsed < SECONDS[self._transition]

    @property
    def opaque(self) -> bool:
        return bool(self.name and (self._old or not self.moving))

    def change(self, name: str | None, transition: Transition) -> None:
        """With no name, back to the level."""
        self._old, self.name, self._transition, self._elapsed = self.name, name, transition, 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, canvas: Canvas, shift: tuple[float, float]) -> None:
        old, new, part = self._old, self.name, self._part
        if self.opaque:
            canvas.fill(self._ctx.viewport.layout.grown(1), NIGHT)
        if not self.moving:
            self._picture(canvas, new, shift=shift)
        elif self._transition in WIPES:
            self._picture(canvas, old if part < 0.5 else new)
        elif self._transition is Transition.ZOOM:
            self._picture(canvas, old, zoom=1 + part * part)
            self._picture(canvas, new, eased(part * 1.6 - 0.3), 1 + 0.35 * (1 - part) ** 2)
        elif self._transition is Transition.BLUR:
            self._blur(canvas, part)
        else:
            self._picture(canvas, old, 1 if new else 1 - eased(part))
            self._picture(canvas, new, eased(part))

    def draw_curtain(self, canvas: Canvas) -> None:
        """A wipe is a slanted curtain that crosses the whole stage, actors and all."""
        if not self.moving or self._transition not in WIPES:
            return
        whole = self._ctx.viewport.layout.grown(1)
        length = whole.width + whole.height * SLANT + 2 * SLAT
        for top in range(0, ceil(whole.height), SLAT):
            x = (2 * self._part - 1) * length - top * SLANT - SLAT
            left, right = max(0.0, round(x)), min(whole.width, round(x + length))
            if self._transition is Transition.WIPE_LEFT:
                left, right = whole.width - right, whole.width - left
            if left < right:
                canvas.fill(whole.part(left, top, right - left, SLAT), NIGHT)

    @property
    def _part(self) -> float:
        return self._elapsed / SECONDS[self._transition] if self.moving else 1.0

    def _blur(self, canvas: Canvas, part: float) -> None:
        """An average of shifted copies, each laid on with its share of the weight so far."""
        radius, mix = BLUR_RADIUS * sin(part * pi), eased(part * 3 - 1)
        total = 0.0 if self._old else (1 - mix) * BLUR_COPIES  # the level's own share
        for name, weight in ((self._old, 1 - mix), (self.name, mix)):
            for copy in range(BLUR_COPIES if name and weight else 0):
                away, angle = radius * (copy / BLUR_COPIES) ** 0.5, copy * GOLDEN_ANGLE
                total += weight
                self._picture(
                    canvas, name, weight / total, 1, (away * cos(angle), away * sin(angle))
                )

    def _picture(
        self,
        canvas: Canvas,
        name: str | None,
        opacity: float = 1,
        zoom: float = 1,
        shift: tuple[float, float] = (0, 0),
    ) -> None:
        if not name or opacity <= 0:
            return
        is_centred = name in self._ctx.atlas.looks.centred_backgrounds
        name, viewport = f"background.{name}", self._ctx.viewport
        sprite = self._ctx.atlas[name]
        # Whole screen pixels to an art pixel, so that the picture stays crisp.
        times = (
            ceil(max(viewport.width / sprite.width, viewport.height / sprite.height))
            / viewport.scale
        )
        width, height = sprite.width * times, sprite.height * times
        across, down = viewport.width / viewport.scale, viewport.height / viewport.scale
        top = (down - height) / 2
        top = top if is_centred else min(top, down - BOX_TOP - height * CLEAR_PART)
        left, top = (across - width * zoom) / 2, max(top, down - height) - height * (zoom - 1) / 2
        rect = Rect(left + shift[0], top + shift[1], width * zoom, height * zoom)
        canvas.stretch(name, rect, tint=faded(PLAIN, opacity))
