"""The obvious thing to do on a tile, which is what a tap asks for."""

from typing import NamedTuple

from farmtale_client.framework.grip import Grip
from farmtale_client.framework.system import ClientSystems
from farmtale_client.interaction import intents
from farmtale_core import Command, Game, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Worked
from farmtale_core.api.game import World, offer_to, use_of


class SuggestedUse(NamedTuple):
    command: Command
    sort: tuple[object, ...] | None = None
    """For work on the land. A drag does work of one sort, so that it never undoes any."""


def obvious_use(systems: ClientSystems, game: Game, tile: Tile, grip: Grip) -> SuggestedUse | None:
    """A thing's own use, then harvesting, then the held item's use, then a look.

    With none of them allowed, it is one whose refusal is worth telling.
    """
    world, stack = game.world, intents.held_stack(game.world)
    near = [use for at, use in systems.every(lambda it: it.uses_near(world)) if at == tile]
    own = [offer_to(world, *tile, stack) if stack else None, use_of(world, *tile), *near]
    suggestions = [SuggestedUse(it) for it in own if it]
    if work := work_on(systems, world, tile, grip):
        is_placing = systems.advise(world, work.command).preview
        suggestions += [] if is_placing else [work]
    if tile in world.here.layout.looks:
        suggestions.append(SuggestedUse(c.Examine(*tile)))
    if allowed := next((it for it in suggestions if not game.check(it.command)), None):
        return allowed
    has_target = world.here.thing_at(*tile) or intents.is_worked(world, tile)
    told = (
        it for it in suggestions if game.check(it.command) is not Reason.BAD_TARGET or has_target
    )
    return next(told, None)


def work_on(systems: ClientSystems, world: World, tile: Tile, grip: Grip) -> SuggestedUse | None:
    """Whether it is allowed or not."""
    if harvest := systems.first(lambda it: it.use_of_ground(world, tile)):
        return SuggestedUse(harvest, ())
    use = intents.held_use(systems, world, tile, grip)
    if not (use and intents.tile_of(use) and systems.advise(world, use).worth_doing):
        return None
    return SuggestedUse(use, (use.cmd, intents.is_worked(world, tile)))


def is_in_vain(game: Game, work: Command) -> bool:
    """It is allowed but would only cost energy, as watering the lawn does."""
    return not game.check(work) and all(isinstance(it, Worked) for it in game.fork().apply(work))
