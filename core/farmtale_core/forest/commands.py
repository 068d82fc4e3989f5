"""What can be done in the forest. Rivals and monsters choose among the same commands."""

import attrs

from farmtale_core.rules.activity import ActivityCommand
from farmtale_core.schema.kinds import Amount, Count, Direction, ItemId

EXPEDITION = "expedition"
"""The activity's name."""


@attrs.frozen
class Bring(ActivityCommand):
    """Before setting out for the forest, pack so many of an item in all; 0 unpacks it."""

    activity = EXPEDITION
    item: ItemId
    count: Amount = 1


@attrs.frozen
class SetOut(ActivityCommand):
    """Finish packing, and go into the forest."""

    activity = EXPEDITION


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
    """In the forest, take up a weapon, put on other gear or light a lamp; or undo that."""

    item: ItemId


@attrs.frozen
class Reload(Action):
    """In the forest, load the weapon in hand."""


@attrs.frozen
class Bandage(Action):
    """In the forest, dress a wound or eat: by default, with the first thing that heals."""

    item: ItemId | None = None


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
