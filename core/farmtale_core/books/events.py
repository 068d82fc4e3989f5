"""What the player learns."""

import attrs

from farmtale_core.books.tables import BookId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import AbilityId


@attrs.define
class PagesRead(Event):
    book: BookId
    page: int
    """The one that is now reached."""


@attrs.define
class ChapterRead(Event):
    book: BookId
    chapter: int
    last: bool


@attrs.define
class PerkChosen(Event):
    book: BookId
    perk: AbilityId
