"""The list of saves, each with its picture, and the list of those that were deleted."""

import time
from contextlib import suppress
from functools import partial

from farmtale_client.backend.current import backend
from farmtale_client.framework.context import Context
from farmtale_client.hud.slots import draw_gold
from farmtale_client.paint.canvas import RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import clipped, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Dial, Widget
from farmtale_client.panels.message import MessagePanel, trouble_panel
from farmtale_client.panels.mornings import MorningsPanel
from farmtale_client.panels.save_notices import short_pack_name
from farmtale_client.panels.save_rows import PAGE, SaveActions, SaveRows, slot_number
from farmtale_core import BadInput
from farmtale_core.storage.overrides import as_options
from farmtale_core.storage.saves.bin import delete_slot, erase_slot, list_bin, restore_slot
from farmtale_core.storage.saves.format import TooNew
from farmtale_core.storage.saves.save_zips import SUFFIX, zip_name, zip_save
from farmtale_core.storage.saves.slot_files import THUMBNAIL
from farmtale_core.storage.saves.slots import SlotInfo, list_slots

_MOST_LETTERS = 52
"""Of a line of small print whose length is not ours to choose."""


class SavesPanel(SaveRows):
    def __init__(self, ctx: Context, slots: list[SlotInfo], actions: SaveActions) -> None:
        """It keeps `slots` up to date as saves are deleted and restored."""
        super().__init__(ctx, actions)
        self._slots, self._deleted = slots, list[SlotInfo]()
        with suppress(BadInput):
            self._deleted = list_bin()
        self._in_bin, self._was_covered = bool(self._deleted and not slots), False
        self.turn_to(0)

    @property
    def _listed(self) -> list[SlotInfo]:
        return self._deleted if self._in_bin else self._slots

    @property
    def count(self) -> int:
        return len(self._listed)

    @property
    def heading(self) -> str:
        return self.ctx.words.say("saves-bin" if self._in_bin else "title-load")

    @property
    def _shown(self) -> list[SlotInfo]:
        return self._listed[self.page * PAGE :][:PAGE]

    def widgets(self) -> list[Widget]:
        board = self.board
        widgets: list[Widget] = []
        chosen = self._show_mornings if self._in_bin else self.actions.load
        verb, act = ("restore", self._restore) if self._in_bin else ("delete", self._ask_to_delete)
        for row, slot in enumerate(self._shown):
            rect = self.row_rect(row)
            upper, middle, lower = (rect.part(318, y, 62, 17) for y in (0, 18, 36))
            widgets += [
                Button(f"load {row}", rect._replace(width=314), partial(chosen, slot)),
                Button(f"mornings {row}", upper, partial(self._show_mornings, slot)),
                Button(f"export {row}", middle, partial(self._export, slot)),
                Button(f"{verb} {row}", lower, partial(act, slot)),
            ]
        if self.pages > 1:
            pages = f"{self.page + 1} / {self.pages}"
            widgets.append(Dial("menu-page", board.part(10, 188, 150, 18), pages, self._turn))
        if self._deleted:
            rect = board.part(164, 189, 90, 18)
            widgets.append(
                Button("saves-empty", rect, self._ask_to_empty)
                if self._in_bin
                else Button("saves-bin", rect, self._swap_lists)
            )
        widgets.append(Button("saves-import", board.part(258, 189, 62, 18), self._import))
        return [*widgets, Button("menu-back", board.part(324, 189, 66, 18), self.close)]

    def close(self) -> None:
        self._swap_lists() if self._in_bin and self._slots else super().close()

    def draw(self, canvas: Canvas) -> None:
        if self._was_covered:  # the mornings have used the same frames for their pictures
            self._was_covered = False
            self.turn_to(self.page)
        super().draw(canvas)

    def draw_row(self, canvas: Canvas, room: Rect, row: int) -> None:
        slot, words = self._shown[row], self.ctx.words
        footnote = _footnote(slot, named=self._is_copy(slot))
        step = 11 if footnote else 15
        lines = [room.part(0, step * n, room.width, step) for n in range(4)]
        write(canvas, self._title(slot), room.part(0, 7.5 * (step / 15 - 1), 150, 15))
        with suppress(OverflowError, OSError, ValueError):
            played = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at_ms // 1000))
            write(canvas, played, lines[2].part(room.width - 76, 0, 76, step), SMALL, BROWN, RIGHT)
        write(canvas, footnote, lines[3], SMALL, BROWN)
        if not (slot.save and (card := slot.card)):
            write(canvas, words.say(_trouble_key(slot)), lines[1], SMALL, BROWN)
            return
        write(canvas, self.date_of(slot.save), lines[1], SMALL)
        hours, minutes = divmod(card.play_seconds // 60, 60)
        pack = short_pack_name(words, slot.pack)
        played = words.say("saves-played", pack=pack, hours=hours, minutes=minutes)
        write(canvas, played, lines[2]._replace(width=room.width - 79), SMALL, BROWN)
        draw_gold(canvas, abs(card.money), room.right, room.y + 3)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        for row, slot in enumerate(self._shown):
            self.show_picture(row, slot.path / THUMBNAIL)

    def _step(self, dx: int, dy: int) -> None:
        """Up and down go from save to save, past the buttons beside them."""
        widgets, here = self.widgets(), self.focused.name
        beside = [it for it in widgets if " " in it.name and not it.name.startswith("load")]
        column = [it for it in widgets if it not in beside]
        is_beside = here in (it.name for it in beside)
        if dy:
            ring = beside if is_beside else column
            self._look_at(ring[([it.name for it in ring].index(here) + dy) % len(ring)])
        elif is_beside:
            self._look_at(column[int(here.split()[1])])
        elif dx > 0 and here.startswith("load"):
            self._look_at(widgets[[it.name for it in widgets].index(here) + 1])
        else:
            super()._step(dx, dy)

    def _title(self, slot: SlotInfo) -> str:
        title = f"{slot_number(slot.path)}. {self.place_of(slot.save)}"
        return self.ctx.words.say("saves-copy", title=title) if self._is_copy(slot) else title

    def _is_copy(self, slot: SlotInfo) -> bool:
        """Of folders that show one number, the first has the shortest name."""
        number = slot_number(slot.path)
        alike = (it.path.name for it in self._listed if slot_number(it.path) == number)
        return slot.path.name != min(alike, key=lambda it: (len(it), it), default=slot.path.name)

    def _turn(self, way: int) -> None:
        self.turn_to((min(self.page, self.pages - 1) + way) % self.pages)

    def _swap_lists(self) -> None:
        self._in_bin, self._focus = not self._in_bin, None
        self.turn_to(0)

    def _show_mornings(self, slot: SlotInfo) -> None:
        self._was_covered = True
        self.open(MorningsPanel(self.ctx, slot, self.actions))

    def _export(self, slot: SlotInfo) -> None:
        ctx, name = self.ctx, zip_name(slot)
        try:
            file = backend().files.hand_out("exports", name, zip_save(slot.path))
        except BadInput as error:
            self.open(trouble_panel(ctx, "saves-not-exported", str(error)))
        else:
            self.open(MessagePanel(ctx, "saves-export", ctx.words.say("saves-exported"), str(file)))

    def _import(self) -> None:
        if not backend().files.ask_for(SUFFIX):
            text = self.ctx.words.say("saves-import-how")
            self.open(MessagePanel(self.ctx, "saves-import", text))

    def _ask_to_delete(self, slot: SlotInfo) -> None:
        text = self.ctx.words.say("saves-delete-ask", save=self._title(slot))
        confirm = "saves-delete", partial(self._move, slot)
        self.open(MessagePanel(self.ctx, "saves-delete", text, confirm=confirm))

    def _ask_to_empty(self) -> None:
        text = self.ctx.words.say("saves-empty-ask", count=len(self._deleted))
        self.open(MessagePanel(self.ctx, "saves-bin", text, confirm=("saves-empty", self._empty)))

    def _empty(self) -> None:
        try:
            while self._deleted:
                erase_slot(self._deleted[-1].path)
                self._deleted.pop()
        except BadInput as error:
            self.open(trouble_panel(self.ctx, "saves-not-deleted", str(error)))
        self._swap_lists()

    def _restore(self, slot: SlotInfo) -> None:
        self._move(slot)
        if slot not in self._deleted:
            self._swap_lists()

    def _move(self, slot: SlotInfo) -> None:
        """Into the bin, or out of it."""
        try:
            (restore_slot if self._in_bin else delete_slot)(slot.path)
            self._slots[:], self._deleted = list_slots(), list_bin()
        except BadInput as error:
            key = "saves-not-restored" if self._in_bin else "saves-not-deleted"
            self.open(trouble_panel(self.ctx, key, str(error)))
            return
        self._focus = None
        self._turn(0)


def _footnote(slot: SlotInfo, named: bool) -> str:
    """Why it cannot be read, or the values that it was begun with, after any folder's name."""
    text = as_options(slot.save.lasting if slot.save else {})
    text = slot.trouble.problems[0].cause.partition(";")[0] if slot.trouble else text
    text = f"{slot.path.name} {text}".strip() if named else text
    return clipped(text, _MOST_LETTERS)


def _trouble_key(slot: SlotInfo) -> str:
    if isinstance(slot.trouble, TooNew):
        return "saves-too-new"
    return "saves-unreadable" if slot.trouble else "saves-damaged"
