"""The browser's parts, put together."""

from functools import partial
from pathlib import Path

from farmtale_client.backend.parts import Backend, Background, Speakers
from farmtale_web.page.host import Host, JsFiles
from farmtale_web.page.pictures import CanvasFont, PagePictures


class Downloads:
    def __init__(self, js: JsFiles) -> None:
        self._js = js

    def hand_out(self, kind: str, name: str, content: bytes) -> Path:
        self._js.handOut(name, content)
        return Path(name)

    def ask_for(self, suffix: str) -> bool:
        return self._js.askFor(suffix)


def backend_of(host: Host, speakers: Speakers, background: Background) -> Backend:
    pictures, font = PagePictures(host.pictures), partial(CanvasFont, host.glyphs)
    parts = pictures, font, speakers, Downloads(host.files), background
    return Backend(*parts, in_browser=True, ask_for_text=host.askForText)
