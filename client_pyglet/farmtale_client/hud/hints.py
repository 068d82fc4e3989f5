"""A key and what it does on a small plate, in the terms of the device that is in use."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas, Size
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.viewport import Rect

HEIGHT, CAP_TEXT = 15, Size(6.5)
Hint = tuple[Action | tuple[Action, ...], str]
"""What to press, and a verb: that of a `do-` message, or the name of a command."""
WALK = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


def control_name(ctx: Context, control: str) -> str:
    name = ctx.inputs.letters.get(control) or ctx.words.find(f"key-{control}")
    return name or control.removeprefix("pad_").capitalize()


def key_name(ctx: Context, action: Action) -> str:
    return control_name(ctx, ctx.inputs.control_for(action) or ctx.inputs.bindings[action][0])


def controls_for(ctx: Context, actions: Sequence[Action]) -> list[str]:
    """Several directions on one stick are named as that stick."""
    controls = list(filter(None, map(ctx.inputs.control_for, actions)))
    on_the_stick = len(controls) > 1 and all(it.startswith("pad_stick_") for it in controls)
    return ["pad_stick"] if on_the_stick else controls


def hint_width(canvas: Canvas, ctx: Context, hint: Hint) -> int:
    """0 if this device has no control for it."""
    caps = sum(width + 1 for _, width in _caps(canvas, ctx, hint))
    return caps and caps + canvas.measure(_label(ctx, hint), SMALL) + 9


def draw_hint(canvas: Canvas, ctx: Context, hint: Hint, x: float, y: float) -> None:
    canvas.box("ui.tag", Rect(x, y, hint_width(canvas, ctx, hint), HEIGHT), faded(PLAIN, 0.92))
    x += 2
    for control, width in _caps(canvas, ctx, hint):
        if f"ui.{control}" in ctx.atlas:
            canvas.sprite(f"ui.{control}", x + 1, y + 2)
        else:
            canvas.box("ui.key", Rect(x, y + 2, width, 11))
            canvas.text(control_name(ctx, control), x + width / 2, y + 7, CAP_TEXT, align=CENTRE)
        x += width + 1
    canvas.text(_label(ctx, hint), x + 2, y + 7.5, SMALL, CREAM)


def draw_key(canvas: Canvas, ctx: Context, action: Action, room: Rect, align: float) -> None:
    """The action's key or gamepad button alone, if it has one."""
    device = Device.PAD if ctx.inputs.device is Device.PAD else Device.KEYS
    for control in ctx.inputs.controls_on(device, action)[:1]:
        name = control_name(ctx, control)
        size = canvas.fitting(name, room.width - 5, CAP_TEXT)
        width = max(10, canvas.measure(name, size) + 5)
        cap = room.part((room.width - width) * align, 0, width, room.height)
        canvas.box("ui.key", cap)
        canvas.text(name, cap.centre[0], cap.y + 5, size, align=CENTRE)


def draw_hint_row(canvas: Canvas, ctx: Context, hints: Sequence[Hint]) -> None:
    """Along the foot of the screen. Those at the end give way if there is no room."""
    whole = ctx.viewport.layout
    shown = [(hint, width + 2) for hint in hints if (width := hint_width(canvas, ctx, hint))]
    while sum(width for _, width in shown) > whole.width:
        shown.pop()
    x = (whole.width - sum(width for _, width in shown)) // 2 + 1
    for hint, width in shown:
        draw_hint(canvas, ctx, hint, x, whole.bottom - HEIGHT - 2)
        x += width


def _label(ctx: Context, hint: Hint) -> str:
    """A system from another package words its command's prompt as `hint-COMMAND`."""
    return ctx.words.find(f"do-{hint[1]}") or ctx.words.name("hint", hint[1])


def _caps(canvas: Canvas, ctx: Context, hint: Hint) -> list[tuple[str, int]]:
    actions = hint[0] if isinstance(hint[0], tuple) else (hint[0],)
    if ctx.inputs.device is Device.PAD and hint[1] in ("back", "close"):
        actions = (Action.CANCEL,)
    caps = []
    for control in controls_for(ctx, actions):
        name = "" if f"ui.{control}" in ctx.atlas else control_name(ctx, control)
        caps.append((control, max(10, canvas.measure(name, CAP_TEXT) + 5)))
    return caps
