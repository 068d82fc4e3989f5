"""What the player learns."""

from farmtale_core.books.tables import BookId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import AbilityId


@define
class PagesRead(Event):
    book: BookId
    page: int
    """The one that is now reached."""


@define
class ChapterRead(Event):
    book: BookId
    chapter: int
    last: bool


@define
class PerkChosen(Event):
    book: BookId
    perk: AbilityId
