"""Under `--debug`, a saved pack file takes effect in the game that is played or watched."""

import sys

from farmtale_client.designer.banner import Banner
from farmtale_client.designer.pack_watch import PackWatch, check_wording, is_sound
from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.replay_view import LONG_ENOUGH_SECONDS
from farmtale_client.designer.watching import WatchScreen
from farmtale_client.screens.play import PlayScreen
from farmtale_client.screens.shell import Shell
from farmtale_client.session.playthrough import Playthrough, Resumed
from farmtale_core import BadInput, Game, Timeline
from farmtale_core.api.tools import refit, step_hashes
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook


class Reloader:
    def __init__(self, shell: Shell, banner: Banner) -> None:
        self._shell, self._ctx, self._banner = shell, shell.ctx, banner
        self._files = PackWatch(shell.ctx.folders)

    def update(self, seconds: float) -> None:
        if self._files.folders != self._ctx.folders:
            self._files = PackWatch(self._ctx.folders)
        if self._files.changed(seconds):
            self._reload()

    def _reload(self) -> None:
        """Whatever can be refused is tried before anything is replaced."""
        files, news = self._files.files, []
        sound = any(map(is_sound, files))
        try:
            check_wording(files)
            if isinstance(self._shell.screen, WatchScreen):
                self._reload_recording(self._shell.screen.playback, sound)
            elif self._shell.playthrough:
                news = self._reload_game(self._shell.playthrough, sound)
        except BadInput as error:
            self._banner.warn(self._ctx.words.say("studio-broken"), str(error))
            print(error, file=sys.stderr)
            return
        self._files.note_loaded()
        names = ", ".join(file.name for file in files[:4]) + ("…" if len(files) > 4 else "")
        key = "studio-reloaded" if files else "studio-restored"
        self._banner.tell(self._ctx.words.say(key, files=names), *news)

    def _reload_recording(self, playback: Playback, sound: bool) -> None:
        recording = Recording(playback.recording.path, playback.recording.choice)
        self._ctx.reload(recording.rulebook.source.folders, sound)
        playback.recording = recording
        playback.seek(playback.place)

    def _reload_game(self, old: Playthrough, sound: bool) -> list[str]:
        """Returns what the designer should know of it."""
        header, game = old.rulebook.header({}), old.game
        rulebook = Rulebook.of(PackChoice(header.pack, header.set))
        if rulebook.source.data == old.rulebook.source.data:
            self._ctx.reload(old.folders, sound)
            if sound:
                self._ctx.sound.follow(old.timeline)
            return []
        state, notices = refit(rulebook.pack, game.snapshot(), step_hashes(game.pack, game.state))
        timeline = Timeline(Game.restore(rulebook.pack, state))
        self._ctx.reload(rulebook.source.folders, sound)
        saver = old.saver
        resumed = Resumed(rulebook, timeline)
        if saver:
            resumed = Resumed(rulebook, timeline, saver.slot, saver.play_seconds)
        self._shell.close()
        resume(self._shell, resumed, keep=saver is not None)
        where = self._shell.destination if self._shell.record else None
        return [*filter(None, [where]), *(notice.text for notice in notices)]


def resume(shell: Shell, resumed: Resumed, keep: bool) -> None:
    """The old game is closed by now, so a file that cannot be begun must not end the new."""
    try:
        shell.play(Playthrough(resumed), keep)
    except BadInput as error:
        shell.record = None
        shell.play(Playthrough(Resumed(resumed.rulebook, resumed.timeline.fork())))
        shell.complain("studio-not-kept", str(error))
    if isinstance(shell.screen, PlayScreen):
        shell.screen.transition.update(LONG_ENOUGH_SECONDS)
