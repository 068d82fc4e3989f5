"""The clock with its dial, the purse, and the bars of energy and health. Each returns its room."""

from farmtale_client.framework.context import Context
from farmtale_client.hud.status import minutes_awake
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, INK, PLAIN, RED
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import DAY, POINT, Season
from farmtale_core.api.game import ENERGY_MAX, World, ceiling, energy, stat, weekday_at
from farmtale_presentation.looks import is_raining
from farmtale_presentation.words import hour_and_minute

FULL, LOW, BREATH, FATIGUE, SPENT = range(5)
"""The frames of `ui.energy`."""
BAR_HEIGHT, CLOCK_WIDTH = 60, 124


def date_line(ctx: Context, world: World) -> str:
    date = world.date
    season = ctx.words.say(f"season-{date.season}")
    if world.pack.calendar.weekdays:
        return ctx.words.say("hud-date-year", season=season, day=date.day, year=date.year)
    return ctx.words.say("hud-date", season=season, month=date.month, day=date.day)


def draw_clock(canvas: Canvas, ctx: Context, world: World) -> Rect:
    second, day = world.state.second, date_line(ctx, world)
    plate = Rect(ctx.viewport.layout.right - CLOCK_WIDTH, 8, 88, 34)
    canvas.box("ui.panel", plate)
    canvas.text(day, plate.x + 42, plate.y + 11, canvas.fitting(day, 70, SMALL), BROWN, CENTRE)
    time, x, ink = (
        hour_and_minute(second),
        plate.x + 43,
        INK if minutes_awake(world) is None else RED,
    )
    if weekday := weekday_at(world.pack.calendar, second):
        name, x = ctx.words.find(f"weekday-{weekday}.short") or weekday, plate.x + 56
        canvas.text(
            name, plate.x + 23, plate.y + 22.5, canvas.fitting(name, 26, SMALL), INK, CENTRE
        )
    canvas.number("ui.digits", time, x, plate.y + 19, CENTRE, ink)
    name, frame = dial(ctx, world, second)
    canvas.sprite(name, plate.right - 9, plate.y - 4, frame)
    for mark in ctx.systems.every(lambda it: it.dial_marks(ctx.atlas, world)):
        canvas.sprite(mark.sprite, plate.right - 9, plate.y - 4, mark.frame or 0)
    return Rect(plate.x, 0, CLOCK_WIDTH, plate.bottom + 4)


def dial(ctx: Context, world: World, second: int) -> tuple[str, int]:
    """The sprite and frame that show this time of day in the present weather."""
    season = world.date.season
    if is_raining(world):
        name = "ui.dial_snow" if season is Season.WINTER else "ui.dial_rain"
    else:
        name = seasonal if (seasonal := f"ui.dial@{season}") in ctx.atlas else "ui.dial"
    return name, second % DAY * ctx.atlas[name].frames // DAY


def draw_purse(canvas: Canvas, ctx: Context, world: World) -> Rect:
    gold = str(world.player.money)
    width = max(52, 28 + 6 * len(gold))
    plate = Rect(ctx.viewport.layout.right - 4 - width, 48, width, 19)
    canvas.box("ui.panel", plate)
    canvas.sprite("ui.coin", plate.x + 6, plate.y + 5)
    canvas.number("ui.digits", gold, plate.right - 5, plate.y + 6, RIGHT, INK)
    return plate.grown(4)


def draw_energy(canvas: Canvas, ctx: Context, world: World) -> Rect:
    """From the foot up: energy, breath that rest brings back, and fatigue that it does not."""
    whole, most = ctx.viewport.layout, max(1, stat(world, ENERGY_MAX))
    bar, left = Rect(whole.right - 18, whole.bottom - 7 - BAR_HEIGHT, 9, BAR_HEIGHT), energy(world)
    canvas.box("ui.frame", bar.grown(4), PLAIN if left else RED)
    canvas.stretch("ui.energy", bar, FATIGUE if left else SPENT)
    for units, frame in ((ceiling(world), BREATH), (left, FULL if left * 4 > most else LOW)):
        height = -(-units * BAR_HEIGHT // most)
        canvas.stretch("ui.energy", Rect(bar.x, bar.bottom - height, bar.width, height), frame)
    canvas.sprite("ui.bolt", bar.x - 4, bar.y - 17)
    canvas.number("ui.count", str(-(-left // POINT)), bar.x + 4, bar.bottom - 9, CENTRE)
    return _room_of(bar)


def draw_health(canvas: Canvas, ctx: Context, world: World) -> Rect:
    whole, most = ctx.viewport.layout, world.pack.health.max
    left, tall = most - world.player.wounds, BAR_HEIGHT * 2 // 3
    bar, height = Rect(whole.right - 37, whole.bottom - 7 - tall, 9, tall), -(-left * tall // most)
    canvas.box("ui.frame", bar.grown(4))
    canvas.stretch("ui.energy", bar, FATIGUE)
    canvas.stretch("ui.health", Rect(bar.x, bar.bottom - height, bar.width, height))
    canvas.sprite("ui.heart", bar.x - 4, bar.y - 17)
    canvas.number("ui.count", str(left), bar.x + 4, bar.bottom - 9, CENTRE)
    return _room_of(bar)


def _room_of(bar: Rect) -> Rect:
    """With its frame and its icon."""
    return bar.part(0, -10, bar.width, bar.height + 10).grown(9)
