"""A save's past mornings, the latest first, each of which opens as a new save."""

import json
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from farmtale_client.backend.current import backend
from farmtale_client.framework.context import Context
from farmtale_client.hud.slots import draw_gold
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Dial, Widget
from farmtale_client.panels.message import trouble_panel
from farmtale_client.panels.save_rows import PAGE, SaveActions, SaveRows, slot_number
from farmtale_client.world.view import WorldView
from farmtale_core import BadInput, Timeline
from farmtale_core.api.tools import Notice
from farmtale_core.storage.saves.format import Save, read_save, rules_hash
from farmtale_core.storage.saves.kept import Kept
from farmtale_core.storage.saves.loading import fitted
from farmtale_core.storage.saves.mornings import Past, posed_for_picture, read_past
from farmtale_core.storage.saves.rulebook import Rulebook, rulebook_for
from farmtale_core.storage.saves.slots import SlotInfo

LEAP_PAGES = 10
"""About a month."""
PATIENCE_SECONDS = 0.2


class MorningsPanel(SaveRows):
    def __init__(self, ctx: Context, slot: SlotInfo, actions: SaveActions) -> None:
        super().__init__(ctx, actions)
        self._slot, self._past = slot, Past(slot.path, [], set(), [])
        self._shown: list[tuple[Kept, Save | None]] = []
        self._unpictured: list[int] = []
        self._rulebooks: dict[str, Rulebook] = {}
        # The first look at a save of format 1 plays its whole journal.
        self._so_far: deque[Past] = deque(maxlen=1)
        self._reached: deque[Save] = deque(maxlen=1)
        choice = actions.choice_for(slot.pack)
        read = read_past(slot.path, choice, self._so_far.append, self._reached.append)
        self._reading: Future[Past] | None = backend().in_background(read, PATIENCE_SECONDS)
        self._take_what_was_read()

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    @property
    def count(self) -> int:
        return len(self._past.mornings)

    @property
    def heading(self) -> str:
        if self._reading and self.count:
            return self._progress
        return self.ctx.words.say("mornings-title", number=slot_number(self._slot.path))

    @property
    def _progress(self) -> str:
        text = self.ctx.words.say("mornings-reading")
        return f"{text} {self.date_of(self._reached[0])}" if self._reached else text

    def widgets(self) -> list[Widget]:
        board, open_ = self.board, partial(self.actions.open_morning, self._past)
        widgets: list[Widget] = [
            Button(f"load {row}", self.row_rect(row), partial(open_, morning))
            for row, (morning, _) in enumerate(self._shown)
        ]
        if self.pages > 1:
            pages = f"{self.page + 1} / {self.pages}"
            widgets.append(Dial("menu-page", board.part(10, 188, 150, 18), pages, self._turn))
        if self.pages > LEAP_PAGES:
            rect, share = board.part(164, 188, 156, 18), self.page / (self.pages - 1)
            size = self.ctx.words.say("mornings-leap-size", pages=LEAP_PAGES)
            widgets.append(Dial("mornings-leap", rect, size, self._leap, share, self._slide))
        return [*widgets, Button("menu-back", board.part(328, 189, 62, 18), self.close)]

    def close(self) -> None:
        if self._reading and self._reading.cancel():
            self._reading = None
        super().close()

    def update(self, seconds: float) -> None:
        """One picture to a frame, so that pages turn at once."""
        super().update(seconds)
        self._take_what_was_read()
        if self._unpictured:
            self._paint(self._unpictured.pop(0))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.count:
            text = self._progress if self._reading else self.ctx.words.say("mornings-none")
            write(canvas, text, self.row_rect(1).narrowed(8), SMALL, BROWN, CENTRE)

    def draw_row(self, canvas: Canvas, room: Rect, row: int) -> None:
        (morning, save), words = self._shown[row], self.ctx.words
        lines = [room.part(0, 15 * n, room.width, 15) for n in range(3)]
        if not (save and save.card):
            write(canvas, words.say("saves-unreadable"), lines[1], SMALL, BROWN)
            return
        write(canvas, self.date_of(save), lines[0]._replace(width=room.width - 60))
        draw_gold(canvas, abs(save.card.money), room.right, room.y + 3)
        occasion = words.say(f"mornings-{self._past.occasion(morning)}")
        write(canvas, f"{occasion} · {self.place_of(save)}", lines[1], SMALL)
        if self.focused.name == f"load {row}":
            write(canvas, words.say("mornings-opens-new"), lines[2], SMALL, BROWN)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        mornings = self._mornings_on(page)
        self._shown = [(it, _readable(it)) for it in mornings]
        self._unpictured = list(range(len(mornings)))

    def _mornings_on(self, page: int) -> list[Kept]:
        return self._past.mornings[::-1][page * PAGE :][:PAGE]

    def _step(self, dx: int, dy: int) -> None:
        """On a morning, left and right turn the page."""
        widgets, here = self.widgets(), self.focused.name
        if dy:
            names = [it.name for it in widgets]
            self._look_at(widgets[(names.index(here) + dy) % len(widgets)])
        elif here.startswith("load"):
            self._turn(dx)
        else:
            super()._step(dx, dy)

    def _turn(self, way: int) -> None:
        self.turn_to((self.page + way) % self.pages)

    def _leap(self, way: int) -> None:
        self.turn_to(min(max(self.page + way * LEAP_PAGES, 0), self.pages - 1))

    def _slide(self, share: float) -> None:
        if (page := round(min(max(share, 0), 1) * (self.pages - 1))) != self.page:
            self.turn_to(page)

    def _take_what_was_read(self) -> None:
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            try:
                self._show(reading.result())
            except BadInput as error:
                self.open(trouble_panel(self.ctx, "trouble-not-loaded", str(error)))
        elif self._reading and self._so_far:
            self._show(self._so_far.pop())

    def _show(self, past: Past) -> None:
        """Mornings join the list as they are read. A page that gains none stays as it is."""
        self._past = past
        if [it for it, _ in self._shown] != self._mornings_on(self.page):
            self.turn_to(self.page)

    def _paint(self, row: int) -> None:
        """A morning that cannot be shown as it was keeps the plain picture."""
        morning, save = self._shown[row]
        if not save:
            return
        book = self._rulebook_to_draw(save)
        png = b"" if book and rules_hash(book.pack) == save.rules else self._past.picture(morning)
        if book and not png:
            with suppress(BadInput):
                changes = list[Notice]()
                game = fitted(save.state, save.steps, book.pack, changes).game
                if not any(it.things or it.tiles for it in changes):
                    png = WorldView(self.ctx, Timeline(posed_for_picture(game))).thumbnail()()
        if png:
            self.show_picture(row, png)

    def _rulebook_to_draw(self, save: Save) -> Rulebook | None:
        choice, slot = self.actions.choice_for(save.pack), self._slot.path
        with suppress(BadInput):
            if (key := json.dumps([save.pack, save.set])) not in self._rulebooks:
                self._rulebooks[key] = rulebook_for(save.pack, save.set, choice, slot, save.rules)
            book = self._rulebooks[key]
            if save.pack == self._slot.pack:  # the whole page is drawn from one pack's art
                self.ctx.use_pack(book.source.folders)
            if tuple(book.source.folders) == self.ctx.folders:
                return book
        return None


def _readable(morning: Kept) -> Save | None:
    with suppress(BadInput):
        return read_save(morning.path)
    return None
