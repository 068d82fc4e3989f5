"""A key and what it does on a small plate, in the terms of the device that is in use."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action, Device
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas, Size
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.screen import Rect

HEIGHT, CAP_TEXT = 15, Size(6.5)
Hint = tuple[Action | tuple[Action, ...], str]
"""What to press, and a verb: that of a `do-` message, or the name of a command."""
WALK = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


def control_name(kit: Kit, control: str) -> str:
    name = kit.inputs.letters.get(control) or kit.words.find(f"key-{control}")
    return name or control.removeprefix("pad_").capitalize()


def key_name(kit: Kit, action: Action) -> str:
    return control_name(kit, kit.inputs.control_for(action) or kit.inputs.bindings[action][0])


def controls_for(kit: Kit, actions: Sequence[Action]) -> list[str]:
    """Several directions on one stick are named as that stick."""
    controls = list(filter(None, map(kit.inputs.control_for, actions)))
    on_the_stick = len(controls) > 1 and all(it.startswith("pad_stick_") for it in controls)
    return ["pad_stick"] if on_the_stick else controls


def hint_width(canvas: Canvas, kit: Kit, hint: Hint) -> int:
    """0 if this device has no control for it."""
    caps = sum(width + 1 for _, width in _caps(canvas, kit, hint))
    return caps and caps + canvas.measure(_label(kit, hint), SMALL) + 9


def draw_hint(canvas: Canvas, kit: Kit, hint: Hint, x: float, y: float) -> None:
    canvas.box("ui.tag", Rect(x, y, hint_width(canvas, kit, hint), HEIGHT), faded(PLAIN, 0.92))
    x += 2
    for control, width in _caps(canvas, kit, hint):
        if f"ui.{control}" in kit.atlas:
            canvas.sprite(f"ui.{control}", x + 1, y + 2)
        else:
            canvas.box("ui.key", Rect(x, y + 2, width, 11))
            canvas.text(control_name(kit, control), x + width / 2, y + 7, CAP_TEXT, align=CENTRE)
        x += width + 1
    canvas.text(_label(kit, hint), x + 2, y + 7.5, SMALL, CREAM)


def draw_hint_row(canvas: Canvas, kit: Kit, hints: Sequence[Hint]) -> None:
    """Along the foot of the screen. Those at the end give way if there is no room."""
    whole = kit.screen.layout
    shown = [(hint, width + 2) for hint in hints if (width := hint_width(canvas, kit, hint))]
    while sum(width for _, width in shown) > whole.width:
        shown.pop()
    x = (whole.width - sum(width for _, width in shown)) // 2 + 1
    for hint, width in shown:
        draw_hint(canvas, kit, hint, x, whole.bottom - HEIGHT - 2)
        x += width


def _label(kit: Kit, hint: Hint) -> str:
    """A system from another package words its command's prompt as `hint-COMMAND`."""
    return kit.words.find(f"do-{hint[1]}") or kit.words.name("hint", hint[1])


def _caps(canvas: Canvas, kit: Kit, hint: Hint) -> list[tuple[str, int]]:
    actions = hint[0] if isinstance(hint[0], tuple) else (hint[0],)
    if kit.inputs.device is Device.PAD and hint[1] in ("back", "close"):
        actions = (Action.CANCEL,)
    caps = []
    for control in controls_for(kit, actions):
        name = "" if f"ui.{control}" in kit.atlas else control_name(kit, control)
        caps.append((control, max(10, canvas.measure(name, CAP_TEXT) + 5)))
    return caps
