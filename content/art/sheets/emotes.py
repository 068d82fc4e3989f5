"""The bubbles over a figure's head, anchored at the tips of their tails."""

from art.entry import Entry, strip
from art.grid import grid, grids
from art.pixels import placed


def sprites() -> dict[str, Entry]:
    bubble = grid("emotes/bubble")
    height, width = bubble.shape
    return {
        f"emote.{name}": strip(
            [placed(width, height, (bubble, 0, 0), (sign, 3, 2)) for sign in signs],
            (width // 2, height - 1),
        )
        for name, signs in grids("emotes").items()
        if name != "bubble"
    }
