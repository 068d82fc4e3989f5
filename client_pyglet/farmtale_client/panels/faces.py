"""Someone's portrait in a frame."""

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import PLAIN, Colour
from farmtale_client.paint.viewport import Rect


def draw_face(
    canvas: Canvas, atlas: Atlas, who: str, room: Rect, mood: str = "neutral", tint: Colour = PLAIN
) -> None:
    """The frame lies just outside the room, and is left empty for one who has no portrait."""
    canvas.box("ui.slot", room.grown(1))
    names = f"portrait.{who}.{mood}", f"portrait.{who}.neutral"
    if name := next((it for it in names if it in atlas), None):
        canvas.stretch(name, room, tint=tint)
