"""News for the designer across the screen: a reload that worked fades, and an error stays."""

from itertools import islice

from farmtale_client.designer.rows import ROW, TEXT, draw_lines, wrapped
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import CREAM, GOLD, GREEN, RED, faded
from farmtale_client.paint.viewport import Rect

NEWS_SECONDS, MOST_LINES, ABOVE_HOTBAR, CLEAR_OF_PLAYER = 4.0, 7, 40, 60


class Banner:
    def __init__(self, aside: bool = False) -> None:
        """One that is `aside` keeps to the left of the player, and is twice as long."""
        self._aside = aside
        self.lines: list[str] = []
        self._seconds: float | None = None

    def tell(self, *lines: str) -> None:
        self.lines, self._seconds = list(lines), NEWS_SECONDS * min(len(lines), 3)

    def warn(self, title: str, error: str) -> None:
        self.lines, self._seconds = [title, *error.splitlines()], None

    def update(self, seconds: float) -> None:
        if self._seconds is not None:
            self._seconds -= seconds
            self.lines = self.lines if self._seconds > 0 else []

    def draw(self, canvas: Canvas, whole: Rect) -> None:
        rows = ((text, CREAM if number else GOLD) for number, text in enumerate(self.lines))
        room = whole.width // 2 - CLEAR_OF_PLAYER if self._aside else whole.width - 130
        every = (line for row in rows for line in wrapped(canvas, row, room))
        if lines := list(islice(every, MOST_LINES * (1 + self._aside))):
            height = len(lines) * ROW + 6
            width = max(indent + canvas.measure(text, TEXT) for indent, text, _ in lines) + 10
            top = whole.bottom - ABOVE_HOTBAR - height
            plate = Rect(3 if self._aside else (whole.width - width) // 2, top, width, height)
            canvas.fill(plate, faded(RED if self._seconds is None else GREEN, 0.95))
            draw_lines(canvas, lines, plate.part(5, 3, plate.width - 10, height))
