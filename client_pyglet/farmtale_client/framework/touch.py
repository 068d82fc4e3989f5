"""What a finger can work: whatever is in front, and the buttons that stand in for keys."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from farmtale_client.control.bindings import Action
from farmtale_client.paint.viewport import Rect

FINGER = 32
"""The room that a finger needs, in layout units: 44 CSS pixels on a phone that is 375 high."""


class Handling(Enum):
    """What a finger does where it has landed. A tap is always a click."""

    PAGES = auto()
    """A swipe turns the page."""
    LINES = auto()
    """A swipe scrolls."""
    THINGS = auto()
    """A drag holds the click down. A finger that rests only points, so that one can read."""
    AT_ONCE = auto()
    """The click is down for just as long as the finger is."""


class Touchable(Protocol):
    def handling(self) -> Handling: ...

    def targets(self) -> Iterable[Rect]:
        """All that can be clicked, so that a near miss counts. It may list none."""


class TouchButton(NamedTuple):
    """It lasts for the frame in which it was drawn."""

    rect: Rect
    action: Action
    label: str
    is_switch: bool = False
    """It stays on. Then `RUN` is held, or taps do the action in place of a click."""
