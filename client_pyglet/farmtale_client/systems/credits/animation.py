"""The time-lapse as an animated GIF among the user's files."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from farmtale_client.paint.lettering import caption
from farmtale_client.paint.typeface import Typeface
from farmtale_client.systems.credits.framing import SIZE
from farmtale_client.systems.credits.time_lapse import Still
from farmtale_core.storage.home import home
from farmtale_core.storage.output import free_name, write_file

TIMES, CAPTION_PIXELS = 2, 22
WHOLE_MS, SHORTEST_MS, LONGEST_MS, LAST_MS = 12_000, 200, 1_200, 2_500


def save_animation(stills: Sequence[Still], face: Typeface) -> Path:
    """Under a name that nothing has yet, which it returns."""
    first, *rest = (_frame(still, face) for still in stills)
    each_ms = max(SHORTEST_MS, min(WHOLE_MS // len(stills), LONGEST_MS))
    durations = [each_ms] * len(rest) + [LAST_MS]
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    path = free_name(home() / "pictures" / "farm.gif")
    write_file(path, file.getvalue())
    return path


def _frame(still: Still, face: Typeface) -> Image.Image:
    width, height = SIZE[0] * TIMES, SIZE[1] * TIMES
    picture = still.picture.resize((width, height), Image.Resampling.NEAREST)
    caption(picture, face, still.date, (14, height - 14), CAPTION_PIXELS)
    return picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
