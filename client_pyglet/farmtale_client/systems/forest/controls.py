"""The bar of actions, the bag, and the line that explains whichever has the cursor."""

from farmtale_client.control.bindings import SLOTS, Action
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import Hint, control_name, draw_hint, hint_width, key_name
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, TINY, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, INK, PLAIN, Colour, faded
from farmtale_client.paint.text_boxes import shared_size, write
from farmtale_client.systems.forest.choices import ATTACK, FALL_BACK, Choices, bar_of, use_of
from farmtale_client.systems.forest.layout import Layout
from farmtale_client.systems.forest.messages import gun_is_empty, item_summary
from farmtale_core import Reason
from farmtale_core.api.data import Refusal
from farmtale_core.api.game import World
from farmtale_core.forest import View, screen
from farmtale_core.forest import commands as c
from farmtale_presentation.words import Words

GREYED: Colour = (0.5, 0.5, 0.64, 1.0)
UNAVAILABLE: Colour = (0.3, 0.34, 0.9, 1.0)
"""Turns a golden button to slate."""
LARGEST_LABEL = 9.0
_ICONS = {"reload": "item.bullets", "bandage": "item.bandage"}


def refusal(words: Words, seen: View, action: c.Action, reason: Refusal) -> str:
    if reason is Reason.IN_ENCOUNTER and seen.hidden:
        return words.say("forest-no-watching")
    if reason is Reason.IN_ENCOUNTER or (action == FALL_BACK and seen.others):
        cornered = screen.actions(seen)[FALL_BACK]
        return words.say("forest-no-cornered" if cornered else "forest-no-fighting")
    return words.find(f"forest-do-{action.cmd}.{reason}") or words.say(f"refused-{reason}")


def draw_bar(canvas: Canvas, ctx: Context, seen: View, choices: Choices) -> None:
    layout, reasons, bar = Layout(ctx.viewport), screen.actions(seen), bar_of(seen)
    labels = [ctx.words.say(f"forest-do-{it.cmd}") for it in bar]
    size = min(shared_size(canvas, labels, layout.button(0, len(bar)).width - 6), LARGEST_LABEL)
    for index, (action, label) in enumerate(zip(bar, labels, strict=True)):
        rect, chosen = layout.button(index, len(bar)), index == choices.cursor
        tint, ink = (UNAVAILABLE, faded(CREAM, 0.55)) if reasons[action] else (PLAIN, INK)
        if chosen:
            canvas.fill(rect.grown(1), CREAM)
        canvas.box("ui.button_lit" if chosen and not reasons[action] else "ui.button", rect, tint)
        icon = f"forest.do.{action.cmd}"
        icon = icon if icon in ctx.atlas else _ICONS[action.cmd]
        opacity = 0.35 if reasons[action] else 1
        canvas.centred(icon, rect.x + rect.width // 2, rect.y + 12, faded(PLAIN, opacity))
        write(canvas, label, rect.part(3, 21, rect.width - 6, 10), size, ink, CENTRE)
        if control := ctx.inputs.control_for(SLOTS[index]):
            colour = ink if reasons[action] else BROWN
            write(canvas, control_name(ctx, control), rect.part(4, 3, 10, 9), TINY, colour)


def draw_touch_buttons(canvas: Canvas, ctx: Context, seen: View, choices: Choices) -> None:
    hints: list[Hint] = [(Action.PAUSE, "menu"), (Action.DROP, "drop")]
    for row, hint in enumerate(hints if choices.item(seen) else hints[:1]):
        left = Layout(ctx.viewport).view.right - hint_width(canvas, ctx, hint) - 2
        draw_hint(canvas, ctx, hint, left, 24 + 27 * row)


def draw_bag(canvas: Canvas, ctx: Context, seen: View, choices: Choices) -> None:
    for index, (item, count) in enumerate(seen.bag.items()):
        rect, chosen = Layout(ctx.viewport).slot(index), item == choices.item(seen)
        canvas.box("ui.chosen" if chosen else "ui.slot", rect.grown(1) if chosen else rect)
        canvas.sprite(f"item.{item}", rect.x + 2, rect.y + 2)
        if count > 1:
            canvas.number("ui.count", str(count), rect.right, rect.bottom - 7, RIGHT)
        if item == seen.weapon or item in seen.fitted:
            canvas.sprite("ui.tick", rect.right - 5, rect.y)
        if item == seen.weapon and seen.gear[item].ammo:
            for chamber in range(seen.gear[item].rounds):
                pip = rect.part(rect.width + 2 + chamber * 3, 11, 2, 6)
                canvas.fill(pip, CREAM if chamber < seen.rounds else GREYED)


def draw_advice(
    canvas: Canvas, ctx: Context, world: World, seen: View, choices: Choices, refused: str
) -> None:
    words, action, rect = ctx.words, choices.chosen(seen), Layout(ctx.viewport).advice
    if item := choices.item(seen):
        line = f"{_handling(ctx, seen, item)} {item_summary(words, world, seen, item)}"
    elif reason := screen.actions(seen)[action]:
        line = refusal(words, seen, action, reason)
    elif action == ATTACK and (gun_is_empty(seen) or not seen.weapon):
        line = words.say(f"forest-do-attack.{'empty' if seen.weapon else 'unarmed'}")
    else:
        line = words.say(f"forest-do-{action.cmd}.about")
    canvas.box("ui.warning" if refused else "ui.tag", rect, faded(PLAIN, 0.9))
    write(canvas, refused or line, rect.narrowed(5), SMALL, CREAM, CENTRE)


def _handling(ctx: Context, seen: View, item: str) -> str:
    use, reasons = use_of(seen, item), screen.actions(seen)
    if reasons[c.Discard(item)]:
        key = "forest-item-later"
    elif reasons.get(use):
        key = "forest-item-goods"
    elif not isinstance(use, c.Equip):
        key = "forest-item"
    else:
        key = "forest-item-stow" if item in (seen.weapon, *seen.fitted) else "forest-item-take"
    press, drop = (Action.USE, Action.EAT) if ctx.inputs.pointing else (Action.ACCEPT, Action.DROP)
    drop = Action.DROP if ctx.inputs.touching else drop
    keys = {"use": key_name(ctx, press), "drop": key_name(ctx, drop)}
    return ctx.words.say(key, item=ctx.words.name("item", item), **keys)
