"""The books on their shelf and, below it, the chosen one: its contents, and one page of it."""

from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.hud.hints import Hint
from farmtale_client.hud.page_keys import draw_dot
from farmtale_client.paint.canvas import BODY, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, GREEN, INK, RED
from farmtale_client.paint.text_boxes import shared_size, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.wording import listed, modifier_line
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.books import pages, reader
from farmtale_core.books import books_of, chapters_read, page_in, perk_from
from farmtale_core.commands import ChoosePerk

SHELF, STEP, CONTENTS_HEIGHT, LABEL_WIDTH = 11, 33, 119, 128
Part = int | str
"""A row of the contents: 0 for the preface, a chapter's number, or a perk."""


class BooksPanel(ListPanel):
    """Left and right choose a book; up and down, a part of it."""

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse = playthrough, refuse
        self._books = books_of(playthrough.game.pack)
        waiting = (pages.perk_waits(playthrough.world, it) for it in self._books)
        self.index = next((index for index, waits in enumerate(waiting) if waits), 0)
        self.part = self._bookmark()

    @property
    def book(self) -> str:
        return list(self._books)[self.index]

    @property
    def count(self) -> int:
        return len(self._books)

    def places(self) -> list[Rect]:
        return [self.board.part(14 + n * STEP, 17, STEP - 1, 42) for n in range(SHELF)]

    @property
    def pager(self) -> Rect:
        return self.board.part(200, 65, 93, 16)

    def rows(self) -> dict[Part, Rect]:
        book = self._books[self.book]
        parts: list[Part] = [*range(len(book.chapters) + 1), *book.perks]
        step = min(20, CONTENTS_HEIGHT // len(parts))
        return {it: self.board.part(10, 84 + n * step, 150, step - 1) for n, it in enumerate(parts)}

    def buttons(self) -> list[Button]:
        places, perks = list(self.rows().items()), self._books[self.book].perks
        if self.part in perks:
            places += zip(perks, reader.perk_cards(len(perks), self._page), strict=True)
        rows = [Button(str(it), at, partial(self._turn_to, it)) for it, at in places]
        return [*rows, Button("choose", self.board.part(284, 179, 90, 18), self._ask)]

    def choose(self, index: int) -> None:
        super().choose(index)
        self.part = self._bookmark()

    def step(self, dx: int, dy: int) -> None:
        if dx:
            self.choose((self.index + dx) % self.count)
        else:
            parts = list(self.rows())
            self._turn_to(parts[(parts.index(self.part) + dy) % len(parts)])
            self.ctx.sound.cue("move")

    def act(self, action: Action) -> None:
        if action in (Action.ACCEPT, Action.INTERACT):
            self._ask()

    def draw(self, canvas: Canvas) -> None:
        words, world, board = self.ctx.words, self._playthrough.world, self.board
        self.draw_frame(canvas, words.say("books-title"))
        self._draw_shelf(canvas)
        self.draw_pager(canvas)
        title = board.part(12, 66, 185 if self.pages > 1 else 275, 16)
        write(canvas, words.name("book", self.book), title, BODY, RED)
        page, last = page_in(world.state, self.book), self._books[self.book].pages
        read = words.say("books-page", page=page, pages=last)
        write(canvas, read, board.part(295, 66, 83, 16), SMALL, INK, RIGHT)
        size = shared_size(canvas, map(self._label, self.rows()), LABEL_WIDTH)
        for part, rect in self.rows().items():
            self._draw_row(canvas, part, rect, size)
        canvas.box("ui.bubble", self._page.grown(6))
        self._draw_page(canvas, self._page)
        hints: list[Hint] = [
            ((Action.LEFT, Action.RIGHT), "book"),
            ((Action.UP, Action.DOWN), "chapter"),
        ]
        if self._offered:
            self.draw_button(canvas, self.buttons()[-1].rect, words.say("do-take_perk"), lit=True)
            hints.append((Action.ACCEPT, "take_perk"))
        self.draw_hints(canvas, *hints)

    @property
    def _page(self) -> Rect:
        return self.board.part(170, 90, 204, CONTENTS_HEIGHT - 13)

    @property
    def _offered(self) -> ChoosePerk | None:
        choice = ChoosePerk(self.book, self.part) if isinstance(self.part, str) else None
        return choice if choice and not self._playthrough.game.check(choice) else None

    def _bookmark(self) -> Part:
        """A perk that waits, or else the latest chapter that was read."""
        world = self._playthrough.world
        waits = pages.perk_waits(world, self.book)
        return self._books[self.book].perks[0] if waits else chapters_read(world, self.book)

    def _turn_to(self, part: Part) -> None:
        self.part = part

    def _draw_shelf(self, canvas: Canvas) -> None:
        world, plank = self._playthrough.world, self.board.part(10, 59, 370, 4)
        canvas.box("ui.button", plank.grown(1)._replace(y=plank.y, height=7))
        for index, cell in self.cells().items():
            name = list(self._books)[index]
            if index == self.index:
                canvas.box("ui.chosen", cell)
            cover = f"book.{name}" if f"book.{name}" in self.ctx.atlas else "ui.book"
            canvas.stretch(cover, cell.part(4, 3, 24, 30))
            share = page_in(world.state, name) / self._books[name].pages
            canvas.fill(bar := cell.part(4, 34, 24, 6), INK)
            canvas.fill(bar.grown(-1), CREAM)
            canvas.fill(bar.part(1, 1, -(-22 * share // 1), 4), GOLD if share >= 1 else GREEN)
            if pages.perk_waits(world, name):
                draw_dot(canvas, cell.right - 9, cell.y)

    def _label(self, part: Part) -> str:
        words = self.ctx.words
        if isinstance(part, str):
            return words.say("books-perk", perk=words.name("perk", part))
        if not part:
            return words.say("books-preface")
        title = words.find(f"book-{self.book}-{part}") or words.say("books-chapter", number=part)
        return f"{part}. {title}"

    def _draw_row(self, canvas: Canvas, part: Part, rect: Rect, size: float) -> None:
        world, book = self._playthrough.world, self.book
        canvas.box("ui.chosen" if part == self.part else "ui.slot", rect)
        if isinstance(part, str):
            done, open_ = perk_from(world, book) == part, pages.perk_waits(world, book)
        else:
            done, open_ = part <= chapters_read(world, book), False
        mark = "ui.book" if not part else "ui.tick" if done else "ui.goal" if open_ else "ui.lock"
        canvas.centred(mark, rect.x + 10, int(rect.centre[1]))
        write(canvas, self._label(part), rect.part(19, 0, LABEL_WIDTH, rect.height), size)

    def _draw_page(self, canvas: Canvas, room: Rect) -> None:
        ctx, world, book, part = self.ctx, self._playthrough.world, self.book, self.part
        if isinstance(part, str):
            reader.draw_perks(canvas, ctx, world, book, part, room)
        elif part:
            reader.draw_chapter(canvas, ctx, world, book, part, room)
        else:
            reader.draw_preface(canvas, ctx, world, book, room)

    def _ask(self) -> None:
        if not (choice := self._offered):
            return
        words, perks = self.ctx.words, self._playthrough.game.pack.perks
        text = words.say("books-perk-ask", perk=words.name("perk", choice.perk))
        effect = listed(words, (modifier_line(words, it) for it in perks.get(choice.perk, ())))
        confirm = "do-take_perk", partial(self._take, choice)
        self.open(MessagePanel(self.ctx, "books-perk-title", text, effect, confirm))

    def _take(self, choice: ChoosePerk) -> None:
        if reason := self._playthrough.attempt(choice):
            self._refuse(choice, reason)
