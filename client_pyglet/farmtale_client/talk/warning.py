"""A word of warning over a question that could send a badly hurt player into the Dark Forest."""

from collections.abc import Iterable

from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import CREAM
from farmtale_client.paint.screen import Rect
from farmtale_core import Pack
from farmtale_core.forest.tables import StartExpedition
from farmtale_core.pack.staging import Ask, Goto, GotoAny, Option
from farmtale_core.pack.steps import Play
from farmtale_core.rules.world import World
from farmtale_core.story.dialogue import options

HEIGHT = 17


def draw_warning(canvas: Canvas, kit: Kit, world: World) -> None:
    """A dialogue hides the bar of health, and a fall costs all that was found."""
    most = world.pack.health.max
    health = most - world.player.wounds
    if health * 2 > most or not may_set_out(world.pack, options(world)):
        return
    line, whole = kit.words.say("dialogue-hurt", health=health, most=most), kit.screen.layout
    size = canvas.fitting(line, whole.width - 24)
    width = canvas.measure(line, size) + 16
    plate = Rect((whole.width - width) // 2, 3, width, HEIGHT)
    canvas.box("ui.warning", plate)
    canvas.text(line, *plate.centre, size, CREAM, CENTRE)


def may_set_out(pack: Pack, offered: Iterable[Option]) -> bool:
    """Whether one of these leads to an expedition, by any way through the script."""
    ahead, read = [it.goto for it in offered], set[str]()
    while ahead:
        if not (name := ahead.pop()) or name in read:
            continue
        read.add(name)
        for step in pack.dialogues[name].steps:
            match step:
                case StartExpedition():
                    return True
                case Goto(onward) | Play(onward):
                    ahead.append(onward)
                case GotoAny(names):
                    ahead += names
                case Ask(options=further):
                    ahead += (it.goto for it in further)
    return False
