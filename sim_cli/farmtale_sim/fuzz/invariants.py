"""What must hold of the state after every command."""

from collections.abc import Iterator

from farmtale_core import Event, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import (
    ENERGY_MAX,
    Location,
    ceiling,
    energy,
    stack_limit,
    stands_clear,
    stat,
)
from farmtale_sim.systems.bundled import ADAPTERS


def quick_faults(game: Game, tick_before: int, events: list[Event]) -> Iterator[str]:
    world, player, pack = game.world, game.state.player, game.pack
    if not 0 <= energy(world) <= ceiling(world) <= stat(world, ENERGY_MAX):
        yield f"energy is {energy(world)} units under a ceiling of {ceiling(world)}"
    if player.money < 0:
        yield f"gold is {player.money}"
    if not stands_clear(world.here.is_open, player.x, player.y):
        yield f"the player is inside something solid at {player.tile}"
    ticks = [tick_before, *(event.tick for event in events), game.state.tick]
    if ticks != sorted(ticks):
        yield "time ran backward"
    if events:
        for stack in player.slots.values():
            if not 1 <= stack.count <= stack_limit(pack, stack.item):
                yield f"a slot holds {stack.count} {stack.item}"
        for adapter in ADAPTERS:
            yield from adapter.quick_faults(world)


def slow_faults(game: Game) -> Iterator[str]:
    for name, place in game.world.locations.items():
        if place.solid_uncovered != Location(game.pack, name, place.land).solid_uncovered:
            yield f"what is solid in {name} does not follow from the state"
    for adapter in ADAPTERS:
        yield from adapter.slow_faults(game.world)


def within_walk(game: Game) -> set[Tile]:
    """The posts and arrivals that the player can walk to, found the plain way."""
    place, seen, todo = game.world.here, set(), [game.state.player.tile]
    while todo:
        x, y = tile = todo.pop()
        if tile not in seen and place.is_open(x, y):
            seen.add(tile)
            todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return seen.intersection(place.layout.kept_clear)
