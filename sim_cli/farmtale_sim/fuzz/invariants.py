"""What must hold of the state after every command."""

from bisect import bisect_right
from collections.abc import Iterator

from farmtale_core import Event, Game
from farmtale_core.farming import soil
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of, soil_of
from farmtale_core.forest import screen
from farmtale_core.forest.graph import bit
from farmtale_core.forest.state import expedition_in
from farmtale_core.forest.state_checks import check_state
from farmtale_core.rules.collision import stands_clear
from farmtale_core.rules.energy import ceiling, energy
from farmtale_core.rules.inventory import stack_limit
from farmtale_core.rules.location import Location
from farmtale_core.rules.stats import ENERGY_MAX, stat
from farmtale_core.schema.kinds import Tile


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
        yield from expedition_faults(game)


def expedition_faults(game: Game) -> Iterator[str]:
    state = game.state
    if broken := [problem.cause for problem in check_state(game.pack, state)]:
        yield from broken
    elif (view := screen.view(game.world)) and (trip := expedition_in(state)):
        if state.held_second is None:
            yield "the calendar runs during an expedition"
        if view.health != game.pack.health.max - state.player.wounds:
            yield "the player has one health in the forest and another outside"
        if any(trace.stage < trip.stage - view.rules.trace_stages for trace in trip.traces):
            yield "a trace has outlived its time"
        if (view.explored | bit(view.room)) & ~view.known:
            yield "the player has been in a room that they do not know"


def slow_faults(game: Game) -> Iterator[str]:
    for name, place in game.world.locations.items():
        if place.solid != Location(game.pack, name, place.land).solid:
            yield f"what is solid in {name} does not follow from the state"
        for tile, plot in plots_in(place.land).items():
            moisture, growth = soil.condition(game.world, plot)
            stages = crops_of(game.pack)[plot.crop].stages if plot.crop else ()
            if plot.stage != bisect_right(stages, growth) or growth > max(stages, default=0):
                yield f"the plot at {tile} is at stage {plot.stage} with growth {growth}"
            if not place.is_open(*tile) or moisture > soil_of(game.pack).soaked:
                yield f"the plot at {tile} is under something solid, or more than soaked"


def within_walk(game: Game) -> set[Tile]:
    """The posts and arrivals that the player can walk to, found the plain way."""
    place, seen, todo = game.world.here, set(), [game.state.player.tile]
    while todo:
        x, y = tile = todo.pop()
        if tile not in seen and place.is_open(x, y):
            seen.add(tile)
            todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return seen.intersection(place.layout.kept_clear)
