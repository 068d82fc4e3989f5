"""Taking up something that was built, to find it a new site."""

from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, FellAsleep
from farmtale_core.api.game import World
from farmtale_core.building import Furniture
from farmtale_core.building.events import Relocated


def movable_at(world: World, tile: Tile) -> Tile | None:
    """The top left tile of what covers this one, if the player built it."""
    thing = world.here.thing_at(*tile)
    return world.here.anchor_of(*tile) if isinstance(thing, Furniture) and not thing.fixed else None


def is_over(world: World, events: list[Event], moving: Tile | None) -> bool:
    """It has been put down or is gone, or the player has left it."""
    ended = any(isinstance(it, Relocated | Arrived | FellAsleep) for it in events)
    return ended or not moving or movable_at(world, moving) != moving
