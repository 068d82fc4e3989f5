"""The settings. Each change applies at once, and is kept at once."""

from functools import partial

import attrs

from farmtale_client.control.bindings import Action
from farmtale_client.framework.panel import draw_board
from farmtale_client.framework.settings import INSTANT, STEPS, SWITCHES, Settings
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.controls import ControlsPanel
from farmtale_client.panels.menu import MENU_HINTS, Button, Dial, Menu, Widget
from farmtale_client.panels.message import MessagePanel

TOUCH_ROWS, TOUCH_STEP = 7, 23


class SettingsPanel(Menu):
    """For a finger the rows are taller, on two pages, and fullscreen comes early."""

    _page = 0

    @property
    def _board(self) -> Rect:
        if self.ctx.inputs.touching:
            return self.ctx.viewport.centred(290, 226).part(0, -3, 290, 226)
        return self.ctx.viewport.centred(290, 237)._replace(
            y=self.ctx.viewport.layout.centre[1] - 120
        )

    def widgets(self) -> list[Widget]:
        board, names = self._board, ["language", *STEPS, *SWITCHES]
        step, top, pager = 14, board.height - 26, list[Widget]()
        if self.ctx.inputs.touching:
            names.sort(key=lambda it: it not in ("language", "fullscreen"))
            step, pages = TOUCH_STEP, -(-len(names) // TOUCH_ROWS)
            names, turn = names[self._page * TOUCH_ROWS :][:TOUCH_ROWS], partial(self._flip, pages)
            room = board.part(10, 13 + TOUCH_ROWS * step, 270, step)
            pager.append(Dial("menu-page", room, f"{self._page + 1} / {pages}", turn))
        left = 56 if self.ctx.inputs.touching else 10
        rows = (board.part(10, 13 + step * n, 270, step) for n in range(len(names)))
        return [
            *map(self._dial, names, rows),
            *pager,
            Button("controls-title", board.part(left, top, 86, 18), self._open_controls),
            Button("settings-reset", board.part(left + 92, top, 86, 18), self._ask_to_reset),
            Button("menu-back", board.part(194, top, 86, 18), self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.dim_the_world(canvas)
        draw_board(canvas, self._board, self.ctx.words.say("settings-title"))
        self.draw_widgets(canvas, [((Action.LEFT, Action.RIGHT), "change"), *MENU_HINTS])

    def _dial(self, name: str, rect: Rect) -> Dial:
        value, words = getattr(self.ctx.settings, name), self.ctx.words
        share = slide = None
        if name in STEPS:
            shown, share, slide = f"{value}%", _share(name, value), partial(self._slide, name)
            if name == "text_speed" and value >= INSTANT:
                shown = words.say("setting-instant")
        elif name in SWITCHES:
            shown = words.say("menu-on" if value else "menu-off")
        else:
            shown = words.language_name
        rect = rect._replace(y=int(rect.y))
        return Dial(f"setting-{name}", rect, shown, partial(self._turn, name), share, slide)

    def _flip(self, pages: int, way: int) -> None:
        self._page = (self._page + way) % pages

    def _slide(self, name: str, share: float) -> None:
        value = min(STEPS[name], key=lambda step: abs(_share(name, step) - share))
        if value != getattr(self.ctx.settings, name):
            self.ctx.change_settings(**{name: value})
            self.ctx.sound.cue("click")

    def _turn(self, name: str, way: int) -> None:
        value = getattr(self.ctx.settings, name)
        if name in STEPS:
            onward = (it for it in STEPS[name][::way] if (it - value) * way > 0)
            value = next(onward, value)
        elif name in SWITCHES:
            value = not value
        else:
            offered = self.ctx.words.languages
            value = offered[(offered.index(self.ctx.words.language) + way) % len(offered)]
        self.ctx.change_settings(**{name: value})

    def _open_controls(self) -> None:
        self.open(ControlsPanel(self.ctx))

    def _ask_to_reset(self) -> None:
        text, confirm = self.ctx.words.say("settings-reset-ask"), ("settings-reset", self._reset)
        self.open(MessagePanel(self.ctx, "settings-title", text, confirm=confirm))

    def _reset(self) -> None:
        """The language stays, so that the screen can still be read. Goals belong to the saves."""
        now = self.ctx.settings
        usual = Settings(now.language, pinned_tasks=now.pinned_tasks, hidden_tips=now.hidden_tips)
        self.ctx.change_settings(**attrs.asdict(usual, recurse=False))


def _share(name: str, value: int) -> float:
    least, *_, most = STEPS[name]
    return (value - least) / (most - least)
