"""The hints for what is in the player's hand."""

from collections.abc import Iterator

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import Hint
from farmtale_client.interaction import intents
from farmtale_client.interaction.moving import movable_at
from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.commands import Examine


def verb_of(ctx: Context, world: World, use: Command) -> str:
    """Scenery is looked at, unless its dialogue has a text `do-ID`."""
    if intents.door_meant(world, use):
        return "go_in"
    look = world.here.layout.looks.get((use.x, use.y)) if isinstance(use, Examine) else None
    if look and ctx.words.find(f"do-{look}"):
        return look
    return ctx.systems.first(lambda it: it.verb_of(world, use)) or use.cmd


def uses_in_hand(ctx: Context, game: Game, aim: Tile) -> Iterator[Hint]:
    """What the held item is allowed to do from where the player stands."""
    systems, grip, world = ctx.systems, ctx.grip, game.world
    if grip.moving:
        yield Action.RELOCATE, "leave_be"
        yield Action.USE, "relocate"
        return
    if grip.rearranging and movable_at(systems, world, aim):
        yield Action.RELOCATE, "take_up"
    if not (stack := intents.held_stack(world)):
        return
    use = intents.held_use(systems, world, world.player.tile, grip)
    if use and grip.rearranging and systems.advise(world, use).preview:
        yield Action.USE, verb_of(ctx, world, use)  # its preview says where
        if grip.by_touch:
            yield Action.USE, "site"
    elif use:
        tiles = intents.tiles_within(world, intents.reach_of(world, use))
        uses = (intents.held_use(systems, world, it, grip) or use for it in tiles)
        if any(type(it) is type(use) and not game.check(it) for it in uses):
            yield Action.USE, use.cmd
            aimed = intents.held_use(systems, world, aim, grip)
            is_switched = grip.careful and grip.by_touch
            if is_switched or (aimed and len(systems.advise(world, aimed).area) > 1):
                yield Action.RUN, "single"
    if not game.check(intents.eating(stack)):
        yield Action.EAT, "eat"
