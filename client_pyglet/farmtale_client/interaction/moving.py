"""Finding a site for a piece in hand, or a new one for something that was built."""

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_client.interaction.intents import held_use
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, FellAsleep
from farmtale_core.api.game import World, overlaps
from farmtale_core.building import Furniture
from farmtale_core.building.events import Relocated
from farmtale_core.commands import Build, Relocate


def movable_at(world: World, tile: Tile) -> Tile | None:
    """The top left tile of what covers this one, if the player built it."""
    thing = world.here.thing_at(*tile)
    return world.here.anchor_of(*tile) if isinstance(thing, Furniture) and not thing.fixed else None


def is_over(world: World, events: list[Event], moving: Tile | None) -> bool:
    """It has been put down or is gone, or the player has left it."""
    ended = any(isinstance(it, Relocated | Arrived | FellAsleep) for it in events)
    return ended or not moving or movable_at(world, moving) != moving


def tile_ahead(systems: ClientSystems, world: World, grip: Grip) -> Tile:
    """What keys and a gamepad aim at. A piece goes one farther if the player is in its way."""
    player, (x, y), (dx, dy) = world.player, world.player.tile, world.player.facing
    ahead = x + dx, y + dy
    if (
        grip.rearranging
        and overlaps(player.x, player.y, *ahead)
        and not world.here.thing_at(*ahead)
    ):
        if isinstance(held_use(systems, world, ahead, grip), Build | Relocate):
            return x + 2 * dx, y + 2 * dy
    return ahead
