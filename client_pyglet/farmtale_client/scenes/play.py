"""Playing: the world, the HUD and at most one panel, and which of them gets the input."""

from collections.abc import Callable

from farmtale_client.control.bindings import Action
from farmtale_client.control.controller import Controller
from farmtale_client.control.pacer import LONGEST_FRAME_SECONDS
from farmtale_client.hud.hud import Hud
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.bag import BagPanel
from farmtale_client.panels.dialogue import DialoguePanel
from farmtale_client.panels.panel import Panel
from farmtale_client.panels.pause import PausePanel
from farmtale_client.panels.shop import ShopPanel
from farmtale_client.playthrough import Playthrough
from farmtale_client.world.view import WorldView
from farmtale_core import Event, Game
from farmtale_core.rules.slots import ChestOpened
from farmtale_core.story.events import ShopOpened
from farmtale_core.timeline import Entry


class PlayScene:
    def __init__(self, kit: Kit, playthrough: Playthrough, leave: Callable[[], None]) -> None:
        self._kit, self._playthrough, self._leave = kit, playthrough, leave
        self.view = WorldView(kit, playthrough.timeline)
        self.hud = Hud(kit, playthrough.timeline, self.view.camera)
        self._controller = Controller(playthrough, kit.inputs, self.hud.notices.refuse)
        self._dialogue = DialoguePanel(kit, playthrough, self.view.camera)
        self._pause: Panel | None = None
        self._opened: Panel | None = None
        playthrough.timeline.listeners.append(self._note)

    @property
    def panel(self) -> Panel | None:
        """The one in front. A shop that a dialogue opened waits here behind it."""
        for panel in (self._pause, self._dialogue, self._opened):
            if panel and panel.is_open:
                return panel
        return None

    def press(self, action: Action) -> None:
        panel = self.panel
        if action is Action.PAUSE and panel in (None, self._dialogue):
            self._take_a_break()
        elif panel:
            panel.press(action)
        elif action is Action.BAG:
            self._open(BagPanel(self._kit, self._playthrough, self.hud.notices.refuse))
        elif action is Action.USE and (slot := self.hud.slot_pointed_at()) is not None:
            self._controller.select(slot)
        else:
            self._aim()
            self._controller.press(action)

    def release(self, action: Action) -> None:
        if panel := self.panel:
            panel.release(action)

    def point(self) -> None:
        if panel := self.panel:
            panel.point()

    def lose_focus(self) -> None:
        if self.panel in (None, self._dialogue):
            self._take_a_break()

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME_SECONDS)
        if panel := self.panel:
            panel.update(seconds)
        else:
            self._aim()
            self._controller.update(seconds)
        self._playthrough.update(seconds)
        self.view.update(seconds, self._controller.position, still=self.panel is not None)
        self.hud.update(seconds)

    def draw(self, frame: Frame, canvas: Canvas) -> None:
        panel = self.panel
        pointing = not panel and self.hud.slot_pointed_at() is None
        self.view.draw(frame, self._controller.aim if pointing else None)
        self.hud.draw_gauges(canvas)
        if panel:
            panel.draw(canvas)
        else:
            self.hud.draw_controls(canvas, self._controller.aim)
        self.hud.draw_messages(canvas, over_panel=panel is not None)

    def _aim(self) -> None:
        self._controller.aim = self.view.camera.tile_at(self._kit.inputs.pointer)

    def _take_a_break(self) -> None:
        self._pause = PausePanel(self._kit, self._leave)
        self._controller.interrupt()

    def _open(self, panel: Panel) -> None:
        self._opened = panel
        self._controller.interrupt()

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        kit, playthrough, refuse = self._kit, self._playthrough, self.hud.notices.refuse
        for event in events:
            if isinstance(event, ShopOpened):
                self._open(ShopPanel(kit, playthrough, refuse, event.shop))
            elif isinstance(event, ChestOpened):
                self._open(BagPanel(kit, playthrough, refuse))
