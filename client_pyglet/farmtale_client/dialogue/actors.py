"""One actor on stage, easing from how they stood to how the script wants them."""

from farmtale_client.dialogue.layout import STRIP
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.tween import Tween
from farmtale_client.paint.viewport import Rect, Viewport
from farmtale_client.world.gestures import JUMP_PIXELS, Jolt
from farmtale_core.api.story import Actor

DIMMED = 0.52, 0.48, 0.64
FOCUS_SECONDS = 0.2


def art_pixel(viewport: Viewport) -> float:
    """In layout units: about 2, and always whole screen pixels."""
    return max(1, round(2 * viewport.fit)) / viewport.scale


class Performer:
    def __init__(self, who: str, look: Actor, lit: bool) -> None:
        self._who, self._pose, self._old_pose = who, look.pose, look.pose
        self._at, self._scale = Tween(look.at), Tween(look.scale)
        self._opacity, self._light, self._turn = Tween(look.opacity), Tween(lit), Tween(1)
        self._up, self.layer, self.jolt = Tween(look.up), look.layer, Jolt()

    @property
    def travelling(self) -> bool:
        """Coming, going, moving or growing: what a line waits for."""
        return any(it.moving for it in (self._at, self._up, self._scale, self._opacity))

    @property
    def changing(self) -> bool:
        return self.travelling or self._turn.moving

    @property
    def lit(self) -> bool:
        return bool(self._light.goal)

    def become(self, look: Actor, seconds: float) -> None:
        self._at.head_for(look.at, seconds)
        self._up.head_for(look.up, seconds)
        self.layer = look.layer
        self._scale.head_for(look.scale, seconds)
        self._opacity.head_for(look.opacity, seconds)
        if look.pose != self._pose:
            self._old_pose, self._pose, self._turn = self._pose, look.pose, Tween(0)
            self._turn.head_for(1, seconds)

    def leave(self, seconds: float) -> None:
        self._opacity.head_for(0, seconds)

    def light(self, lit: bool) -> None:
        self._light.head_for(lit, FOCUS_SECONDS)

    def update(self, seconds: float) -> None:
        self.jolt.update(seconds)
        for part in (self._at, self._up, self._scale, self._opacity, self._light, self._turn):
            part.update(seconds)

    def draw(self, canvas: Canvas, ctx: Context, shift: tuple[float, float]) -> None:
        turn, (dx, dy), whole = self._turn.value, self.jolt.offset, ctx.viewport.layout
        times = art_pixel(ctx.viewport) * self._scale.value / 100
        red, green, blue = (dim + (1 - dim) * self._light.value for dim in DIMMED)
        # One pose is always solid, so the background never shows through a change.
        for pose, share in ((self._old_pose, 2 - 2 * turn), (self._pose, 2 * turn)):
            names = (f"actor.{self._who}.{it}" for it in (pose, "neutral"))
            name = next((it for it in names if it in ctx.atlas), "placeholder")
            sprite, opacity = ctx.atlas[name], min(1, share) * self._opacity.value / 100
            x = whole.width * self._at.value / 100 + (dx - sprite.width / 2) * times
            # Sunk behind the apron by the height of a jump, as the art ends at the knees.
            y = whole.height - STRIP + (dy + JUMP_PIXELS - sprite.height) * times
            y -= whole.height * self._up.value / 100
            rect = Rect(x + shift[0], y + shift[1], sprite.width * times, sprite.height * times)
            if opacity > 0:
                canvas.stretch(name, rect, tint=(red, green, blue, opacity))
