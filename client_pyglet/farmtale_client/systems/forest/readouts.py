"""The plates round the room: health, the stage and its timer, the minimap and the clues."""

from math import ceil

from farmtale_client.control.pacer import TICKS_PER_SECOND
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, TINY, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GOLD, GREEN, INK, NIGHT, RED, Colour, faded
from farmtale_client.paint.text_boxes import LEAST_LEADING, shared_size, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.forest.chart import Chart
from farmtale_client.systems.forest.layout import COMPASS, Layout
from farmtale_client.systems.forest.messages import LOUD, room_clues, sound_line, warnings
from farmtale_client.systems.forest.room import scenery_of
from farmtale_core.forest import DECIDING_THIRD, Mode, Sound, View

ALARM: Colour = (1.0, 0.42, 0.33, 1.0)
MOONLIGHT: Colour = (0.51, 0.75, 0.9, 1.0)
LATE_SHARE, SPARE_STAGES, ROW = 6, 10, 12


def colour_of(sound: Sound) -> Colour:
    return ALARM if sound.strength >= LOUD else GOLD if sound.strength > 1 else CREAM


def draw_gauge(canvas: Canvas, rect: Rect, part: float, colour: Colour) -> None:
    canvas.fill(rect.grown(1), NIGHT)
    filled = rect._replace(width=rect.width * max(0.0, min(1.0, part)))
    canvas.fill(filled, colour)
    canvas.fill(filled._replace(height=1), faded(CREAM, 0.4))


def draw_health(canvas: Canvas, ctx: Context, seen: View) -> None:
    plate, words = Layout(ctx.viewport).health, ctx.words
    canvas.box("ui.panel", plate)
    canvas.sprite("ui.heart", plate.x + 5, plate.y + 4)
    gauge = plate.part(24, 7, 61, 8)
    draw_gauge(canvas, gauge, seen.health / seen.max_health, RED)
    write(canvas, f"{seen.health} / {seen.max_health}", gauge, TINY, CREAM, CENTRE)
    load = words.say("forest-load", load=seen.load, most=seen.rules.carry)
    full = seen.load >= seen.rules.carry
    write(canvas, load, plate.part(7, 19, 42, 9), TINY, RED if full else INK)
    stance = "lit" if seen.lit else seen.stance.value
    state = words.say(f"forest-stance-{stance}")
    write(canvas, state, plate.part(50, 19, 35, 9), TINY, RED if seen.lit else GREEN, RIGHT)


def draw_clock(canvas: Canvas, ctx: Context, seen: View) -> None:
    plate, words, rules = Layout(ctx.viewport).clock, ctx.words, seen.rules
    canvas.box("ui.panel", plate)
    stage = words.say("forest-stage", stage=max(1, seen.stage), stages=rules.stages)
    late = rules.stages - seen.stage < rules.stages // LATE_SHARE
    write(canvas, stage, plate.part(8, 6, 79, 10), SMALL, RED if late else INK)
    mode, gauge = seen.mode if seen.timed else "untimed", plate.part(8, 18, 103, 5)
    terms = f"{words.say(f'forest-mode-{mode}')} · {words.say(f'forest-{seen.difficulty}')}"
    write(canvas, terms, plate.part(8, 25, 103, 9), TINY, BROWN, CENTRE)
    if not seen.timed:  # the gauge then shows what is left of the night
        draw_gauge(canvas, gauge, 1 - seen.stage / rules.stages, ALARM if late else MOONLIGHT)
        return
    part = seen.ticks_left / rules.stage_ticks
    seconds = words.say("forest-seconds", seconds=ceil(seen.ticks_left / TICKS_PER_SECOND))
    write(canvas, seconds, plate.part(89, 6, 22, 10), SMALL, RED if part < 1 / 3 else INK, RIGHT)
    draw_gauge(canvas, gauge, part, ALARM if part < 1 / 3 else GOLD)
    if seen.mode in (Mode.SYNC, Mode.ASYNC):
        # The third of the stage in which opponents decide. Act before it to go first.
        third = gauge.width / 3
        canvas.fill(gauge.part((2 - DECIDING_THIRD[seen.difficulty]) * third, 3, third, 2), RED)


def draw_their_clock(canvas: Canvas, gauge: Rect, seen: View, waited_ticks: int) -> None:
    """It fills toward the end of the red third, in which that opponent will act."""
    thirds = DECIDING_THIRD[seen.difficulty] + 1
    draw_gauge(canvas, gauge, 0, GOLD)
    red = gauge.width / thirds
    canvas.fill(gauge.part(gauge.width - red, 0, red, gauge.height), faded(RED, 0.8))
    part = min(1.0, waited_ticks * 3 / (thirds * seen.rules.stage_ticks))
    canvas.fill(gauge._replace(width=gauge.width * part), GOLD)


def draw_minimap(canvas: Canvas, ctx: Context, seen: View, seconds: float) -> None:
    plate = Layout(ctx.viewport).minimap
    canvas.box("ui.panel", plate)
    Chart(canvas, ctx, seen, plate.grown(-5)).draw_known(seconds)


def draw_clues(canvas: Canvas, ctx: Context, seen: View) -> None:
    """The loudest sounds come first, and the faintest give way if there is no room."""
    plate, words = Layout(ctx.viewport).clues, ctx.words
    canvas.box("ui.panel", plate)
    name = words.name("forest-room", scenery_of(seen))
    write(canvas, name, plate.part(8, 6, plate.width - 16, 12), BODY, INK, CENTRE)
    canvas.fill(plate.part(8, 20, plate.width - 16, 1), faded(BROWN, 0.5))
    rows = [plate.part(8, y, plate.width - 16, ROW) for y in range(22, int(plate.height) - 26, ROW)]
    quiet = [] if seen.sounds or seen.others else [words.say("forest-clue-quiet")]
    lines = [*quiet, *room_clues(words, seen)]
    for warning in warnings(words, seen)[: len(rows) - 1]:
        row = rows.pop()
        canvas.fill(row.part(-1, 0, row.width + 2, ROW - 1), RED)
        write(canvas, warning, row.part(1, 0, row.width - 2, ROW - 1), SMALL, CREAM, CENTRE)
    sounds = seen.sounds[: max(1, len(rows) - len(lines))]
    size = min(
        shared_size(canvas, (sound_line(words, it) for it in sounds), plate.width - 28),
        shared_size(canvas, lines, plate.width - 16),
        ROW / LEAST_LEADING,
    )
    for sound, row in zip(sounds, rows, strict=False):
        colour = RED if sound.strength >= LOUD - 1 else INK
        for bar in range(LOUD):
            tint = faded(colour, 1 if bar < sound.strength else 0.2)
            canvas.fill(row.part(bar * 2.5, 8 - 2 * bar, 1.5, 2 + 2 * bar), tint)
        write(canvas, sound_line(words, sound), row.part(12, 0, row.width - 12, ROW), size, colour)
    for line, row in zip(lines, rows[len(sounds) :], strict=False):
        write(canvas, line, row, size, BROWN)


def draw_stakes(canvas: Canvas, ctx: Context, seen: View, gold: int) -> None:
    """Under the clues, what decides when to turn back: the walk to a gate, and the finds."""
    plate, words = Layout(ctx.viewport).clues, ctx.words
    row = plate.part(8, plate.height - 17, plate.width - 16, ROW)
    canvas.fill(row.part(0, -1, row.width, 1), faded(BROWN, 0.5))
    if gate := seen.graph.nearest(seen.room, seen.exits):
        rooms = seen.graph.distances(seen.room)[gate]
        late = seen.rules.stages - seen.stage - rooms < SPARE_STAGES
        way = words.say("forest-way-home", rooms=rooms)
        write(canvas, way, row._replace(width=60), SMALL, RED if late else INK)
    if gold:
        haul = words.say("forest-haul", gold=gold)
        write(canvas, haul, row.part(63, 0, row.width - 63, ROW), SMALL, GREEN, RIGHT)


def way_frame(sound: Sound) -> int:
    return list(COMPASS).index((sound.dx, sound.dy))
