"""The Mods screen: what is in the mods folder, which of it is on, and in what order."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, INK, PLAIN, RED, faded
from farmtale_client.paint.text_boxes import clipped, paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Dial, Menu, Widget
from farmtale_client.panels.message import trouble_panel
from farmtale_client.panels.mod_card import ModCard
from farmtale_client.panels.mod_survey import ModSurvey
from farmtale_client.panels.save_notices import in_mods_folder
from farmtale_core import BadInput
from farmtale_core.storage.mods import Mod, Mods
from farmtale_core.storage.packs import mods_folder

PAGE, ROW = 6, 24
_ARROWS = {"earlier": "↑", "later": "↓"}
_SETTLE_SECONDS = 0.15


class ModsPanel(Menu):
    """A row is the widgets `mod`, `earlier` and `later`, each with the mod's place in the list."""

    def __init__(self, ctx: Context, changed: Callable[[], object]) -> None:
        """`changed` is called on leaving, if anything may have."""
        super().__init__(ctx)
        self._changed, self._touched = changed, False
        with suppress(OSError):  # so that there is a folder where the screen says
            mods_folder().mkdir(parents=True, exist_ok=True)
        self._read_folder()

    def _read_folder(self) -> None:
        self._mods, self._chosen, self._page = Mods(), 0, 0
        self._survey, self._idle_from = ModSurvey(self.ctx, self._mods), self.seconds
        if self._mods.damage:
            self._complain("mods-list-damaged", self._mods.damage)

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(400, 216)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._mods.files) // PAGE))

    def _row(self, place: int) -> Rect:
        return self._board.part(10, 18 + (ROW + 1) * (place % PAGE), 190, ROW - 1)

    def _mod(self, place: int) -> Mod:
        return self._mods.mod(self._mods.files[place])

    def widgets(self) -> list[Widget]:
        board, count, widgets = self._board, len(self._mods.files), list[Widget]()
        for place in range(self._page * PAGE, min(count, (self._page + 1) * PAGE)):
            row, move = self._row(place), partial(self._move, place)
            up, down = row.part(158, 3, 15, 17), row.part(175, 3, 15, 17)
            widgets += [
                Button(f"mod {place}", row._replace(width=155), partial(self._switch, place)),
                Button(f"earlier {place}", up, partial(move, -1), place > 0),
                Button(f"later {place}", down, partial(move, 1), place < count - 1),
            ]
        if self._pages > 1:
            pages = f"{self._page + 1} / {self._pages}"
            widgets.append(Dial("menu-page", board.part(10, 188, 170, 18), pages, self._turn))
        again = Button("mods-again", board.part(208, 189, 90, 18), self._look_again)
        return [*widgets, again, Button("menu-back", board.part(304, 189, 86, 18), self.close)]

    def press(self, action: Action) -> None:
        self._idle_from = self.seconds
        if action in (Action.PREVIOUS, Action.NEXT):
            self._turn(1 if action is Action.NEXT else -1)
        else:
            super().press(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._mods.files and self.seconds - self._idle_from > _SETTLE_SECONDS:
            self._survey.go_on(self._mod(self._chosen))

    def close(self) -> None:
        super().close()
        if self._touched:
            self._changed()

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("title-mods"))
        if self._mods.files:
            for place in range(len(self._mods.files), (self._page + 1) * PAGE):
                canvas.box("ui.slot", self._row(place), faded(PLAIN, 0.4))
            room = board.part(206, 18, 184, PAGE * (ROW + 1) - 2)
            ModCard(self.ctx, self._mods, self._survey).draw(canvas, room, self._mod(self._chosen))
        else:
            canvas.box("ui.slot", room := board.part(10, 18, 380, 148), faded(PLAIN, 0.4))
            canvas.sprite("ui.crate", room.centre[0] - 16, room.y + 20, times=2)
            write(canvas, words.say("mods-none"), room.part(20, 60, 340, 16), align=CENTRE)
            paragraph(canvas, words.say("mods-how"), room.part(60, 82, 260, 50), align=CENTRE)
        where = words.say("mods-folder", folder=str(mods_folder()))
        write(canvas, where, board.part(12, 171, 376, 13), SMALL, BROWN)
        verb = self.focused.name.split()[0]
        if verb == "mod" and not (mod := self._mod(self._chosen)).is_game:
            verb = "off" if self._mods.is_on(mod.file) else "on"
        hint = f"mod-{verb}" if verb in ("on", "off", *_ARROWS) else "choose"
        self.draw_widgets(canvas, [(Action.ACCEPT, hint), (Action.PAUSE, "back")])

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        match widget.name.split():
            case ["mod", place]:
                self._draw_row(canvas, widget.rect, int(place), lit)
            case [verb, _]:
                self.draw_button(canvas, widget.rect, _ARROWS[verb], lit, widget.enabled)
            case _:
                super().draw_widget(canvas, widget, lit)

    def _draw_row(self, canvas: Canvas, rect: Rect, place: int, lit: bool) -> None:
        mod = self._mod(place)
        on, broken = self._mods.is_on(mod.file), self._survey.error_of(mod)
        canvas.box("ui.chosen" if lit or place == self._chosen else "ui.slot", rect)
        box = rect.part(5, 4, 15, 15)
        if mod.is_game:
            self._centred(canvas, "ui.map", box)
        else:
            canvas.box("ui.button_lit" if on else "ui.button", box)
            canvas.fill(box.grown(-2), CREAM)
            if on:
                self._centred(canvas, "ui.tick", box)
        colour = RED if broken else INK if on or mod.is_game else BROWN
        write(canvas, clipped(mod.about.name, 22), rect.part(24, 0, 94, rect.height), colour=colour)
        note = self.ctx.words.say("mods-broken") if broken else clipped(mod.about.version, 10)
        room = rect.part(120, 0, 29, rect.height)
        write(canvas, note, room, SMALL, RED if broken else BROWN, RIGHT)

    def _centred(self, canvas: Canvas, name: str, room: Rect) -> None:
        sprite, (x, y) = self.ctx.atlas[name], room.centre
        canvas.sprite(name, int(x - sprite.width / 2), int(y - sprite.height / 2))

    def _look_at(self, widget: Widget) -> None:
        super()._look_at(widget)
        if " " in widget.name:
            self._chosen = int(widget.name.split()[1])

    def _step(self, dx: int, dy: int) -> None:
        """Up and down go from mod to mod, over the pages, past the arrows beside them."""
        here = self.focused.name
        if dy and " " in here and 0 <= (place := self._chosen + dy) < len(self._mods.files):
            self._show(place)
            self.ctx.sound.cue("move")
        elif dy:
            ring = [it for it in self.widgets() if it.name.split()[0] not in _ARROWS]
            here = f"mod {self._chosen}" if " " in here else here
            names = [it.name for it in ring]
            self._look_at(ring[(names.index(here) + dy) % len(ring)])
        else:
            super()._step(dx, dy)

    def _show(self, place: int, verb: str = "mod") -> None:
        self._chosen, self._page = place, place // PAGE
        usable = any(it.enabled and it.name == f"{verb} {place}" for it in self.widgets())
        self._focus = f"{verb if usable else 'mod'} {place}"

    def _turn(self, way: int) -> None:
        focus = self._focus
        self._show((self._page + way) % self._pages * PAGE)
        self._focus = focus if focus and " " not in focus else self._focus

    def _switch(self, place: int) -> None:
        self._show(place)
        if not (mod := self._mod(place)).is_game:
            self._change(partial(self._mods.switch, mod.file))

    def _move(self, place: int, way: int) -> None:
        self._change(partial(self._mods.move, self._mods.files[place], way))
        self._show(place + way, "later" if way > 0 else "earlier")

    def _change(self, change: Callable[[], None]) -> None:
        self._touched = True
        self._survey.forget_lineups()
        try:
            change()
        except BadInput as error:
            self._complain("mods-list-not-kept", str(error))

    def _look_again(self) -> None:
        self._touched = True
        self._read_folder()

    def _complain(self, key: str, detail: str) -> None:
        self.open(trouble_panel(self.ctx, key, in_mods_folder(detail)))
