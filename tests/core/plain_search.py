"""The searches written plainly, with no cache and no short cut. Old logs follow these ways."""

from heapq import heappop, heappush
from itertools import pairwise

import networkx

from farmtale_core.pack.layout import footprint
from farmtale_core.rules.crossings import Gate, Hop
from farmtale_core.rules.travel import boat_sails_to
from farmtale_core.schema.kinds import MINUTE

STRAIGHT, DIAGONAL = 70, 99


def length(path):
    """In 70ths of a tile."""
    steps = pairwise(path)
    return sum(DIAGONAL if ax != bx and ay != by else STRAIGHT for (ax, ay), (bx, by) in steps)


def find_path(solid, stride, start, goals, diagonals):
    """From `start` to the nearest goal, both included, cutting no corner. A* with fixed ties."""
    ends = {y * stride + x for x, y in goals}
    if not ends:
        return None
    left, right = min(x for x, _ in goals), max(x for x, _ in goals)
    top, bottom = min(y for _, y in goals), max(y for _, y in goals)
    saving = 2 * STRAIGHT - DIAGONAL if diagonals else 0
    moves = [(1, 1, STRAIGHT), (-1, -1, STRAIGHT)]
    moves += [(stride, stride, STRAIGHT), (-stride, -stride, STRAIGHT)]
    if diagonals:
        moves += [(dx + dy, dx, DIAGONAL) for dx in (1, -1) for dy in (stride, -stride)]

    first = start[1] * stride + start[0]
    best, came_from, frontier = {first: 0}, {first: first}, [(0, 0, first)]
    while frontier:
        _, far, cell = heappop(frontier)
        if cell in ends:
            cells = [cell]
            while cells[-1] != first:
                cells.append(came_from[cells[-1]])
            return tuple((cell % stride, cell // stride) for cell in reversed(cells))
        if -far > best[cell]:
            continue
        for step, side, cost in moves:
            near = cell + step
            if solid[near] or (step != side and (solid[cell + side] or solid[near - side])):
                continue
            cost -= far
            if cost < best.get(near, cost + 1):
                best[near], came_from[near] = cost, cell
                y, x = divmod(near, stride)
                dx, dy = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
                guess = (dx + dy) * STRAIGHT - min(dx, dy) * saving
                heappush(frontier, (cost + guess, -cost, near))
    return None


def doorsteps(world, location, exit_name):
    """The open tiles in front of an exit, each with the exit's tile that it faces."""
    way = world.exits.of(location.name)[exit_name]
    return {
        (x + dx, y + dy): (x, y)
        for x, y in footprint(way.x, way.y, way)
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
        if location.is_open(x + dx, y + dy)
    }


def path_to_gate(world, start, gate, goal, player):
    """Only the player walks diagonally, or over ground that comes and goes."""
    location = world.location(gate.level)
    if gate.kind == "exit":
        ends = tuple(doorsteps(world, location, gate.name))
    else:
        spot = goal if gate.kind == "goal" else world.pack.docks[gate.name]
        ends = ((spot.x, spot.y),) if location.is_open(spot.x, spot.y) else ()
    return find_path(
        location.solid if player else location.solid_all_covered,
        location.stride,
        start,
        ends,
        player,
    )


def find_route(world, start, goal, player):
    """Only the player takes the boat, and only the player is stopped by a locked door."""
    last = Gate("goal", goal.level)
    if not world.location(goal.level).is_open(goal.x, goal.y):
        return None
    if start.level == goal.level and path_to_gate(world, (start.x, start.y), last, goal, player):
        return [Hop(last, goal)]
    hops = [Hop(last, goal), *_crossings(world, player)]
    if len(hops) == 1:
        return None
    return _search(world, start, hops, player)


def _crossings(world, player):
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


def _search(world, start, hops, player):
    """Nodes are hops already made, -1 is the start and 0 the goal."""
    movement, count = world.pack.movement, len(hops) + 1
    places = {-1: start} | {n: hop.lands_at for n, hop in enumerate(hops) if n}
    graph = networkx.DiGraph()
    graph.add_nodes_from((-1, 0))
    graph.add_edges_from(
        (a, b) for a in places for b, hop in enumerate(hops) if hop.gate.level == places[a].level
    )

    def cost(a, b, _):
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
