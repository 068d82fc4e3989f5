"""What every panel answers to, and the pieces that they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import Handling
from farmtale_client.paint.canvas import CENTRE, TITLE, Canvas
from farmtale_client.paint.colours import CREAM, INK, NIGHT, PLAIN, faded
from farmtale_client.paint.viewport import Rect

JUST_OPENED_SECONDS = 0.3
LARGEST_TITLE = 13.0
"""A taller ribbon would run under the tabs."""


class Panel(ABC):
    can_be_closed: ClassVar[bool] = True
    """Otherwise the pause button pauses."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.seconds = 0.0
        """How long it has been in front."""
        self.under_tabs = False
        self._closed = False
        self._child: Panel | None = None

    @property
    def holds_the_goal(self) -> bool:
        """Whether the present goal is met here, so that a tab which leads here is starred."""
        return False

    @property
    def front(self) -> "Panel":
        """Itself, or whatever it has opened in its place."""
        return self._child.front if self._child and self._child.is_open else self

    @property
    def just_opened(self) -> bool:
        """A press this early may be the one that opened it, made twice."""
        return self.seconds < JUST_OPENED_SECONDS

    @property
    def page_turner(self) -> Action:
        """What a hint names for turning to the next page of a list."""
        return Action.LINE_FORWARD if self.under_tabs else Action.NEXT

    def open(self, child: "Panel") -> None:
        self._child = child

    def intercept(self, control: str) -> bool:
        """True keeps a press from becoming an action."""
        return False

    @property
    def is_open(self) -> bool:
        return not self._closed

    def close(self) -> None:
        self._closed = True

    @abstractmethod
    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None:  # noqa: B027 (most panels act on the press)
        """The press may have come before the panel opened."""

    def type(self, text: str) -> None:  # noqa: B027
        """What the keyboard has written, in any script."""

    def point(self) -> None:  # noqa: B027
        """The pointer has moved."""

    def handling(self) -> Handling:
        """Of a finger that has landed at the pointer."""
        return Handling.PAGES

    def targets(self) -> Iterable[Rect]:
        """All that can be clicked or none of it, as a finger that just misses one is led there."""
        return ()

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def dim_the_world(self, canvas: Canvas) -> None:
        canvas.fill(self.ctx.viewport.layout.grown(1), faded(NIGHT, 0.45))

    def draw_button(
        self, canvas: Canvas, rect: Rect, label: str, lit: bool = False, enabled: bool = True
    ) -> None:
        lit = enabled and lit
        opacity = 1 if enabled else 0.45
        canvas.box("ui.button_lit" if lit else "ui.button", rect, faded(PLAIN, opacity))
        (x, y), size = (
            rect.centre,
            canvas.fitting(label, rect.width - (26 if rect.width > 100 else 8)),
        )
        canvas.text(label, x, y - 0.5, size, faded(INK, opacity), CENTRE)


def draw_board(canvas: Canvas, rect: Rect, title: str) -> None:
    """A wooden board with its title on a ribbon across the top edge."""
    canvas.box("ui.panel", rect)
    size = min(
        canvas.fitting(title, rect.width - (48 if rect.width > 200 else 28), TITLE), LARGEST_TITLE
    )
    width, height = canvas.measure(title, size) + 24, round(size) + 9
    ribbon = rect.part((rect.width - width) // 2, 11 - height, width, height)
    canvas.box("ui.ribbon", ribbon)
    canvas.text(title, ribbon.centre[0], ribbon.centre[1] - 0.5, size, CREAM, CENTRE)


def close_button(board: Rect) -> Rect:
    return Rect(board.right - 11, board.y - 3, 13, 13)
