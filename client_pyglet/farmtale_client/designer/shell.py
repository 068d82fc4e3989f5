"""The shell with a designer's tools round it: watching and taking over, and those of `--debug`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from traceback import format_exception_only

from farmtale_client.control.bindings import Action
from farmtale_client.designer import console_panel
from farmtale_client.designer.banner import Banner
from farmtale_client.designer.console import Console
from farmtale_client.designer.console_panel import ConsolePanel
from farmtale_client.designer.given_logs import is_log, read_given_log
from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.reloading import Reloader, resume
from farmtale_client.designer.rewind import Rewind
from farmtale_client.designer.viewer import Viewer
from farmtale_client.designer.watching import WatchScreen
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.panels.message import MessagePanel
from farmtale_client.screens.play import PlayScreen
from farmtale_client.screens.shell import Shell
from farmtale_client.session.playthrough import Playthrough, Resumed, Start
from farmtale_core import BadInput, Game, Timeline
from farmtale_core.storage.saves.medium import medium

VIEWER_KEY = "f1"
_WHEEL = {"wheel_up": -3, "wheel_down": 3}


class DesignerShell(Shell):
    rewind: Rewind
    """Of the game in play, under `--debug`."""

    def __init__(
        self, ctx: Context, start: Start, quit: Callable[[], None], record: Path | None = None
    ) -> None:
        super().__init__(ctx, start, quit, record)
        self.console, self.viewer, self.banner = Console(self), Viewer(ctx), Banner()
        self.console.say(ctx.words.say("console-welcome"))
        self._was_given_a_log = False
        self._reloader = Reloader(self, self.banner) if start.debug else None

    def watch(self, recording: Recording, place: int | None = None, line: int = 0) -> None:
        """From the start or, paused, from a place in it, with any refusal that the line holds."""
        playback = Playback(self.ctx, recording, place or 0)
        playback.paused = place is not None
        playback.show_refusal(recording.refusals.get(line))
        leave = partial(medium().when_open, self.show_title) if self._was_given_a_log else None
        self.screen = WatchScreen(self.ctx, playback, lambda: self._take_over(playback), leave)
        self.banner.lines = []
        if recording.fault:
            cause = "".join(format_exception_only(recording.fault))
            self.banner.warn(self.ctx.words.say("watch-fault"), cause)

    def receive(self, file: Path) -> None:
        if not is_log(file.name):
            super().receive(file)
            return
        try:
            self.watch_given(file)
        except BadInput as error:
            self.complain("watch-not-opened", str(error).replace(str(file), file.name))

    def watch_given(self, log: Path, line: int = 0) -> None:
        """Any game is saved and left, but only once the log has been read to its end."""
        recording, playthrough = read_given_log(log), self.playthrough
        place = recording.place_of(line) if line else None

        def begin() -> None:
            self.close()
            self.ctx.use_pack(recording.rulebook.source.folders)
            self._was_given_a_log = True
            self.watch(recording, place, line)

        if playthrough and not (playthrough.saver and playthrough.saver.save()):
            text, confirm = self.ctx.words.say("pause-unsaved"), ("pause-leave", begin)
            self.screen.tell(MessagePanel(self.ctx, "watch-title", text, confirm=confirm))
        else:
            begin()

    def play(self, playthrough: Playthrough, keep: bool = False) -> None:
        super().play(playthrough, keep)
        if self._start.debug:
            self.rewind = Rewind(playthrough.timeline)

    def go_back(self, commands: int | None) -> str:
        """The game is saved and left, and goes on in a new slot or log, as a past morning does."""
        old, rewind = self.playthrough, self.rewind
        assert old
        place, saver = rewind.before(commands), old.saver
        if saver and not saver.save():
            raise BadInput(f"the game cannot be saved, so it has not gone back: {saver.trouble}")
        self.close()
        seconds = saver.play_seconds if saver else 0
        resume(self, Resumed(old.rulebook, rewind.go_to(place), None, seconds), keep=bool(saver))
        assert self.playthrough
        if self.playthrough.timeline is rewind.timeline:
            self.rewind = rewind
        self.screen.tell(ConsolePanel(self.ctx, self.console, self.playthrough))
        kept = f"; the game as it was stays in {saver.slot.name}" if saver else ""
        return f"gone back to tick {self.playthrough.world.tick}{kept}\n{self.destination or ''}"

    def press(self, control: str) -> None:
        screen, asks_for_console = self.screen, control in self.ctx.inputs.bindings[Action.CONSOLE]
        if self._start.debug and control == VIEWER_KEY:
            self.viewer.turn()
        elif control in _WHEEL and self.viewer.is_pointed_at:
            self.viewer.scroll(_WHEEL[control])
        elif self._start.debug and asks_for_console and not self._typing and self.playthrough:
            self.ctx.inputs.release_all()
            screen.tell(ConsolePanel(self.ctx, self.console, self.playthrough))
        else:
            super().press(control)

    def release(self, control: str) -> None:
        if panel := self._typing:
            panel.let_go()
        super().release(control)

    def type(self, text: str) -> None:
        if panel := self._typing:
            panel.type(text)
        else:
            super().type(text)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.banner.update(seconds)
        if self._reloader and (shown := self.shown):
            self.viewer.update(seconds, shown.game)
            typing, screen = self._typing, self.screen
            self._reloader.update(seconds)
            if typing and self.screen is not screen and self.playthrough:
                self.screen.tell(ConsolePanel(self.ctx, self.console, self.playthrough))

    def paint(self, frame: Frame, canvas: Canvas) -> None:
        super().paint(frame, canvas)
        if self.shown:
            self.viewer.draw(canvas, console_panel.HEIGHT + 1 if self._typing else 0)
            self.banner.draw(canvas, self.ctx.viewport.layout)

    @property
    def _typing(self) -> ConsolePanel | None:
        panel = self.screen.panel if isinstance(self.screen, PlayScreen) else None
        return panel if isinstance(panel, ConsolePanel) else None

    @property
    def shown(self) -> Playthrough | None:
        """The game that is played or watched."""
        screen = self.screen
        return screen.playback.playthrough if isinstance(screen, WatchScreen) else self.playthrough

    def _take_over(self, playback: Playback) -> None:
        """Into the log that `--record` names or, with none, into a new slot."""
        keep = self.record is None and medium().is_open
        playback.settle()
        timeline, rulebook = playback.playthrough.timeline.fork(), playback.recording.rulebook
        if self._start.debug and not timeline.game.state.debug:
            state = timeline.game.snapshot() | {"debug": True}
            timeline = Timeline(Game.restore(rulebook.pack, state))
        try:
            self.play(Playthrough(Resumed(rulebook, timeline)), keep=keep)
        except BadInput as error:
            self.complain("trouble-not-begun", str(error))
        else:
            self.banner.tell(self.destination or self.ctx.words.say("watch-unsaved"))
