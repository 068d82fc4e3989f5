"""What the lists of saves and of mornings share: pages of three rows, each with a picture."""

from abc import abstractmethod
from functools import cache
from pathlib import Path
from typing import Protocol

from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import INK, PLAIN, faded
from farmtale_client.paint.pictures import covering, decoded, paste
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Menu, Widget
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import PackNames
from farmtale_core.storage.saves.format import Save
from farmtale_core.storage.saves.kept import Kept
from farmtale_core.storage.saves.mornings import Past
from farmtale_core.storage.saves.slots import SlotInfo
from farmtale_presentation.words import Words

PAGE = 3
MOST_PHOTO_BYTES = 8_000_000
PHOTOS = "ui.photos"
"""A sprite with a blank frame for each row, over which the pictures are laid."""


class SaveActions(Protocol):
    """Where the lists lead."""

    def words_of(self, pack: PackNames, rules: str) -> Words: ...

    def choice_for(self, pack: PackNames) -> PackChoice: ...

    def load(self, slot: SlotInfo) -> None: ...

    def open_morning(self, past: Past, morning: Kept) -> None: ...


def slot_number(slot: Path) -> str:
    return slot.name.partition("_")[0][:12]


class SaveRows(Menu):
    """A row is a widget named `load` and its place on the page."""

    def __init__(self, ctx: Context, actions: SaveActions) -> None:
        super().__init__(ctx)
        self.actions, self.page = actions, 0
        self._words_of = cache(actions.words_of)
        """A pack may word dates and places its own way."""
        self._pictured: set[int] = set()

    @property
    @abstractmethod
    def count(self) -> int: ...

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def draw_row(self, canvas: Canvas, room: Rect, row: int) -> None:
        """`room` is what the picture leaves."""

    @property
    def board(self) -> Rect:
        return self.ctx.viewport.centred(400, 216)

    @property
    def pages(self) -> int:
        return max(1, -(-self.count // PAGE))

    def row_rect(self, row: int) -> Rect:
        return self.board.part(10, 18 + 56 * row, 380, 53)

    def turn_to(self, page: int) -> None:
        self.page = page
        self._pictured.clear()

    def draw(self, canvas: Canvas) -> None:
        self.dim_the_world(canvas)
        draw_board(canvas, self.board, self.heading)
        for row in range(min(PAGE, self.count - self.page * PAGE), PAGE):
            canvas.box("ui.slot", self.row_rect(row), faded(PLAIN, 0.4))
        self.draw_widgets(canvas)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        match widget.name.split():
            case ["load", place]:
                rect, row, photo = widget.rect, int(place), widget.rect.part(4, 4, 80, 45)
                canvas.box("ui.chosen" if lit else "ui.slot", rect)
                canvas.fill(photo.grown(1), INK)
                canvas.stretch(PHOTOS if row in self._pictured else "background.island", photo, row)
                self.draw_row(canvas, rect.part(91, 4, rect.width - 97, 45), row)
            case [verb, _]:
                self.draw_button(canvas, widget.rect, self.ctx.words.say(f"saves-{verb}"), lit)
            case _:
                super().draw_widget(canvas, widget, lit)

    def date_of(self, save: Save) -> str:
        if not (card := save.card):
            return "?"
        own = self._words_of(save.pack, save.rules)
        season = own.say(f"season-{card.season}")
        day = own.say("hud-date", season=season, month=card.month, day=card.day)
        return self.ctx.words.say("saves-date", year=card.year, day=day, time=card.time[:5])

    def place_of(self, save: Save | None) -> str:
        # The card's level is the one that the player will come back to.
        for activity in self.ctx.systems.activity_screens:
            if save and activity.is_on_in(save.state):
                return self.ctx.words.say(activity.title)
        if save and save.card:
            return self._words_of(save.pack, save.rules).name("level", save.card.level[:40])
        return "?"

    def show_picture(self, row: int, png: Path | bytes) -> None:
        atlas, sprite = self.ctx.atlas, self.ctx.atlas[PHOTOS]
        try:
            if isinstance(png, Path):
                with png.open("rb") as file:
                    png = file.read(MOST_PHOTO_BYTES)
            picture = decoded(png)
        except (OSError, ValueError):
            return
        photo = covering(picture, sprite.width, sprite.height)
        u = sprite.u + row % sprite.frames * sprite.width
        paste(atlas.picture, photo, u, sprite.v)
        atlas.patches.append((u, sprite.v, photo))
        self._pictured.add(row)
