"""The quickest way between levels, through exits and by boat."""

from typing import Literal, NamedTuple

from farmtale_core.pack.layout import footprint
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import STRAIGHT, Path, find_path, length
from farmtale_core.rules.travel import boat_sails_to
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Tile

_MOST_KNOWN = 256


class Gate(NamedTuple):
    """The end of one level's part of a route."""

    kind: Literal["goal", "exit", "dock"]
    level: str
    name: str = ""


class Hop(NamedTuple):
    gate: Gate
    lands_at: Spot


def doorsteps(world: World, location: Location, exit_name: str) -> dict[Tile, Tile]:
    """The open tiles in front of an exit, each with the exit's tile that it faces."""
    way = world.exits.of(location.name)[exit_name]
    return {
        (x + dx, y + dy): (x, y)
        for x, y in footprint(way.x, way.y, way)
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
        if location.is_open(x + dx, y + dy)
    }


def path_to_gate(world: World, start: Tile, gate: Gate, goal: Spot, player: bool) -> Path | None:
    """Only the player walks diagonally, or over ground that comes and goes."""
    location = world.location(gate.level)
    if gate.kind == "exit":
        ends = tuple(doorsteps(world, location, gate.name))
    else:
        spot = goal if gate.kind == "goal" else world.pack.docks[gate.name]
        ends = ((spot.x, spot.y),) if location.is_open(spot.x, spot.y) else ()
    return find_path(
        location.solid if player else location.steady, location.stride, start, ends, player
    )


def find_route(world: World, start: Spot, goal: Spot, player: bool) -> list[Hop] | None:
    """Only the player takes the boat, and only the player is stopped by a locked door."""
    last = Gate("goal", goal.level)
    if not world.location(goal.level).is_open(goal.x, goal.y):
        return None
    if start.level == goal.level and path_to_gate(world, (start.x, start.y), last, goal, player):
        return [Hop(last, goal)]
    hops = [Hop(last, goal), *_crossings(world, player)]
    if len(hops) == 1:
        return None
    # Bots make the same trips daily, so an answer is kept under all that it depends on.
    visited = map(world.location, {*world.state.levels, *world.covers})
    changed = ((it.name, it.solid) for it in visited if it.solid != it.layout.solid)
    known, question = _known_routes(world.pack), (start, player, *hops, *sorted(changed))
    if question not in known:
        if len(known) >= _MOST_KNOWN:
            known.clear()
        known[question] = _search(world, start, hops, player)
    return known[question]


@per_pack
def _known_routes(_: Pack) -> dict[object, list[Hop] | None]:
    return {}


def _crossings(world: World, player: bool) -> list[Hop]:
    pack = world.pack
    hops = [
        Hop(Gate("exit", level, name), way.to)
        for level in sorted(pack.levels)
        for name, way in sorted(world.exits.of(level).items())
        if not player or world.is_open(way.door)
    ]
    docks = [(n, dock) for n, dock in sorted(pack.docks.items()) if world.is_open(dock.door)]
    if player:
        ends = [dock for _, dock in docks if boat_sails_to(world, dock)]
        hops += [Hop(Gate("dock", a.level, n), b) for n, a in docks for b in ends if a != b]
    return hops


def _search(world: World, start: Spot, hops: list[Hop], player: bool) -> list[Hop] | None:
    """Nodes are hops already made, -1 is the start and 0 the goal."""
    import networkx  # slow to import, and most runs never leave a level

    movement, count = world.pack.movement, len(hops) + 1
    places = {-1: start} | {n: hop.lands_at for n, hop in enumerate(hops) if n}
    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from((-1, 0))
    graph.add_edges_from(
        (a, b) for a in places for b, hop in enumerate(hops) if hop.gate.level == places[a].level
    )

    def cost(a: int, b: int, _: object) -> int | None:
        gate, lands_at = hops[b]
        path = path_to_gate(world, (places[a].x, places[a].y), gate, hops[0].lands_at, player)
        if path is None:
            return None
        ticks = getattr(lands_at, "minutes", 0) * MINUTE if gate.kind == "dock" else 0
        ticks += length(path) * movement.walk_ticks_per_tile // STRAIGHT + movement.exit_ticks
        # The low bits make every route's total unique, so no tie is left to the library.
        return ticks << count | 1 << b

    try:
        nodes = networkx.dijkstra_path(graph, -1, 0, weight=cost)
    except networkx.NetworkXNoPath:
        return None
    return [hops[node] for node in nodes[1:]]
