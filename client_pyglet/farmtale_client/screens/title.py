"""The title screen: the backdrop, the logo and the menu that leads into a game."""

from collections.abc import Callable, Sequence
from importlib.metadata import version
from math import sin
from typing import Protocol

from farmtale_client.backend.current import backend
from farmtale_client.control.bindings import Action
from farmtale_client.control.pacer import LONGEST_FRAME_SECONDS
from farmtale_client.control.repeat import Repeat
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.menu import Button, Menu
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.mods import ModsPanel
from farmtale_client.panels.new_game import GameOffer, NewGamePanel
from farmtale_client.panels.save_rows import SaveActions
from farmtale_client.panels.saves import SavesPanel
from farmtale_client.panels.settings import SettingsPanel
from farmtale_client.screens.title_backdrop import TitleBackdrop
from farmtale_core.storage.home import home
from farmtale_core.storage.packs import PackNames
from farmtale_core.storage.saves.slots import SlotInfo


class TitleActions(SaveActions, Protocol):
    """Where the title's menu leads."""

    def games(self) -> Sequence[GameOffer]: ...

    def new_game(self, pack: PackNames, skip_prologue: bool) -> None: ...

    def show_mods(self) -> None:
        """Let the title have the art and the languages of the mods that are on."""

    def quit(self) -> None: ...


class TitleMenu(Menu):
    def __init__(self, ctx: Context, actions: TitleActions, slots: list[SlotInfo]) -> None:
        super().__init__(ctx)
        self._actions, self._slots = actions, slots

    def close(self) -> None:
        """There is nothing behind it."""

    def widgets(self) -> list[Button]:
        ctx, actions, slots = self.ctx, self._actions, self._slots
        entries: list[tuple[str, Callable[[], object], bool]] = [
            ("title-continue", lambda: actions.load(slots[0]), bool(slots)),
            (
                "title-new",
                lambda: self.open(NewGamePanel(ctx, actions.games(), actions.new_game)),
                True,
            ),
            ("title-load", lambda: self.open(SavesPanel(ctx, slots, actions)), True),
            ("settings-title", lambda: self.open(SettingsPanel(ctx)), True),
            ("title-mods", lambda: self.open(ModsPanel(ctx, actions.show_mods)), True),
            ("title-about", self._about, True),
            ("title-quit", actions.quit, True),
        ]
        if backend().in_browser:  # a page cannot close itself, and has no folder for mods
            entries = [it for it in entries if it[0] not in ("title-quit", "title-mods")]
        column, step = ctx.viewport.centred(108, 270), min(26, 133 // len(entries))
        return [
            Button(name, column.part(0, 111 + step * row, 108, step - 1), push, enabled)
            for row, (name, push, enabled) in enumerate(entries)
        ]

    def draw(self, canvas: Canvas) -> None:
        ctx, logo = self.ctx, self.ctx.atlas["title.logo"]
        place = ctx.viewport.centred(logo.width * 2, 270)
        bob = round(sin(self.seconds * 1.4) * 1.5 * ctx.viewport.scale) / ctx.viewport.scale
        canvas.sprite("title.logo", place.x, place.y + 10 + bob, times=2)
        first, *_, last = (it.rect for it in self.widgets())
        canvas.box("ui.frame", first._replace(height=last.bottom - first.y).grown(6))
        self.draw_widgets(canvas, [((Action.UP, Action.DOWN), "move"), (Action.ACCEPT, "choose")])

    def _about(self) -> None:
        text = self.ctx.words.say("about-text", version=version("farmtale"))
        where = self.ctx.words.say("about-folder", folder=str(home()))
        self.open(MessagePanel(self.ctx, "title-about", text, where))


class TitleScreen:
    def __init__(self, ctx: Context, actions: TitleActions, slots: list[SlotInfo]) -> None:
        self._backdrop, self._menu = TitleBackdrop(ctx), TitleMenu(ctx, actions, slots)
        self._repeat = Repeat(ctx.inputs)

    @property
    def panel(self) -> Panel:
        return self._menu.front

    @property
    def touched(self) -> Panel:
        return self.panel

    def tell(self, message: Panel) -> None:
        self.panel.open(message)

    def press(self, action: Action) -> None:
        self._repeat.press(action)
        self.panel.press(Action.PAUSE if action is Action.CANCEL else action)

    def release(self, action: Action) -> None:
        self.panel.release(action)

    def type(self, text: str) -> None:
        """No panel here takes text."""

    def intercept(self, control: str) -> bool:
        return self.panel.intercept(control)

    def point(self) -> None:
        self.panel.point()

    def lose_focus(self) -> None:
        """Nothing is running that would need a pause."""

    def update(self, seconds: float) -> None:
        self._backdrop.update(seconds)
        if action := self._repeat.due(min(seconds, LONGEST_FRAME_SECONDS)):
            self.panel.press(action)
        self.panel.update(seconds)

    def draw(self, frame: Frame, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        self.panel.draw(canvas)
