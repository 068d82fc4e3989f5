"""One line of a log as a picture, the same whatever the user's settings."""

from contextlib import suppress
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.gl.display import open_unseen_window
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import PackChoice

MAKER = "Software", "Farmtale screenshot"
"""Written into each picture, so that a later one may replace it."""


def still(kit: Kit, recording: Recording, place: int) -> Frame:
    frame = Frame()
    canvas = Canvas(frame.interface, kit.atlas, kit.lettering, kit.screen.scale)
    Playback(kit, recording, place).showing.draw(frame, canvas)
    return frame


def screenshot(log: Path, choice: PackChoice, line: int | None, language: str, file: Path) -> None:
    _check_name(file)
    recording = Recording(log, choice, up_to_line=line)
    if recording.fault:
        raise recording.fault
    kit = Kit.load(recording.rulebook.source.folders, language)
    frame = still(kit, recording, recording.place_of(line) if line else len(recording))
    window = open_unseen_window()
    try:
        from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

        picture = Offscreen(kit.atlas).picture(frame, kit.screen)
    finally:
        window.close()
    (notes := PngInfo()).add_text(*MAKER)
    with reporting(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        picture.save(file, "PNG", pnginfo=notes)


def _check_name(file: Path) -> None:
    """A slip must not cost a sprite sheet. An empty file, as `mktemp` makes, is no loss."""
    if file.suffix.lower() != ".png":
        raise BadInput("a screenshot's name must end in .png").at(file)
    with reporting(file):
        if not (file.exists() and file.stat().st_size):
            return
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(file) as old:
        if MAKER in old.info.items():
            return
    raise BadInput("exists, and is not an earlier screenshot; give another name").at(file)
