"""The collection: all that can be caught, what has been, and where to look for the rest."""

from collections.abc import Iterator

from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note, Refusing
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BLUE, BROWN, GREEN, INK, PLAIN, Colour
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.notes import draw_notes
from farmtale_client.panels.wording import listed
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.fishing.haunts import places_of, times_of
from farmtale_core import Pack
from farmtale_core.fishing import biting, catches_in, fishing_tables, is_known

ROWS, CELL = 4, (27, 36)
UNCAUGHT: Colour = (0.12, 0.08, 0.14, 0.45)


def catchable(pack: Pack) -> list[str]:
    """The fish, then what pots hold, and last those that are caught only once."""
    tables = fishing_tables(pack)
    every = dict.fromkeys([*tables.fishes, *(it for held in tables.pots.values() for it in held)])
    return sorted(every, key=lambda it: it in tables.fishes and tables.fishes[it].once)


class CollectionPanel(ListPanel):
    columns = 8

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough = playthrough
        self.items = catchable(playthrough.game.pack)

    @property
    def count(self) -> int:
        return len(self.items)

    def places(self) -> list[Rect]:
        spots = (divmod(n, self.columns) for n in range(ROWS * self.columns))
        return [self.board.part(10 + 28 * x, 35 + 37 * y, *CELL) for y, x in spots]

    def point(self) -> None:
        for index in (it for it, cell in self.cells().items() if cell.holds(self.ctx.pointer)):
            self.choose(index)

    def draw(self, canvas: Canvas) -> None:
        words, board, world = self.ctx.words, self.board, self._playthrough.world
        caught, about = catches_in(world.state), biting(world)
        self.draw_frame(canvas, words.say("catches-title"))
        tally = words.say("catches-tally", caught=len(caught.keys() & self.items), all=self.count)
        write(canvas, tally, board.part(12, 18, 220, 15), SMALL, BROWN)
        for index, cell in self.cells().items():
            item = self.items[index]
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            canvas.sprite(f"item.{item}", cell.x + 5, cell.y + 5, 0, self._tint(item))
            if record := caught.get(item):
                count = str(min(record.count, 999))
                write(canvas, count, cell.part(2, 22, cell.width - 4, 11), SMALL, INK, CENTRE)
                if (star := f"ui.quality_{record.best}") in self.ctx.atlas:
                    canvas.sprite(star, cell.x + 2, cell.y + 2)
            elif item in about:
                canvas.sprite("fishing.bite", cell.centre[0] - 4, cell.y + 20)
        self._draw_card(canvas, board.part(238, 20, 142, 182), self.items[self.index])
        if about.keys() - caught.keys() and self.pages == 1:
            canvas.sprite("fishing.bite", board.x + 11, board.y + 186)
            write(canvas, words.say("catches-dot"), board.part(23, 186, 209, 14), SMALL, BROWN)
        self.draw_pager(canvas)
        self.draw_hints(canvas)

    def notes(self, item: str) -> Iterator[Note]:
        words, world = self.ctx.words, self._playthrough.world
        record, fish = (
            catches_in(world.state).get(item),
            fishing_tables(world.pack).fishes.get(item),
        )
        if not record and fish and not is_known(world, fish):
            yield words.say("catches-unheard-of"), BROWN
            return
        yield words.description(item) if record else words.say("catches-not-yet"), BROWN
        yield words.say("catch-where", list=listed(words, places_of(words, world.pack, item))), INK
        yield words.say("catch-when", list=" · ".join(times_of(words, world.pack, item))), INK
        if fish and record and (advice := words.find(f"manner-{fish.manner}.description")):
            manner = words.name("manner", fish.manner)
            yield words.say("catches-manner", manner=manner, advice=advice), BLUE
        if item in biting(world):
            yield words.say("catches-biting"), GREEN

    def _tint(self, item: str) -> Colour:
        return PLAIN if item in catches_in(self._playthrough.world.state) else UNCAUGHT

    def _draw_card(self, canvas: Canvas, card: Rect, item: str) -> None:
        words, record = self.ctx.words, catches_in(self._playthrough.world.state).get(item)
        canvas.box("ui.bubble", card)
        canvas.sprite(f"item.{item}", card.x + 7, card.y + 6, 0, self._tint(item), times=2)
        name = words.name("item", item) if record else words.say("catches-unknown")
        write(canvas, name, card.part(44, 7, 92, 16))
        if record:
            best = words.find(f"quality-{record.best}") if record.best else None
            write(canvas, f"×{record.count}", card.part(44, 23, 28, 13), SMALL, BROWN)
            if best:
                line = words.say("catches-best", quality=best)
                write(canvas, line, card.part(72, 23, 63, 13), SMALL, GREEN, RIGHT)
        draw_notes(canvas, list(self.notes(item)), card.part(7, 43, 128, card.height - 48), BODY)
