"""How a bot divides a level: lanes that stay open, and beside them room for anything at all.

Every tile that it uses touches a lane, so no trellis, tree or machine ever shuts another in.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Goods, Location, doorsteps
from farmtale_core.api.packs import Spot
from farmtale_core.building import check_piece, furnishing, furniture_of, insides_of
from farmtale_core.farming import Brush, crops_of, is_tillable, plots_in
from farmtale_core.forestry import Tree
from farmtale_sim.bots import survey

_PITCH, _CROSSING_EVERY, _OFF_GRID_COST = 3, 12, 6
_SMALL_PLOT, _WORTH_SHIFTING = 200, 1.05
"""In a field no larger, the lanes are shifted if so many times more trellises then fit."""
_STEPS_A_PLOT = 3
"""How much further it is worth going to a stop from which one more plot can be worked."""
_STEPS_A_LOST_PLOT = 6
"""And how much further off a building may stand, to spare one."""


class Grid(NamedTuple):
    """Lanes run along every third row, with a few crossings. These are the first of each."""

    column: int = 1
    row: int = 1

    def has(self, tile: Tile) -> bool:
        return tile[1] % _PITCH == self.row or tile[0] % _CROSSING_EVERY == self.column

    def stand(self, lanes: set[Tile], tile: Tile) -> Tile | None:
        """The middle of its patch of nine if that is a lane, so that few stops serve many tiles."""
        near = [it for it in _around(tile) if it in lanes]
        return min(near, key=self._off_middle, default=None)

    def _off_middle(self, tile: Tile) -> tuple[bool, bool]:
        return tile[1] % _PITCH != self.row, (tile[0] - self.column) % _PITCH != 0


@attrs.define
class Site:
    level: str
    door: Tile
    grid: Grid
    stands: dict[Tile, Tile]
    """For each tile that may be used, the best placed first, the lane that it is worked from."""
    lanes: set[Tile]
    """Only crops that can be walked through go here."""
    soil: set[Tile]
    lots: dict[str, Tile]
    """Where each building will go."""
    steps: dict[Tile, int]
    """From the door to each tile of the lanes."""

    def stand_for(self, tile: Tile) -> Tile:
        return self.stands.get(tile) or self.grid.stand(self.lanes, tile) or tile

    def stops(self, tiles: Iterable[Tile]) -> dict[Tile, list[Tile]]:
        """The tiles by where to stand for them."""
        found = dict[Tile, list[Tile]]()
        for tile in tiles:
            found.setdefault(self.stand_for(tile), []).append(tile)
        return found

    def tour(
        self, place: Location, start: Tile, tiles: Iterable[Tile]
    ) -> Iterator[tuple[Spot, list[Tile]]]:
        """Their stops, each the nearest on foot to the last."""
        stops = self.stops(tiles)
        while stops:
            start = _nearest(place, start, stops) or min(stops)
            yield Spot(self.level, *start), stops.pop(start)


def farm_level(game: Game) -> str:
    """The open level with the most soil."""
    return max(survey.open_levels(game), key=lambda name: sum(game.pack.layout(name).tillable))


def doorstep(game: Game, level: str) -> Tile:
    """Where the player comes into a level from bed."""
    pack, beds = game.pack, survey.beds(game)
    ways_in = [way.to for bed in beds for way in pack.levels[bed.level].exits.values()]
    spots = [*beds, *ways_in, survey.position(game), *pack.docks.values()]
    spot = next((it for it in spots if it.level == level), Spot(level, 0, 0))
    return game.world.location(level).nearest_open(spot.x, spot.y)


def lay_out(
    game: Game, level: str, door: Tile, spared: Collection[Tile] = (), shut: Collection[Tile] = ()
) -> Site:
    """A site that grows from `door`. No `spared` tile is used, and no `shut` one crossed."""
    place = game.world.location(level)
    lots, built_on = _lots(game, place, door, spared)
    along = partial(_along, game, place, door, lots, spared, {*built_on, *shut})
    usual = along(Grid())
    climbs = any(it.trellis for it in crops_of(game.pack).values())
    if not climbs or len(usual.soil) > _SMALL_PLOT or game.pack.levels[level].indoors:
        return usual
    grids = product(range(_CROSSING_EVERY), range(_PITCH))
    best = max((along(Grid(*it)) for it in grids), key=_room)
    return best if _room(best) > _WORTH_SHIFTING * _room(usual) else usual


def _room(site: Site) -> int:
    return len(site.soil - site.lanes)


def _along(
    game: Game,
    place: Location,
    door: Tile,
    lots: dict[str, Tile],
    spared: Collection[Tile],
    shut: Collection[Tile],
    grid: Grid,
) -> Site:
    world, level = game.world, place.name
    came_from = _ways(place, door, shut, grid)
    lanes = {door}

    def join(tile: Tile) -> None:
        while tile in came_from and tile not in lanes:
            lanes.add(tile)
            tile = came_from[tile]

    entrances = [it for name in world.exits.of(level) for it in doorsteps(world, place, name)]
    for tile in (*filter(grid.has, came_from), *place.layout.kept_clear, *entrances, *spared):
        join(tile)
    for item, (x, y) in lots.items():
        join((x + insides_of(game.pack)[item].door_x, y + furnishing(game.pack, item).height))
    for tile in (*came_from, *place.layout.fixtures):
        if not grid.stand(lanes, tile):
            join(next((it for it in _around(tile) if it in came_from and it != tile), door))
    steps = steps_from([door], lanes.__contains__)
    usable = {
        tile: stand
        for tile in came_from
        if tile not in spared
        and isinstance(place.thing_at(*tile), Brush | None)
        and (stand := grid.stand(lanes, tile))
    }
    soil = {tile for tile in usable if is_tillable(place, *tile)}
    served = Counter(usable[tile] for tile in soil)
    rank = {it: steps[it] - _STEPS_A_PLOT * served[it] for it in usable.values()}
    stands = dict(sorted(usable.items(), key=lambda it: (rank[it[1]], it[1], it[0])))
    return Site(level, door, grid, stands, lanes, soil, lots, steps)


def _nearest(place: Location, start: Tile, among: Collection[Tile]) -> Tile | None:
    """The nearest of these on foot. Of two, the one along the lane, to work row by row."""
    seen, queue = {start}, [start]
    for x, y in queue:
        if (x, y) in among:
            return x, y
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in seen:
                seen.add(near)
                if near in among or place.is_open(*near):
                    queue.append(near)
    return None


def _around(tile: Tile) -> list[Tile]:
    x, y = tile
    return [(x + dx, y + dy) for dy in (0, -1, 1) for dx in (0, -1, 1)]


def _ways(place: Location, door: Tile, built_on: Collection[Tile], grid: Grid) -> dict[Tile, Tile]:
    """Each tile that stays open when trees grow back, with the one before it from the door."""
    came_from: dict[Tile, Tile] = {}
    frontier = [(0, door, door)]
    while frontier:
        far, tile, before = heappop(frontier)
        if tile not in came_from:
            came_from[tile], (x, y) = before, tile
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                wild = isinstance(place.layout.fixtures.get(near), Tree)
                if place.is_open(*near) and not (wild or near in came_from or near in built_on):
                    cost = 1 if grid.has(near) else _OFF_GRID_COST
                    heappush(frontier, (far + cost, near, tile))
    return came_from


def steps_from(starts: list[Tile], can_enter: Callable[[Tile], bool]) -> dict[Tile, int]:
    """The steps to each tile that can be walked to, from the nearest of these."""
    found, queue = dict.fromkeys(starts, 0), starts.copy()
    for x, y in queue:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in found and can_enter(near):
                found[near] = found[x, y] + 1
                queue.append(near)
    return found


def _lots(
    game: Game, place: Location, door: Tile, spared: Collection[Tile]
) -> tuple[dict[str, Tile], set[Tile]]:
    """Near the door, with open ground all round. With no tile `spared` for crops, all of the soil
    is meant for them, so a lot keeps off that and makes do with open ground in front."""
    pack, lots, built_on = game.pack, dict[str, Tile](), set[Tile]()
    if not insides_of(pack) or pack.levels[place.name].indoors:
        return lots, built_on
    reached = _ways(place, door, (), Grid())
    sown = {tile for tile, plot in plots_in(place.land).items() if plot.crop}
    free = reached.keys() - sown - set(spared) - set(place.layout.kept_clear) - {door}
    soil = set() if spared else {tile for tile in free if is_tillable(place, *tile)}
    side = 1 if spared else 0
    for item in insides_of(pack):
        piece = furniture_of(pack, Goods(item))
        width, height = piece.size(pack)
        remoteness = {
            (x, y): abs(x - door[0])
            + abs(y - door[1])
            + _STEPS_A_LOST_PLOT * len(soil.intersection(piece.tiles(pack, x, y)))
            for x, y in sorted(free)
        }
        for x, y in sorted(remoteness, key=remoteness.__getitem__):
            rows, columns = range(y - side, y + height + 1), range(x - side, x + width + side)
            ground = set(product(columns, rows))
            if not free.issuperset(ground) or check_piece(game.world, place, piece, x, y):
                continue
            taken = built_on.union(piece.tiles(pack, x, y))
            shuts_off = len(reached) - len(taken) - len(_ways(place, door, taken, Grid()))
            if not shuts_off:
                lots[item], built_on = (x, y), taken
                free -= taken if spared else ground
                break
    return lots, built_on
