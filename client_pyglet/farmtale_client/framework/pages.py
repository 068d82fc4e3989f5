"""The terms in which a system adds to the panels: a page, a tooltip's line, an almanac's entry."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, NamedTuple

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.colours import Colour
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Pack
from farmtale_core.api.data import Refusal
from farmtale_core.api.game import World

Refusing = Callable[[Command, Refusal], None]
"""Tells the player why a command was refused."""
OpenPanel = Callable[[Context, Playthrough, Refusing, Any], Panel | None]
"""Is given last the action or event that asks for the panel. None if there is nothing to show."""
Note = tuple[str, Colour]


class Page(NamedTuple):
    """A panel with a tab and a button of its own. Its name is the text `ACTION-title`."""

    action: Action
    icon: str
    open: Callable[[Context, Playthrough, Refusing], Panel]
    is_in: Callable[[Pack], bool] | None = None
    """Whether the pack has anything for it. With None, every pack has."""
    has_news: Callable[[World], bool] = lambda _: False
    """Whether something there waits for the player."""
    has_begun: Callable[[World], bool] = lambda _: True
    """Until it has, it gets no tab or button, and opens only when it is asked for by name."""
    has_button: bool = True
    """Whether it has one under the purse."""


class Tie(StrEnum):
    """How an item is tied to something else. A tooltip has one line for each."""

    WANTED = auto()
    MAKES = auto()
    FROM = auto()


class DayEntry(NamedTuple):
    """One line of the almanac."""

    day: int
    """Counted from 0, the first day of year 1."""
    icon: str
    text: str
    place: str = ""
    routine: bool = False
    """It comes round so often that it is listed last, and leaves its day's square empty."""
    key: str = ""
    """If given, its icon marks the corner of the square, and this says what such marks mean."""


class MapNote(NamedTuple):
    """One row of the card under a region's name."""

    name: str
    detail: str
    status: Note
