"""The time-lapse as an animated GIF among the user's files."""

from collections.abc import Sequence
from pathlib import Path

from farmtale_client.backend.current import backend
from farmtale_client.backend.parts import Picture
from farmtale_client.paint.lettering import caption
from farmtale_client.paint.pictures import scaled
from farmtale_client.paint.typeface import Typeface
from farmtale_client.systems.credits.framing import SIZE
from farmtale_client.systems.credits.time_lapse import Still
from farmtale_core.storage.resumable import Steps

TIMES, CAPTION_PIXELS = 2, 22
WHOLE_MS, SHORTEST_MS, LONGEST_MS, LAST_MS = 12_000, 200, 1_200, 2_500


def save_animation(stills: Sequence[Still], face: Typeface) -> Steps[Path]:
    """Under a name that nothing has yet, which it returns."""
    each_ms = max(SHORTEST_MS, min(WHOLE_MS // len(stills), LONGEST_MS))
    durations = [each_ms] * (len(stills) - 1) + [LAST_MS]
    gif = yield from backend().pictures.encode_gif((_frame(it, face) for it in stills), durations)
    return backend().files.hand_out("pictures", "farm.gif", gif)


def _frame(still: Still, face: Typeface) -> Picture:
    picture = scaled(still.picture, SIZE[0] * TIMES, SIZE[1] * TIMES)
    caption(picture[-2 * CAPTION_PIXELS :], face, still.date, 14, CAPTION_PIXELS)
    return picture
