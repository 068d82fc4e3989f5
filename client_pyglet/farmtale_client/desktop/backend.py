"""The desktop's parts, put together."""

from concurrent.futures import Future, wait
from pathlib import Path
from threading import Thread
from typing import TypeVar

from farmtale_client.backend.parts import Backend
from farmtale_client.desktop.pillow import PillowFont, PillowPictures
from farmtale_client.desktop.speakers import DesktopSpeakers
from farmtale_core.storage.home import home
from farmtale_core.storage.output import free_name, write_file
from farmtale_core.storage.resumable import Steps, finished

T = TypeVar("T")


class DataFolder:
    def hand_out(self, kind: str, name: str, content: bytes) -> Path:
        write_file(path := free_name(home() / kind / name), content)
        return path

    def ask_for(self, suffix: str) -> bool:
        return False


def on_a_thread(work: Steps[T], patience_seconds: float = 0) -> Future[T]:
    """One that does not keep the program from ending."""
    outcome = Future[T]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(finished(work))
        except Exception as error:  # it is raised again where the result is taken
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    wait([outcome], patience_seconds)
    return outcome


DESKTOP = Backend(PillowPictures(), PillowFont, DesktopSpeakers(), DataFolder(), on_a_thread)
