"""What people do of their own accord, or at the story's word."""

from farmtale_core.people.tables import PersonId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DialogueId, LevelId


@define
class PersonSetOff(Event):
    """On a new way: from a post, into another level, or round something."""

    person: PersonId


@define
class PersonArrived(Event):
    person: PersonId
    level: LevelId
    x: int
    y: int


@define
class DialogueAssigned(Event):
    person: PersonId
    dialogue: DialogueId


@define
class RoundChanged(Event):
    person: PersonId
