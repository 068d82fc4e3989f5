"""A panel of cells of which one is chosen, worked alike by pointer, keys and gamepad."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button

PAGER_WIDTH = 93


class ListPanel(Panel):
    """With more entries than cells, it shows them a page at a time."""

    columns = 1

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.index = 0

    @property
    def board(self) -> Rect:
        return self.ctx.viewport.centred(390, 212)

    @property
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def places(self) -> Sequence[Rect]:
        """The cells of a full page."""

    def buttons(self) -> Sequence[Button]:
        """For the pointer. `act` does the same for keys and a gamepad."""
        return ()

    def act(self, action: Action) -> None:
        """Any press that neither chooses nor closes."""

    def confirms(self, action: Action) -> bool:
        """For what cannot be undone, so that a doubled press which opened the panel is harmless."""
        return action in (Action.ACCEPT, Action.INTERACT) and not self.just_opened

    @property
    def pager(self) -> Rect:
        return self.board.part(10, self.board.height - 25, PAGER_WIDTH, 16)

    @property
    def pages(self) -> int:
        return -(-self.count // len(self.places()))

    def cells(self) -> dict[int, Rect]:
        """Those on this page, by the index of their entries."""
        places = self.places()
        first = self.index // len(places) * len(places)
        return dict(zip(range(first, self.count), places, strict=False))

    def choose(self, index: int) -> None:
        if (index := max(0, min(index, self.count - 1))) != self.index:
            self.index = index
            self.ctx.sound.cue("move")

    def turn_page(self, way: int) -> None:
        size = len(self.places())
        if 0 <= (first := (self.index // size + way) * size) < self.count:
            self.choose(first)

    def press(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.close()
        elif action is Action.USE and self.ctx.inputs.pointing:
            self._click()
        elif action in DIRECTIONS:
            self.step(*DIRECTIONS[action])
        elif action in (Action.PREVIOUS, Action.NEXT):
            self.turn_page(1 if action is Action.NEXT else -1)
        else:
            self.act(action)

    def targets(self) -> Iterable[Rect]:
        arrows = self._arrows().values() if self.pages > 1 else ()
        buttons = (it.rect for it in self.buttons())
        return close_button(self.board), *buttons, *self.cells().values(), *arrows

    def step(self, dx: int, dy: int) -> None:
        if (index := self.index + dx + dy * self.columns) >= 0:
            self.choose(index)

    def draw_frame(self, canvas: Canvas, title: str) -> None:
        self.dim_the_world(canvas)
        draw_board(canvas, self.board, title)
        canvas.sprite("ui.close", *close_button(self.board)[:2])

    def draw_pager(self, canvas: Canvas) -> None:
        if (pages := self.pages) > 1:
            page, arrows = self.index // len(self.places()) + 1, self._arrows()
            self.draw_button(canvas, arrows[-1], "←", enabled=page > 1)
            self.draw_button(canvas, arrows[1], "→", enabled=page < pages)
            write(canvas, f"{page} / {pages}", self.pager.part(22, 0, 49, 16), SMALL, BROWN, CENTRE)

    def draw_hints(self, canvas: Canvas, *hints: Hint) -> None:
        paging: list[Hint] = [(self.page_turner, "page")] if self.pages > 1 else []
        draw_hint_row(canvas, self.ctx, [(Action.PAUSE, "close"), *hints, *paging])

    def _arrows(self) -> dict[int, Rect]:
        return {-1: self.pager.part(0, 0, 22, 16), 1: self.pager.part(PAGER_WIDTH - 22, 0, 22, 16)}

    def _click(self) -> None:
        pointer = self.ctx.pointer
        if close_button(self.board).holds(pointer):
            self.close()
        elif button := next((it for it in self.buttons() if it.rect.holds(pointer)), None):
            self.ctx.sound.cue("click")
            button.push()
        elif hit := [index for index, cell in self.cells().items() if cell.holds(pointer)]:
            self.choose(hit[0])
        elif self.pages > 1:
            for way in (way for way, arrow in self._arrows().items() if arrow.holds(pointer)):
                self.turn_page(way)
