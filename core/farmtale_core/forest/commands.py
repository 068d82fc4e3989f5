"""What can be done in the forest. Rivals and monsters choose among the same commands."""

import attrs

from farmtale_core.rules.activity import ActivityCommand
from farmtale_core.schema.kinds import Count, Direction, ItemId

EXPEDITION = "expedition"
"""The activity's name."""


@attrs.frozen
class Action(ActivityCommand):
    """Takes the player's turn, and so ends the stage."""

    activity = EXPEDITION


@attrs.frozen
class Go(Action):
    """In the forest, step into the next room: north, south, east or west."""

    dx: Direction
    dy: Direction


@attrs.frozen
class Explore(Action):
    """In the forest, search the room and take what fits. It is noisy."""


@attrs.frozen
class Lurk(Action):
    """In the forest, hide: whoever comes in will probably pass by."""


@attrs.frozen
class Ambush(Action):
    """In the forest, lie in wait, and strike whoever comes in."""


@attrs.frozen
class Equip(Action):
    """In the forest, take up a weapon, fit a silencer or light a lamp; or undo that."""

    item: ItemId


@attrs.frozen
class Reload(Action):
    """In the forest, fill the gun in hand."""


@attrs.frozen
class Bandage(Action):
    """In the forest, dress a wound."""


@attrs.frozen
class Discard(Action):
    """In the forest, put things on the floor."""

    item: ItemId
    count: Count = 1


@attrs.frozen
class Attack(Action):
    """In the forest, strike whoever is in the room."""


@attrs.frozen
class FallBack(Action):
    """In the forest, break off an encounter and go back one room."""


@attrs.frozen
class Leave(Action):
    """Get out of the forest through a starting room, with the finds."""
