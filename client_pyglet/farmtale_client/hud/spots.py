"""Finding room on the screen for a hint or a label."""

from farmtale_client.paint.viewport import Rect


def beside(thing: Rect, size: tuple[int, int], whole: Rect, taken: list[Rect]) -> Rect | None:
    """A place next to the thing that is on the screen and covers nothing that is taken."""
    (width, height), (x, y) = size, thing.centre
    corners = [
        (x - width / 2, thing.y - height - 1),
        (x - width / 2, thing.bottom + 2),
        (thing.right + 3, y - height / 2),
        (thing.x - width - 3, y - height / 2),
    ]
    for left, top in corners:
        spot = Rect(int(left), int(top), width, height)
        on_screen = whole.holds(spot[:2]) and whole.holds((spot.right, spot.bottom))
        if on_screen and not any(_meet(spot, other) for other in taken):
            return spot
    return None


def around(a: Rect, b: Rect) -> Rect:
    x, y = min(a.x, b.x), min(a.y, b.y)
    return Rect(x, y, max(a.right, b.right) - x, max(a.bottom, b.bottom) - y)


def _meet(a: Rect, b: Rect) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
