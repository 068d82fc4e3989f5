"""The game in a page. `main.js` makes one `App`, and calls it for each frame and each event."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from farmtale_client.backend.current import use_backend
from farmtale_client.designer.given_logs import is_log
from farmtale_client.designer.shell import DesignerShell
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.settings import read_settings
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.passes import Passes
from farmtale_client.panels.message import MOST_DETAIL
from farmtale_client.session.playthrough import Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import BadInput
from farmtale_core.storage.home import home
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import write_file
from farmtale_core.storage.packs import find_pack
from farmtale_core.storage.saves.medium import use_medium
from farmtale_core.storage.saves.save_zips import zip_name, zip_save
from farmtale_core.storage.saves.slots import SlotInfo, list_slots
from farmtale_web.page.backend import backend_of
from farmtale_web.page.background import BetweenFrames
from farmtale_web.page.devices import Devices
from farmtale_web.page.graphics import WebGl
from farmtale_web.page.host import Host, JsBytes
from farmtale_web.page.speakers import PageSpeakers
from farmtale_web.page.storage import BrowserStorage


class App:
    def __init__(self, host: Host, trouble: str | None, *packs: str) -> None:
        """`trouble` is why the browser will store nothing. `packs` are as for `--pack`."""
        self._host, self._speakers = host, PageSpeakers(host.sound)
        self._storage = BrowserStorage(host.keepNow, host.openStore if host.visiting else None)
        self._background = BetweenFrames()
        use_backend(backend_of(host, self._speakers, self._background))
        use_medium(self._storage)
        choice = PackChoice(packs)
        settings, damage = read_settings()
        settings.fullscreen = self._fullscreen = False  # a page may not begin so
        folders = choice.source().folders if packs else [find_pack("classic")]
        self.ctx = ctx = Context.load(SYSTEMS, folders, settings.language, settings)
        self._passes = Passes(WebGl(host.gpu), ctx.atlas)
        self.shell = DesignerShell(ctx, Start(choice), lambda: None)
        self.devices = Devices(self.shell)
        if host.visiting:
            return
        self.shell.show_title()
        if damage:
            self.shell.complain("trouble-settings-damaged", damage)
        self.kept(trouble, asked=False)

    def frame(self, seconds: float, width: int, height: int) -> bool:
        """Returns whether the next frame may read a save's past, as some panels do."""
        ctx = self.ctx
        ctx.viewport.width, ctx.viewport.height = width, height
        if ctx.settings.fullscreen != self._fullscreen:
            self._fullscreen = ctx.settings.fullscreen
            self._host.setFullscreen(self._fullscreen)
        self._background.work()
        self.shell.update(seconds)
        self._speakers.update()
        self._passes.use(ctx.atlas)
        self._passes.draw(self.shell.draw(), ctx.viewport)
        return self._background.is_busy or isinstance(self.shell.screen.touched, Panel)

    def turn_sound_on(self) -> None:
        self.ctx.turn_sound_on()
        if playthrough := self.shell.shown:
            self.ctx.sound.follow(playthrough.timeline)

    def synthesised(self, answer: JsBytes | None) -> None:
        self._speakers.take(None if answer is None else answer.to_bytes())

    def renew_graphics(self) -> None:
        """The browser took the graphics card away, with every texture, and has given it back."""
        ctx = self.ctx
        ctx.lettering = Lettering(ctx.atlas, ctx.lettering.face)
        ctx.apply_settings()
        self._passes = Passes(WebGl(self._host.gpu), ctx.atlas)

    def fullscreen_is(self, on: bool) -> None:
        self.ctx.settings.fullscreen = self._fullscreen = on

    def receive(self, name: str, content: JsBytes) -> None:
        """A file that the player chose, or dropped on the page."""
        take = partial(self._take, name, content.to_bytes())
        take() if is_log(name) else self._storage.when_open(take)

    def watch_link(self, name: str, content: JsBytes, line: int) -> str | None:
        """Returns what is wrong with the log, if anything."""
        with _as_file(name, content.to_bytes()) as file:
            try:
                self.shell.watch_given(file, line)
            except BadInput as error:
                return str(error).replace(str(file), file.name)[:MOST_DETAIL]
        return None

    def store_opened(self, trouble: str | None) -> None:
        self._storage.note_opened()
        self.kept(trouble, asked=False)

    def _take(self, name: str, content: bytes) -> None:
        with _as_file(name, content) as file:
            try:
                self.shell.receive(file)
            except KeyboardInterrupt:  # from watchdog.js
                self.shell.complain("browser-too-long", file.name)

    def write_saves(self) -> None:
        self._storage.write()

    def kept(self, trouble: str | None, asked: bool) -> None:
        """The browser has stored the data folder, or failed to. In play, `Autosave` says so."""
        is_news = trouble and not self._storage.trouble and not self._storage.is_awaited
        self._storage.note_kept(trouble, asked)
        if is_news and not (self.shell.playthrough and self.shell.playthrough.saver):
            self.shell.complain("browser-not-keeping", trouble or "")

    def plays_unsaved(self) -> bool:
        """As after taking over a linked log."""
        return bool(self.shell.playthrough and not self.shell.playthrough.saver)

    def count_saves(self, paths: Iterable[str]) -> int:
        return len(_slots_holding(paths))

    def hand_out_saves(self, paths: Iterable[str]) -> None:
        for slot in _slots_holding(paths):
            self._host.files.handOut(zip_name(slot), zip_save(slot.path))

    def crash(self) -> str | None:
        """Save what can be trusted after an error. Returns a log that reproduces it."""
        playthrough = self.shell.playthrough
        self.shell.close(trusted=False)
        self._storage.when_kept(lambda: None)
        return playthrough.crash_log.write().read_text(encoding="utf-8") if playthrough else None


def _slots_holding(paths: Iterable[str]) -> list[SlotInfo]:
    """The paths are from the data folder."""
    folders = {folder for path in paths for folder in (home() / path).parents}
    return [it for it in list_slots() if it.path in folders]


@contextmanager
def _as_file(name: str, content: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, Path(name).name.lstrip(".")[-60:] or "file")
        write_file(file, content)
        yield file
