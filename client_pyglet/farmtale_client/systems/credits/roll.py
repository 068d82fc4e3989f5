"""The names that roll by: the pack's cast, and what the game is made with."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas, Size
from farmtale_client.paint.colours import CREAM, GOLD, PLAIN, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_core import Pack
from farmtale_core.people import people_of

PORTRAIT, NAME, NOTE, GAP, HEADING = 48, 14, 22, 10, 34
NAME_SIZE, NOTE_SIZE, HEADING_SIZE = Size(10.0), SMALL, Size(12.0)
EDGE = 30
"""How far from the top and the foot a name begins to fade."""
MADE_WITH = {
    "Python": "python", "pyglet": "pyglet", "Pillow": "pillow", "NumPy · SciPy": "numpy",
    "attrs · cattrs": "attrs", "Project Fluent · uniseg": "fluent", "Noto Sans SC": "font",
}  # fmt: skip


class Credit(NamedTuple):
    name: str
    note: str = ""
    """With none, the name is a heading."""
    portrait: str | None = None

    @property
    def height(self) -> int:
        return NAME + NOTE + GAP + (PORTRAIT + 5 if self.portrait else 0) if self.note else HEADING


def credits_of(ctx: Context, pack: Pack) -> list[Credit]:
    """A pack names its cast with `credit-WHO`, and others with `credit-1` and so on."""
    words, player, cast = ctx.words, ctx.atlas.looks.player, []
    for who in dict.fromkeys([player, *people_of(pack)]):
        if note := words.find(f"credit-{who}"):
            faces = (f"portrait.{who}.{mood}" for mood in ("happy", "neutral"))
            portrait = next((it for it in faces if it in ctx.atlas), None)
            cast.append(Credit(words.name("speaker", who), note, portrait))
    cast += (Credit(words.say(it), words.say(f"{it}.note")) for it in _extras(ctx))
    tools = [Credit(name, words.say(f"credits-{key}")) for name, key in MADE_WITH.items()]
    heading = [Credit(words.say("credits-cast"))] if cast else []
    return [*heading, *cast, Credit(words.say("credits-made-with")), *tools]


def _extras(ctx: Context) -> Iterator[str]:
    return takewhile(ctx.words.find, (f"credit-{n}" for n in count(1)))


def draw_roll(canvas: Canvas, credits: list[Credit], column: Rect, rolled: float) -> None:
    """It begins just below the column."""
    y = column.bottom - rolled
    for it in credits:
        if column.y - it.height < y < column.bottom:
            _draw_credit(canvas, it, column, y)
        y += it.height


def _draw_credit(canvas: Canvas, it: Credit, column: Rect, y: float) -> None:
    def shown(at: float) -> float:
        return min(at - column.y, column.bottom - at) / EDGE

    if not it.note:
        room = Rect(column.x, y + 6, column.width, NAME)
        write(canvas, f"· {it.name} ·", room, HEADING_SIZE, faded(GOLD, shown(y + 13)), CENTRE)
        return
    if it.portrait:
        face = Rect(column.centre[0] - PORTRAIT / 2, y, PORTRAIT, PORTRAIT)
        tint = faded(PLAIN, min(shown(face.centre[1]), shown(face.bottom) + 0.2))
        canvas.box("ui.slot", face.grown(2), tint)
        canvas.stretch(it.portrait, face, tint=tint)
        y += PORTRAIT + 5
    room = Rect(column.x, y, column.width, NAME)
    write(canvas, it.name, room, NAME_SIZE, faded(GOLD, shown(y + NAME / 2)), CENTRE)
    room = room.part(0, NAME, column.width, NOTE)
    paragraph(canvas, it.note, room, NOTE_SIZE, faded(CREAM, shown(room.centre[1])), CENTRE)
