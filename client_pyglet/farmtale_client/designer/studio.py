"""The shell with a designer's tools round it: watching and taking over, and those of `--debug`."""

from collections.abc import Callable
from pathlib import Path
from traceback import format_exception_only

from farmtale_client.control.bindings import Action
from farmtale_client.designer import console_panel
from farmtale_client.designer.banner import Banner
from farmtale_client.designer.console import Console
from farmtale_client.designer.console_panel import ConsolePanel
from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.reloading import Reloader
from farmtale_client.designer.viewer import Viewer
from farmtale_client.designer.watching import WatchScene
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.playthrough import Playthrough, Resumed, Start
from farmtale_client.scenes.play import PlayScene
from farmtale_client.scenes.shell import Shell
from farmtale_core import BadInput, Game, Timeline

VIEWER_KEY = "f1"
_WHEEL = {"wheel_up": -3, "wheel_down": 3}


class Studio(Shell):
    def __init__(
        self, kit: Kit, start: Start, quit: Callable[[], None], record: Path | None = None
    ) -> None:
        super().__init__(kit, start, quit, record)
        self.console, self.viewer, self.banner = Console(), Viewer(kit), Banner()
        self.console.say(kit.words.say("console-welcome"))
        self._reloader = Reloader(self, self.banner) if start.debug else None

    def watch(self, recording: Recording, place: int | None = None) -> None:
        """From the start or, paused, from a place in it."""
        playback = Playback(self.kit, recording, place or 0)
        playback.paused = place is not None
        self.scene = WatchScene(self.kit, playback, lambda: self._take_over(playback))
        if recording.fault:
            cause = "".join(format_exception_only(recording.fault))
            self.banner.warn(self.kit.words.say("watch-fault"), cause)

    def press(self, control: str) -> None:
        scene, asks_for_console = self.scene, control in self.kit.inputs.bindings[Action.CONSOLE]
        if self._start.debug and control == VIEWER_KEY:
            self.viewer.turn()
        elif control in _WHEEL and self.viewer.is_pointed_at:
            self.viewer.scroll(_WHEEL[control])
        elif self._start.debug and asks_for_console and not self._typing and self.playthrough:
            self.kit.inputs.release_all()
            scene.tell(ConsolePanel(self.kit, self.console, self.playthrough))
        else:
            super().press(control)

    def release(self, control: str) -> None:
        if panel := self._typing:
            panel.let_go()
        super().release(control)

    def type(self, text: str) -> None:
        if panel := self._typing:
            panel.type(text)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.banner.update(seconds)
        if self._reloader and (shown := self._shown):
            self.viewer.update(seconds, shown.game)
            typing, scene = self._typing, self.scene
            self._reloader.update(seconds)
            if typing and self.scene is not scene and self.playthrough:
                self.scene.tell(ConsolePanel(self.kit, self.console, self.playthrough))

    def paint(self, frame: Frame, canvas: Canvas) -> None:
        super().paint(frame, canvas)
        if self._shown:
            self.viewer.draw(canvas, console_panel.HEIGHT + 1 if self._typing else 0)
            self.banner.draw(canvas, self.kit.screen.layout)

    @property
    def _typing(self) -> ConsolePanel | None:
        panel = self.scene.panel if isinstance(self.scene, PlayScene) else None
        return panel if isinstance(panel, ConsolePanel) else None

    @property
    def _shown(self) -> Playthrough | None:
        scene = self.scene
        return scene.playback.playthrough if isinstance(scene, WatchScene) else self.playthrough

    def _take_over(self, playback: Playback) -> None:
        """Into the log that `--record` names or, with none, into a new slot."""
        playback.settle()
        timeline, rulebook = playback.playthrough.timeline.fork(), playback.recording.rulebook
        if self._start.debug and not timeline.game.state.debug:
            state = timeline.game.snapshot() | {"debug": True}
            timeline = Timeline(Game.restore(rulebook.pack, state))
        try:
            self.play(Playthrough(Resumed(rulebook, timeline)), keep=self.record is None)
        except BadInput as error:
            self.complain("trouble-not-begun", str(error))
        else:
            self.banner.tell(self.destination or "")
