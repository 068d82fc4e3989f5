"""The shell with a designer's tools round it: watching and taking over, and those of `--debug`."""

from collections.abc import Callable
from pathlib import Path
from traceback import format_exception_only

import click

from farmtale_client.control.bindings import Action
from farmtale_client.designer import console_panel
from farmtale_client.designer.banner import Banner
from farmtale_client.designer.console import Console
from farmtale_client.designer.console_panel import ConsolePanel
from farmtale_client.designer.pack_watch import PackWatch, check_wording
from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.showing import LONG_ENOUGH_SECONDS
from farmtale_client.designer.viewer import Viewer
from farmtale_client.designer.watching import WatchScene
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.playthrough import Playthrough, Resumed, Start
from farmtale_client.scenes.play import PlayScene
from farmtale_client.scenes.shell import Shell
from farmtale_core import BadInput, Game, Timeline
from farmtale_core.refit import refit, step_hashes
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import Rulebook

VIEWER_KEY = "f1"
_WHEEL = {"wheel_up": -3, "wheel_down": 3}


class Studio(Shell):
    def __init__(
        self, kit: Kit, start: Start, quit: Callable[[], None], record: Path | None = None
    ) -> None:
        super().__init__(kit, start, quit, record)
        self.console, self.viewer, self.banner = Console(), Viewer(kit), Banner()
        self.console.say(kit.words.say("console-welcome"))
        self._files = PackWatch(kit.folders if start.debug else ())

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
        if self._start.debug and (shown := self._shown):
            self.viewer.update(seconds, shown.game)
            if self._files.folders != self.kit.folders:
                self._files = PackWatch(self.kit.folders)
            if self._files.changed(seconds):
                self._reload()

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
            self.play(Playthrough(Resumed(rulebook, timeline)), keep=self._record is None)
        except BadInput as error:
            self.complain("trouble-not-begun", str(error))
        else:
            self.banner.tell(self._where_it_goes() or "")

    def _where_it_goes(self) -> str | None:
        if self.playthrough and (recorder := self.playthrough.recorder):
            return self.kit.words.say("studio-recording", log=str(recorder.path))
        saver = self.playthrough.saver if self.playthrough else None
        return self.kit.words.say("studio-saving", slot=saver.slot.name) if saver else None

    def _reload(self) -> None:
        """Whatever can be refused is tried before anything is replaced."""
        files, news = self._files.files, []
        sound = any("sound" in (file.stem, *file.parts[-3:]) for file in files)
        try:
            check_wording(files)
            if isinstance(self.scene, WatchScene):
                self._reload_recording(self.scene.playback, sound)
            elif self.playthrough:
                news = self._reload_game(self.playthrough, sound)
        except BadInput as error:
            self.banner.warn(self.kit.words.say("studio-broken"), str(error))
            click.echo(str(error), err=True)
            return
        self._files.note_loaded()
        names = ", ".join(file.name for file in files[:4]) + ("…" if len(files) > 4 else "")
        key = "studio-reloaded" if files else "studio-restored"
        self.banner.tell(self.kit.words.say(key, files=names), *news)

    def _reload_recording(self, playback: Playback, sound: bool) -> None:
        recording = Recording(playback.recording.path, playback.recording.choice)
        self.kit.reload(recording.rulebook.source.folders, sound)
        playback.recording = recording
        playback.seek(playback.place)

    def _reload_game(self, old: Playthrough, sound: bool) -> list[str]:
        """Returns what the designer should know of it."""
        header, game = old.rulebook.header({}), old.game
        rulebook = Rulebook.of(PackChoice(header.pack, header.set))
        if rulebook.source.data == old.rulebook.source.data:
            self.kit.reload(old.folders, sound)
            if sound:
                self.kit.sound.follow(old.timeline)
            return []
        state, notices = refit(rulebook.pack, game.snapshot(), step_hashes(game.pack, game.state))
        timeline = Timeline(Game.restore(rulebook.pack, state))
        self.kit.reload(rulebook.source.folders, sound)
        saver, typing = old.saver, self._typing
        resumed = Resumed(rulebook, timeline)
        if saver:
            resumed = Resumed(rulebook, timeline, saver.slot, saver.play_seconds)
        self.close()
        self._go_on(resumed)
        if isinstance(self.scene, PlayScene) and self.playthrough:
            self.scene.transition.update(LONG_ENOUGH_SECONDS)
            if typing:
                self.scene.tell(ConsolePanel(self.kit, self.console, self.playthrough))
        where = self._where_it_goes() if self._record else None
        return [*filter(None, [where]), *(notice.text for notice in notices)]

    def _go_on(self, resumed: Resumed) -> None:
        """The old game is closed by now, so a file that cannot be begun must not end the new."""
        try:
            self.play(Playthrough(resumed), keep=resumed.slot is not None)
        except BadInput as error:
            self._record = None
            self.play(Playthrough(Resumed(resumed.rulebook, resumed.timeline.fork())))
            self.complain("studio-not-kept", str(error))
