"""What can be done in the forest. Rivals and monsters choose among the same commands."""

from farmtale_core.rules.activity import ActivityCommand
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Amount, Count, Direction, ItemId

EXPEDITION = "expedition"
"""The activity's name."""


@frozen
class Bring(ActivityCommand):
    """Before setting out for the forest, pack so many of an item in all; 0 unpacks it."""

    activity = EXPEDITION
    item: ItemId
    count: Amount = 1


@frozen
class SetOut(ActivityCommand):
    """Finish packing, and go into the forest."""

    activity = EXPEDITION


@frozen
class Action(ActivityCommand):
    """Takes the player's turn, and so ends the stage."""

    activity = EXPEDITION


@frozen
class Go(Action):
    """In the forest, step into the next room: north, south, east or west."""

    dx: Direction
    dy: Direction


@frozen
class Explore(Action):
    """In the forest, search the room and take what fits. It is noisy."""


@frozen
class Lurk(Action):
    """In the forest, hide: whoever comes in will probably pass by."""


@frozen
class Ambush(Action):
    """In the forest, lie in wait, and strike whoever comes in."""


@frozen
class Equip(Action):
    """In the forest, take up a weapon, put on other gear or light a lamp; or undo that."""

    item: ItemId


@frozen
class Reload(Action):
    """In the forest, load the weapon in hand."""


@frozen
class Bandage(Action):
    """In the forest, dress a wound or eat: by default, with the first thing that heals."""

    item: ItemId | None = None


@frozen
class Discard(Action):
    """In the forest, put things on the floor."""

    item: ItemId
    count: Count = 1


@frozen
class Attack(Action):
    """In the forest, strike whoever is in the room."""


@frozen
class FallBack(Action):
    """In the forest, break off an encounter and go back one room."""


@frozen
class Leave(Action):
    """Get out of the forest through a starting room, with the finds."""
