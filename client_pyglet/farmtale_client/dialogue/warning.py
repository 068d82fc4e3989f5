"""A word of warning over a question that could lead to something rash."""

from collections.abc import Iterable, Iterator

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import CREAM
from farmtale_client.paint.viewport import Rect
from farmtale_core import Pack
from farmtale_core.api.game import World
from farmtale_core.api.packs import Ask, Goto, GotoAny, Option, Play, Step
from farmtale_core.api.story import options

HEIGHT = 17


def draw_warning(canvas: Canvas, ctx: Context, world: World) -> None:
    pack, offered, whole = world.pack, options(world), ctx.viewport.layout
    line = ctx.systems.first(
        lambda it: it.warning_before(ctx.words, world, steps_ahead(pack, offered))
    )
    if not line:
        return
    size = canvas.fitting(line, whole.width - 24)
    width = canvas.measure(line, size) + 16
    plate = Rect((whole.width - width) // 2, 3, width, HEIGHT)
    canvas.box("ui.warning", plate)
    canvas.text(line, *plate.centre, size, CREAM, CENTRE)


def steps_ahead(pack: Pack, offered: Iterable[Option]) -> Iterator[Step]:
    """All that these may lead to, by any way through the script."""
    ahead, read = [it.goto for it in offered], set[str]()
    while ahead:
        if not (name := ahead.pop()) or name in read:
            continue
        read.add(name)
        for step in pack.dialogues[name].steps:
            yield step
            match step:
                case Goto(onward) | Play(onward):
                    ahead.append(onward)
                case GotoAny(names):
                    ahead += names
                case Ask(options=further):
                    ahead += (it.goto for it in further)
