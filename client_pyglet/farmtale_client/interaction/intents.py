"""Which command a press stands for. Whether it is allowed is for `Game.check` to say."""

from collections.abc import Iterator
from typing import Any

import attrs

from farmtale_client.framework.system import ClientSystems
from farmtale_core import Command, Game, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Stack, World, use_of


def held_stack(world: World) -> Stack | None:
    return world.player.slots.get(world.player.chosen_slot)


def tile_of(it: object) -> Tile | None:
    """Of a command or an event that has an `x` and a `y`."""
    x, y = getattr(it, "x", None), getattr(it, "y", None)
    return None if x is None or y is None else (x, y)


def held_use(systems: ClientSystems, world: World, aim: Tile) -> Command | None:
    """A tool's is the command that its `use` names, if that asks only for a tile and the item."""
    if not (stack := held_stack(world)):
        return None
    if kind := world.systems.commands.get(world.pack.items[stack.item].use or ""):
        known: dict[str, Any] = {"x": aim[0], "y": aim[1], "item": stack.item}
        needed = [it.name for it in attrs.fields(kind) if it.default is attrs.NOTHING]
        if known.keys() >= set(needed):
            return kind(**{name: known[name] for name in needed})
    return systems.first(lambda it: it.use_of_item(world, stack.item, aim))


def reach_of(world: World, use: Command) -> int:
    """That of the work which has the command's name."""
    if work := world.stats.work.get(use.cmd):
        return work.reach
    return 1 if tile_of(use) else 0


def tiles_within(world: World, reach: int) -> list[Tile]:
    x, y = world.player.tile
    span = range(-reach, reach + 1)
    return [(x + dx, y + dy) for dy in span for dx in span]


def is_worked(world: World, tile: Tile) -> bool:
    """Whether the player has worked the ground there, as for a plot."""
    return any(tile in it.tiles_in_use(world.here.land) for it in world.systems.hooks)


def interaction(
    systems: ClientSystems, game: Game, aim: Tile | None
) -> tuple[Tile, Command] | None:
    """The character, thing or curiosity in reach that is pointed at, or else the nearest.

    A thing may be found though it would refuse, so that the player can learn why.
    """
    (x, y), (dx, dy) = game.world.player.tile, game.world.player.facing

    def rank(found: tuple[Tile, Command]) -> tuple[bool, float]:
        tile = found[0]
        return tile != aim, abs(tile[0] - x - dx / 4) + abs(tile[1] - y - dy / 4)

    return min(_within_reach(systems, game), key=rank, default=None)


def _within_reach(systems: ClientSystems, game: Game) -> Iterator[tuple[Tile, Command]]:
    world, can_talk = game.world, False
    near = tiles_within(world, max(world.pack.reach.values()))
    for it in systems.characters(world):
        if it.tile in near and not game.check(it.use):
            can_talk = True
            yield it.tile, it.use
    on_pick_up = systems.first(lambda it: it.instead_of_pick_up(world))
    for tile in near:
        if (use := use_of(world, *tile)) and not (on_pick_up and use == on_pick_up[1]):
            if game.check(use) is not Reason.OUT_OF_REACH:
                yield tile, use
        # People come before scenery, or whoever faces a counter could not speak across it.
        elif tile in world.here.layout.looks and not can_talk:
            if not game.check(look := c.Examine(*tile)):
                yield tile, look


def pick_up(systems: ClientSystems, game: Game) -> tuple[Tile | None, Command]:
    """Picking up comes first, so that nobody loses a day in bed by reaching for a carrot."""
    if game.check(c.PickUp()) is Reason.BAD_TARGET:
        other = systems.first(lambda it: it.instead_of_pick_up(game.world))
        if other and not game.check(other[1]):
            return other
    return None, c.PickUp()
