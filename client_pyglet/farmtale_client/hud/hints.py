"""A key and what it does on a small plate, in the terms of the device that is in use."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.hud import touch_hints as touch
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas, Size
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.viewport import Rect

HEIGHT, COLUMN_STEP, CAP_TEXT = 15, 13, Size(6.5)
Caps = list[tuple[str, int]]
"""Each control with the width of its key."""
Hint = tuple[Action | tuple[Action, ...], str]
"""What to press, and a verb: that of a `do-` message, or the name of a command."""
WALK = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


def control_name(ctx: Context, control: str) -> str:
    name = ctx.inputs.letters.get(control) or ctx.words.find(f"key-{control}")
    return name or control.removeprefix("pad_").capitalize()


def key_name(ctx: Context, action: Action) -> str:
    if ctx.inputs.touching:
        return ctx.words.find(f"touch-key-{action}") or ""
    return control_name(ctx, ctx.inputs.control_for(action) or ctx.inputs.bindings[action][0])


def controls_for(ctx: Context, actions: Sequence[Action]) -> list[str]:
    """Several directions on one stick are named as that stick."""
    controls = list(filter(None, map(ctx.inputs.control_for, actions)))
    on_the_stick = len(controls) > 1 and all(it.startswith("pad_stick_") for it in controls)
    return ["pad_stick"] if on_the_stick else controls


def hint_width(canvas: Canvas, ctx: Context, hint: Hint) -> int:
    """0 if this device has no control for it."""
    if ctx.inputs.touching:
        return sum(touch.touch_width(canvas, it) for it in for_touch(ctx, [hint]))
    return _width(canvas, ctx, hint, _caps(canvas, ctx, hint))


def hint_height(ctx: Context) -> int:
    return touch.HEIGHT if ctx.inputs.touching else HEIGHT


def for_touch(ctx: Context, hints: Sequence[Hint], in_world: bool = False) -> list[touch.TouchHint]:
    found = (touch.touch_hint(ctx, _actions_of(it), it[1], in_world) for it in hints)
    return list(filter(None, found))


def draw_hint(canvas: Canvas, ctx: Context, hint: Hint, x: float, y: float) -> None:
    if ctx.inputs.touching:
        for it in for_touch(ctx, [hint]):
            touch.draw_touch_hint(canvas, ctx, it, x, y)
        return
    caps = _caps(canvas, ctx, hint)
    canvas.box("ui.tag", Rect(x, y, _width(canvas, ctx, hint, caps), HEIGHT), faded(PLAIN, 0.92))
    _draw_on_plate(canvas, ctx, hint, caps, x, y)


def draw_hint_column(
    canvas: Canvas, ctx: Context, hints: Sequence[Hint], x: float, bottom: float
) -> Rect:
    """From the bottom up on one plate, with single keys of one width. Returns its room."""
    rows = [(hint, caps) for hint in hints if (caps := _caps(canvas, ctx, hint))]
    if not rows:
        return Rect(x, bottom, 0, 0)
    key = max((caps[0][1] for _, caps in rows if len(caps) == 1), default=0)
    rows = [(hint, caps if caps[1:] else [(caps[0][0], key)]) for hint, caps in rows]
    height = len(rows) * COLUMN_STEP + HEIGHT - COLUMN_STEP
    plate = Rect(x, bottom - height, max(_width(canvas, ctx, *it) for it in rows), height)
    canvas.box("ui.tag", plate, faded(PLAIN, 0.92))
    for row, (hint, caps) in enumerate(rows):
        _draw_on_plate(canvas, ctx, hint, caps, x, bottom - HEIGHT - row * COLUMN_STEP)
    return plate


def _width(canvas: Canvas, ctx: Context, hint: Hint, caps: Caps) -> int:
    keys = sum(width + 1 for _, width in caps)
    return keys and keys + canvas.measure(_label(ctx, hint), SMALL) + 9


def _draw_on_plate(
    canvas: Canvas, ctx: Context, hint: Hint, caps: Caps, x: float, y: float
) -> None:
    x += 2
    for control, width in caps:
        if f"ui.{control}" in ctx.atlas:
            canvas.sprite(f"ui.{control}", x + (width - 8) // 2, y + 2)
        else:
            canvas.box("ui.key", Rect(x, y + 2, width, 11))
            canvas.text(control_name(ctx, control), x + width / 2, y + 7, CAP_TEXT, align=CENTRE)
        x += width + 1
    canvas.text(_label(ctx, hint), x + 2, y + 7.5, SMALL, CREAM)


def draw_key(canvas: Canvas, ctx: Context, action: Action, room: Rect, align: float) -> None:
    """The action's key or gamepad button alone, if it has one."""
    device = Device.KEYS if ctx.inputs.device is Device.MOUSE else ctx.inputs.device
    for control in ctx.inputs.controls_on(device, action)[:1]:
        name = control_name(ctx, control)
        size = canvas.fitting(name, room.width - 5, CAP_TEXT)
        width = max(10, canvas.measure(name, size) + 5)
        cap = room.part((room.width - width) * align, 0, width, room.height)
        canvas.box("ui.key", cap)
        canvas.text(name, cap.centre[0], cap.y + 5, size, align=CENTRE)


def draw_hint_row(canvas: Canvas, ctx: Context, hints: Sequence[Hint]) -> None:
    """Along the foot of the screen. Those at the end give way if there is no room."""
    if ctx.inputs.touching:
        touch.draw_touch_row(canvas, ctx, for_touch(ctx, hints))
        return
    whole = ctx.viewport.layout
    shown = [(hint, width + 2) for hint in hints if (width := hint_width(canvas, ctx, hint))]
    while sum(width for _, width in shown) > whole.width:
        shown.pop()
    x = (whole.width - sum(width for _, width in shown)) // 2 + 1
    for hint, width in shown:
        draw_hint(canvas, ctx, hint, x, whole.bottom - HEIGHT - 2)
        x += width


def _label(ctx: Context, hint: Hint) -> str:
    return ctx.words.name("do", hint[1])


def _actions_of(hint: Hint) -> tuple[Action, ...]:
    return hint[0] if isinstance(hint[0], tuple) else (hint[0],)


def _caps(canvas: Canvas, ctx: Context, hint: Hint) -> Caps:
    actions = _actions_of(hint)
    if ctx.inputs.device is Device.PAD and hint[1] in ("back", "close"):
        actions = (Action.CANCEL,)
    caps = []
    for control in controls_for(ctx, actions):
        name = "" if f"ui.{control}" in ctx.atlas else control_name(ctx, control)
        caps.append((control, max(10, canvas.measure(name, CAP_TEXT) + 5)))
    return caps
