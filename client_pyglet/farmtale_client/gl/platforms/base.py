"""What every platform answers. A key's place is named by what a US keyboard has there."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from farmtale_client.paint.viewport import Rect

_PC_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 86: "<"}
PC_PLACES = {code: it for first, row in _PC_ROWS.items() for code, it in enumerate(row, first)}
"""By scan code, the keys that differ between layouts. Linux gives them the same numbers."""


class Key(NamedTuple):
    letter: str
    """What it types in the player's layout, if anything."""
    symbol: int | None
    """What pyglet, left alone, would call it."""


class Platform(ABC):
    """Windows and screens are `Any`, as each platform's have private parts of their own."""

    @abstractmethod
    def prepare(self, screen: Any) -> float:
        """Call before a window is made. Returns the pixels in one unit of a window's size."""

    @abstractmethod
    def work_area(self, screen: Any) -> Rect | None:
        """The screen less its task bars. None if there is no desktop, so no title bar either."""

    def place(self, window: Any, area: Rect) -> None:  # noqa: B027
        """Put a new window inside the work area, where the desktop would not."""

    @abstractmethod
    def report_keys_by_place(self, window: Any) -> None:
        """From now on, a key's symbol is that of the US key in its place."""

    @abstractmethod
    def keys(self, window: Any) -> dict[str, Key]:
        """The layout that is now in use, by place."""

    def adapt(self, window: Any) -> None:  # noqa: B027
        """Call for a new window, and whenever it enters or leaves fullscreen."""

    def notches(self, scrolled: float) -> float:
        """How far up the wheel turned, in the event for which pyglet reports this."""
        return scrolled
