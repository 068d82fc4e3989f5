"""Finding a site for a piece in hand, or a new one for something that was built."""

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_client.interaction.intents import held_use
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, FellAsleep
from farmtale_core.api.game import World, overlaps
from farmtale_core.commands import Build, Relocate


def movable_at(systems: ClientSystems, world: World, tile: Tile) -> Tile | None:
    """The top left tile of what covers this one, if it can be moved."""
    thing = world.here.thing_at(*tile)
    movable = thing and any(it.is_movable(thing) for it in systems.all)
    return world.here.anchor_of(*tile) if movable else None


def is_over(systems: ClientSystems, world: World, events: list[Event], moving: Tile) -> bool:
    """It stands there no longer, or the player has left it."""
    has_left = any(isinstance(it, Arrived | FellAsleep) for it in events)
    return has_left or movable_at(systems, world, moving) != moving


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
    return systems.first(lambda it: it.aim_ahead(world, grip)) or ahead
