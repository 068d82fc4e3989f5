"""The browser's parts, put together."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from farmtale_client.backend.parts import Backend, Speakers
from farmtale_web.page.host import Host, JsFiles
from farmtale_web.page.pictures import CanvasFont, PagePictures

T = TypeVar("T")


class Downloads:
    def __init__(self, js: JsFiles) -> None:
        self._js = js

    def hand_out(self, kind: str, name: str, content: bytes) -> Path:
        self._js.handOut(name, content)
        return Path(name)

    def ask_for(self, suffix: str) -> bool:
        return self._js.askFor(suffix)


def at_once(work: Callable[[], T]) -> Future[T]:
    """A page has no threads, so the picture stands still meanwhile."""
    outcome = Future[T]()
    try:
        outcome.set_result(work())
    except Exception as error:  # it is raised again where the result is taken
        outcome.set_exception(error)
    return outcome


def backend_of(host: Host, speakers: Speakers) -> Backend:
    pictures, font = PagePictures(host.pictures), partial(CanvasFont, host.glyphs)
    parts = pictures, font, speakers, Downloads(host.files), at_once
    return Backend(*parts, in_browser=True, ask_for_text=host.askForText)
