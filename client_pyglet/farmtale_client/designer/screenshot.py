"""One line of a log as a picture, the same whatever the user's settings."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.framework.context import Context
from farmtale_client.gl.display import open_unseen_window
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import Output, write_file
from farmtale_presentation.languages import chosen_language

MAKER = "Software", "Farmtale screenshot"
"""Written into each picture, so that a later one may replace it."""


def still(ctx: Context, recording: Recording, place: int, line: int = 0) -> Frame:
    frame = Frame()
    canvas = Canvas(frame.interface, ctx.atlas, ctx.lettering, ctx.viewport.scale)
    playback = Playback(ctx, recording, place)
    playback.show_refusal(recording.refusals.get(line))
    playback.replay_view.draw(frame, canvas)
    return frame


def screenshot(
    log: Path,
    choice: PackChoice,
    line: int | None,
    language: str | None,
    file: Path,
    force: bool = False,
) -> None:
    if file.suffix.lower() != ".png":
        raise BadInput("a screenshot's name must end in .png").at(file)
    Output(force=force, ours=_is_screenshot).check(file)
    recording = Recording(log, choice, up_to_line=line)
    if recording.fault:
        raise recording.fault
    folders = recording.rulebook.source.folders
    ctx = Context.load(SYSTEMS, folders, chosen_language(language, folders) if language else "")
    frame = still(ctx, recording, recording.place_of(line) if line else len(recording), line or 0)
    window = open_unseen_window()
    try:
        from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

        picture = Offscreen(ctx.atlas).picture(frame, ctx.viewport)
    finally:
        window.close()
    (notes := PngInfo()).add_text(*MAKER)
    picture.save(png := BytesIO(), "PNG", pnginfo=notes)
    write_file(file, png.getvalue(), force=force, ours=_is_screenshot)


def _is_screenshot(file: Path) -> bool:
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(file) as old:
        return MAKER in old.info.items()
    return False
