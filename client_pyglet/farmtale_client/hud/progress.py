"""How far a task has come, as the corner note and the list of tasks both show it."""

from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import GREEN, RED, Colour
from farmtale_core.rules.world import World
from farmtale_core.story.hints import Progress, task_progress
from farmtale_core.trade.advice import savings

MOST_PARTS, ICON = 4, 16


def parts_of(world: World, task: str) -> list[Progress]:
    """What the task counts, and then the gold for whatever has to be bought."""
    return [*task_progress(world, task), *filter(None, [savings(world, task)])][:MOST_PARTS]


def tally(part: Progress) -> tuple[str, Colour]:
    return f"{part.have} / {part.need}", GREEN if part.have >= part.need else RED


def draw_icon(canvas: Canvas, part: Progress, x: float, y: float) -> None:
    if part.kind == "item":
        canvas.sprite(f"item.{part.name}", x, y)
    else:
        canvas.sprite("ui.coin" if part.kind == "gold" else "ui.goal", x + 4, y + 4)
