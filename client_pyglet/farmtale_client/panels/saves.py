"""The list of saves, each with its picture, to load or to delete."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from PIL import Image, ImageOps

from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, INK, PLAIN, faded
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import write
from farmtale_client.panels.menu import Button, Dial, Menu, Widget
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.panel import draw_board
from farmtale_core import BadInput
from farmtale_core.storage.saves.format import PREVIOUS, SNAPSHOT, THUMBNAIL, read_save
from farmtale_core.storage.saves.loading import CUSTOM
from farmtale_core.storage.saves.slots import SlotInfo, delete_slot
from farmtale_presentation.words import Words

PAGE = 3
PHOTOS = "ui.photos"
"""A sprite with a blank frame for each row, over which the thumbnails are laid."""


def _is_in_the_forest(slot: SlotInfo) -> bool:
    """The card cannot say: its level is the one that the player will come back to."""
    for name in (SNAPSHOT, PREVIOUS):
        with suppress(BadInput):
            return bool(read_save(slot.path / name).state.get("expedition"))
    return False


class SavesPanel(Menu):
    def __init__(
        self,
        kit: Kit,
        slots: list[SlotInfo],
        load: Callable[[SlotInfo], object],
        words_of: Callable[[str], Words],
    ) -> None:
        """Deleting a save takes it out of `slots`. A pack may word dates and places its own way."""
        super().__init__(kit)
        self._slots, self._load, self._page = slots, load, 0
        self._words_of = cache(words_of)
        self._turn(0)

    @property
    def _board(self) -> Rect:
        return self.kit.screen.centred(380, 216)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._slots) // PAGE))

    @property
    def _shown(self) -> list[SlotInfo]:
        return self._slots[self._page * PAGE :][:PAGE]

    def _row(self, row: int) -> Rect:
        return self._board.part(10, 18 + 56 * row, 304, 53)

    def widgets(self) -> list[Widget]:
        board = self._board
        widgets: list[Widget] = []
        for row, slot in enumerate(self._shown):
            rect = self._row(row)
            widgets.append(Button(f"load {row}", rect, partial(self._load, slot)))
            beside = rect.part(308, 17.5, 52, 18)
            widgets.append(Button(f"delete {row}", beside, partial(self._ask_to_delete, slot)))
        if self._pages > 1:
            pages = f"{self._page + 1} / {self._pages}"
            widgets.append(Dial("menu-page", board.part(10, 188, 170, 18), pages, self._turn))
        return [*widgets, Button("menu-back", board.part(228, 189, 86, 18), self.close)]

    def draw(self, canvas: Canvas) -> None:
        self.dim_the_world(canvas)
        draw_board(canvas, self._board, self.kit.words.say("title-load"))
        for row in range(len(self._shown), PAGE):
            canvas.box("ui.slot", self._row(row), faded(PLAIN, 0.4))
        self.draw_widgets(canvas)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        match widget.name.split():
            case ["load", row]:
                canvas.box("ui.chosen" if lit else "ui.slot", widget.rect)
                self._draw_slot(canvas, widget.rect, int(row))
            case ["delete", _]:
                rect = widget.rect._replace(y=int(widget.rect.y))
                self.draw_button(canvas, rect, self.kit.words.say("saves-delete"), lit)
            case _:
                super().draw_widget(canvas, widget, lit)

    def _draw_slot(self, canvas: Canvas, rect: Rect, row: int) -> None:
        slot, words, photo = self._shown[row], self.kit.words, rect.part(4, 4, 80, 45)
        canvas.fill(photo.grown(1), INK)
        canvas.stretch(PHOTOS if row in self._pictured else "background.island", photo, row)
        lines = [rect.part(91, 4 + 15 * n, 128, 15) for n in range(3)]
        corners = [rect.part(222, 4 + 15 * n, 76, 15) for n in range(3)]
        write(canvas, self._title(slot), lines[0])
        with suppress(OverflowError, OSError, ValueError):
            played = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at_ms // 1000))
            write(canvas, played, corners[2], SMALL, BROWN, RIGHT)
        if not (card := slot.card):
            write(canvas, words.say("saves-damaged"), lines[1]._replace(width=207), SMALL, BROWN)
            return
        own = self._words_of(slot.pack)
        season = own.say(f"season-{card.season}")
        day = own.say("hud-date", season=season, month=card.month, day=card.day)
        date = words.say("saves-date", year=card.year, day=day, time=card.time[:5])
        write(canvas, date, lines[1]._replace(width=207), SMALL)
        hours, minutes = divmod(card.play_seconds // 60, 60)
        pack = words.name("pack", slot.pack.removeprefix(CUSTOM)[:24])
        played = words.say("saves-played", pack=pack, hours=hours, minutes=minutes)
        write(canvas, played, lines[2], SMALL, BROWN)
        canvas.number("ui.digits", str(abs(card.money)), rect.right - 16, rect.y + 8, RIGHT, INK)
        canvas.sprite("ui.coin", rect.right - 15, rect.y + 7)

    def _title(self, slot: SlotInfo) -> str:
        number = slot.path.name.partition("_")[0][:12]
        if slot.path in self._in_the_forest:
            place = self.kit.words.say("forest-title")
        elif slot.card:
            place = self._words_of(slot.pack).name("level", slot.card.level[:40])
        else:
            place = "?"
        return f"{number}. {place}"

    def _turn(self, way: int) -> None:
        self._page = (min(self._page, self._pages - 1) + way) % self._pages
        self._pictured = {row for row, slot in enumerate(self._shown) if self._develop(row, slot)}
        self._in_the_forest = {slot.path for slot in self._shown if _is_in_the_forest(slot)}

    def _develop(self, row: int, slot: SlotInfo) -> bool:
        atlas, sprite = self.kit.atlas, self.kit.atlas[PHOTOS]
        try:
            with Image.open(slot.path / THUMBNAIL, formats=["PNG"]) as image:
                photo = ImageOps.fit(image.convert("RGBA"), (sprite.width, sprite.height))
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            return False
        u = sprite.u + row % sprite.frames * sprite.width
        atlas.picture.paste(photo, (u, sprite.v))
        atlas.patches.append((u, sprite.v, photo))
        return True

    def _ask_to_delete(self, slot: SlotInfo) -> None:
        text = self.kit.words.say("saves-delete-ask", save=self._title(slot))
        confirm = "saves-delete", partial(self._delete, slot)
        self.open(MessagePanel(self.kit, "saves-delete", text, confirm=confirm))

    def _delete(self, slot: SlotInfo) -> None:
        try:
            delete_slot(slot.path)
        except BadInput as error:
            text = self.kit.words.say("saves-not-deleted")
            self.open(MessagePanel(self.kit, "trouble-title", text, str(error)))
            return
        self._slots.remove(slot)
        self._focus = None
        self._turn(0)
        if not self._slots:
            self.close()
