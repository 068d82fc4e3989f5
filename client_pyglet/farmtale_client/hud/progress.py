"""How far a task has come, as the corner note and the list of tasks both show it."""

from farmtale_client.framework.system import ClientSystems
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import GREEN, RED, Colour
from farmtale_core import Pack
from farmtale_core.api.game import World
from farmtale_core.api.story import Progress, task_progress
from farmtale_presentation.words import Words

MOST_PARTS, ICON = 4, 16


def parts_of(systems: ClientSystems, world: World, task: str) -> list[Progress]:
    added = systems.every(lambda it: it.task_parts(world, task))
    return [*task_progress(world, task), *added][:MOST_PARTS]


def hint_parts(systems: ClientSystems, world: World, hint: str | None) -> list[Progress]:
    if not hint:
        return []
    return list(systems.every(lambda it: it.hint_parts(world, world.pack.hints[hint])))[:MOST_PARTS]


def label_of(words: Words, part: Progress) -> str:
    if part.kind == "gold":
        return words.say("shop-purse")
    tag = part.name.removeprefix("#")
    return words.name(part.kind if tag == part.name else "tag", tag)


def tally(part: Progress) -> tuple[str, Colour]:
    return f"{part.have} / {part.need}", GREEN if part.have >= part.need else RED


def example_of(pack: Pack, query: str) -> str:
    """A tag is shown as the first of its items."""
    return min(pack.items_matching[query], key=lambda it: (pack.items[it].number, it))


def draw_icon(canvas: Canvas, pack: Pack, part: Progress, x: float, y: float) -> None:
    if part.kind == "item" and pack.items_matching.get(part.name):
        canvas.sprite(f"item.{example_of(pack, part.name)}", x, y)
    else:
        canvas.sprite("ui.coin" if part.kind == "gold" else "ui.goal", x + 4, y + 4)
