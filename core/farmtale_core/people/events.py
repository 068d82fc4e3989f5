"""What people do of their own accord, or at the story's word."""

import attrs

from farmtale_core.people.tables import PersonId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import DialogueId, LevelId


@attrs.define
class PersonSetOff(Event):
    """On a new way: from a post, into another level, or round something."""

    person: PersonId


@attrs.define
class PersonArrived(Event):
    person: PersonId
    level: LevelId
    x: int
    y: int


@attrs.define
class DialogueAssigned(Event):
    person: PersonId
    dialogue: DialogueId


@attrs.define
class RoundChanged(Event):
    person: PersonId
