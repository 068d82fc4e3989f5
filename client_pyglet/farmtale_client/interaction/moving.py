"""Finding a site for a piece in hand, or a new one for something that was built."""

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_core import Command, Event, Game, Reason
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Arrived, FellAsleep
from farmtale_core.api.game import World, overlaps
from farmtale_core.commands import Build, Move, Relocate

MOST_TICKS_BACK = 10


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
    """What keys and a gamepad aim at."""
    (x, y), (dx, dy) = world.player.tile, world.player.facing
    return systems.first(lambda it: it.aim_ahead(world, grip)) or (x + dx, y + dy)


def steps_back_for(game: Game, use: Command) -> list[Move]:
    """What takes the player's toes off the site, if nothing else is wrong with it."""
    if not isinstance(use, Build | Relocate) or game.check(use) is not Reason.BAD_TARGET:
        return []
    player, (x, y), (dx, dy) = game.world.player, game.world.player.tile, game.world.player.facing
    if not overlaps(player.x, player.y, x + dx, y + dy):
        return []
    for ticks in range(2, MOST_TICKS_BACK):
        trial, steps = game.fork(), [Move(-dx, -dy, ticks), Move(dx, dy, 1)]  # and face it again
        for step in steps:
            trial.apply(step)
        if not overlaps(trial.world.player.x, trial.world.player.y, x + dx, y + dy):
            return [] if trial.check(use) else steps
    return []
