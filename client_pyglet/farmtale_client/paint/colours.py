"""The few colours that the client uses outside the sheets, all from the art's palette."""

Colour = tuple[float, float, float, float]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, 1.0


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * max(0.0, min(1.0, opacity))


PLAIN: Colour = (1.0, 1.0, 1.0, 1.0)
"""The tint that leaves a sprite as it is."""
SILHOUETTE: Colour = (0.0, 0.0, 0.0, 0.4)
NIGHT = _rgb("2b1d38")
SHADOW = _rgb("2b3a72")
INK = _rgb("3e2234")
BROWN = _rgb("864c3a")
CREAM = _rgb("fff8e6")
GOLD = _rgb("ffe677")
RED = _rgb("9b3640")
BLUE = _rgb("3a55a0")
GREEN = _rgb("33734f")
