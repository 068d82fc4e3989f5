"""On a touch screen a hint is a button that does what it says, or else a note on how to do it."""

from collections.abc import Sequence
from typing import NamedTuple

from farmtale_client.control.bindings import Action
from farmtale_client.control.inputs import NOWHERE
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import FINGER, TouchButton
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, INK, PLAIN, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect

HEIGHT, LEAST_WIDTH, GAP, NOTE_HEIGHT = 22, 38, 3, 15
_BY_TAPPING = (
    "choose",
    "page",
    "month",
    "deal",
    "most",
    "all",
    "to_",
    "deliver",
    "decline",
    "contribute",
)
"""How the verbs begin that a panel has its own buttons for."""


class TouchHint(NamedTuple):
    label: str
    action: Action | None
    """None for a note."""
    is_switch: bool = False


def touch_hint(
    ctx: Context, actions: Sequence[Action], verb: str, in_world: bool = False
) -> TouchHint | None:
    """In a panel, what a mouse does with Shift or with its right button becomes a switch."""
    words = ctx.words
    if note := words.find(f"touch-how-{verb}"):
        return TouchHint(note, None)
    label = words.find(f"touch-do-{verb}") or words.name("do", verb)
    if Action.RUN in actions:
        return TouchHint(label, Action.RUN, is_switch=True)
    if in_world:
        return TouchHint(label, actions[-1])
    if actions[1:] or actions[0] is Action.USE or verb.startswith(_BY_TAPPING):
        return None
    return TouchHint(label, actions[0], is_switch=actions[0] is Action.EAT)


def touch_width(canvas: Canvas, hint: TouchHint) -> int:
    return max(LEAST_WIDTH, canvas.measure(hint.label, SMALL) + 12)


def draw_touch_hint(
    canvas: Canvas, ctx: Context, hint: TouchHint, x: float, y: float, lit: bool = False
) -> Rect:
    """Drawing a button is what makes it work."""
    rect = Rect(x, y, touch_width(canvas, hint), HEIGHT)
    if hint.action:
        ctx.touch_buttons.append(TouchButton(rect, hint.action, hint.label, hint.is_switch))
        is_pushed = ctx.inputs.pointer == NOWHERE and hint.action in ctx.inputs.touched
        is_on = ctx.inputs.switch is hint.action if hint.is_switch else is_pushed
        canvas.box("ui.button_lit" if lit or is_on else "ui.button", rect)
        write(canvas, hint.label, rect.part(4, 0, rect.width - 8, HEIGHT - 1), SMALL, INK, CENTRE)
    else:
        plate = rect.part(0, (HEIGHT - NOTE_HEIGHT) // 2, rect.width, NOTE_HEIGHT)
        canvas.box("ui.tag", plate, faded(PLAIN, 0.92))
        canvas.text(hint.label, *plate.centre, SMALL, CREAM, CENTRE)
    return rect


def draw_touch_row(canvas: Canvas, ctx: Context, hints: Sequence[TouchHint]) -> None:
    """Along the foot of the screen, with the way out in the corner. Notes give way first."""
    whole, shown = ctx.viewport.layout, [it for it in hints if it.action is not Action.PAUSE]
    left = 0.0
    for way_out in (it for it in hints if it not in shown):
        left = _draw_in_corner(canvas, ctx, way_out).right + GAP
    while (width := sum(touch_width(canvas, it) + GAP for it in shown)) > whole.width - left:
        shown.remove(next((it for it in shown if not it.action), shown[-1]))
    x = max(left, (whole.width - width + GAP) // 2)
    for hint in shown:
        x = draw_touch_hint(canvas, ctx, hint, x, whole.bottom - HEIGHT - 1).right + GAP


def draw_touch_corner(
    canvas: Canvas, ctx: Context, row: Sequence[TouchHint], column: Sequence[TouchHint]
) -> list[Rect]:
    """Under the left thumb: a row at the foot, and a column above it. Returns their room."""
    x, y, rects = 3.0, ctx.viewport.layout.bottom - HEIGHT - 3, []
    for hint in row:
        rects.append(draw_touch_hint(canvas, ctx, hint, x, y))
        x = rects[-1].right + 2
    y -= GAP + 1  # the row's hit area cannot reach below the screen, so it reaches higher
    for hint in column:
        y -= FINGER
        rects.append(draw_touch_hint(canvas, ctx, hint, 3, y))
    return rects


def draw_way_out(canvas: Canvas, ctx: Context, closes: bool) -> None:
    """Whatever is in front can be left or paused, though it has drawn no button for that."""
    if any(it.action is Action.PAUSE for it in ctx.touch_buttons):
        return
    if closes:
        _draw_in_corner(canvas, ctx, TouchHint(ctx.words.say("do-close"), Action.PAUSE))
    else:  # a dialogue fills the foot of the screen
        draw_touch_hint(canvas, ctx, TouchHint(ctx.words.say("do-menu"), Action.PAUSE), 3, 3)


def _draw_in_corner(canvas: Canvas, ctx: Context, hint: TouchHint) -> Rect:
    return draw_touch_hint(canvas, ctx, hint, 3, ctx.viewport.layout.bottom - HEIGHT - 1)
