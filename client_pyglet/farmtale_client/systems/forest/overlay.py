"""What is drawn over the room itself: ways out, sounds, health bars, damage and the dark."""

from math import hypot, sin

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import CENTRE, SMALL, TITLE, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, NIGHT, PLAIN, RED, faded
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.forest.choices import Choices, step
from farmtale_client.systems.forest.event_queue import BLOW_LANDS, EventQueue
from farmtale_client.systems.forest.interim_view import WALKS
from farmtale_client.systems.forest.layout import ARROWS, Layout
from farmtale_client.systems.forest.messages import LOUD
from farmtale_client.systems.forest.poses import place_of
from farmtale_client.systems.forest.readouts import (
    ALARM,
    colour_of,
    draw_gauge,
    draw_their_clock,
    way_frame,
)
from farmtale_core.forest import PLAYER, View, screen
from farmtale_core.forest import events as e


def draw_doors(canvas: Canvas, ctx: Context, seen: View, choices: Choices) -> None:
    """An arrow on each open way, or the map's mark for what is known to lie there."""
    layout, reasons, known = Layout(ctx.viewport), screen.actions(seen), seen.minimap
    for index, (way, door) in enumerate(ARROWS.items()):
        if reasons[step(seen, way)]:
            continue
        (x, y), lit = layout.spot(door), way == choices.door_pointed_at() or seen.in_encounter
        canvas.box("ui.tag", Rect(x - 8, y - 13, 17, 17), faded(PLAIN, 0.9 if lit else 0.55))
        canvas.sprite(
            "forest.mark.way", x - 5, y - 10, index * 2, GOLD if lit else faded(CREAM, 0.7)
        )
        if beyond := known.get((seen.room[0] + way[0], seen.room[1] + way[1])):
            mark = f"forest.mark.{'gate' if beyond.exit else beyond.kind}"
            if mark in ctx.atlas:
                canvas.box("ui.tag", Rect(x + 9, y - 11, 14, 14), faded(PLAIN, 0.8))
                canvas.sprite(mark, x + 11, y - 9, times=2)


def draw_sounds(canvas: Canvas, ctx: Context, seen: View, seconds: float) -> None:
    """A ripple toward each sound, with more waves the louder it is."""
    for sound in seen.sounds:
        length = hypot(sound.dx, sound.dy)
        dx, dy = sound.dx / length, sound.dy / length
        start = dx * (50 if seen.others else 26), dy * (16 if dy > 0 else 24) - 2
        x, y = Layout(ctx.viewport).spot(start)
        for wave in range(min(sound.strength, LOUD)):
            tint = faded(colour_of(sound), 0.8 + 0.3 * sin(seconds * 7 + wave * 1.3))
            corner = round(x + dx * wave * 7) - 14, round(y + dy * wave * 7) - 14
            canvas.sprite("forest.ripple", *corner, way_frame(sound), tint)


def draw_fight(canvas: Canvas, ctx: Context, queue: EventQueue) -> None:
    layout, seen, blow, part = Layout(ctx.viewport), queue.seen, queue.event, queue.progress
    for other in seen.others:
        if other.max_health:
            x, y = place_of(seen, other.seat)
            own = f"forest.{other.actor}.idle"
            tall = ctx.atlas[own].height + 3 if other.monster and own in ctx.atlas else 41
            x, y = layout.spot((x, y - (tall if other.monster else 30)))
            draw_gauge(canvas, Rect(x - 20, y, 40, 3), other.health / other.max_health, ALARM)
            if other.waited_ticks is not None:
                draw_their_clock(canvas, Rect(x - 20, y - 7, 40, 4), seen, other.waited_ticks)
    if isinstance(blow, e.Struck) and part >= BLOW_LANDS:
        x, y = place_of(queue.before, blow.target)
        x, y = layout.spot((x, y - 26 - part * 12))
        text = f"-{blow.damage}" if blow.damage else ctx.words.say("forest-miss")
        size, mine = (TITLE if blow.damage else SMALL), blow.target == PLAYER
        width = canvas.measure(text, size) + 10
        plate = "ui.warning" if mine and blow.damage else "ui.tag"
        canvas.box(plate, Rect(x - width // 2, y - 9, width, 18))
        canvas.text(text, x, y, size, CREAM if mine else GOLD, CENTRE)


def draw_veil(canvas: Canvas, ctx: Context, queue: EventQueue) -> None:
    whole, part = ctx.viewport.layout.grown(1), queue.progress
    match queue.event:
        case e.Acted(seat=seat, foiled=False) as act if seat == PLAYER and act.action in WALKS:
            canvas.fill(whole, faded(NIGHT, 2.5 * part - 1.5))
        case e.RoomEntered():
            canvas.fill(whole, faded(NIGHT, 1 - 2.5 * part))
        case e.ExpeditionBegan():
            canvas.fill(whole, faded(NIGHT, 1 - part))
        case e.ExpeditionEnded():
            canvas.fill(whole, faded(NIGHT, part * part))
        case e.Struck(target=target, damage=damage) if target == PLAYER and damage:
            canvas.fill(whole, faded(RED, 0.4 * (1 - part) * (part >= BLOW_LANDS)))
