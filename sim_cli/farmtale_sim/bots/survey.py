"""What a bot can find out about the world, knowing no item, level or person by name."""

from collections.abc import Iterator
from typing import TypeVar

from farmtale_core import Game, Pack
from farmtale_core.animals import herd_in, species_of
from farmtale_core.api.data import DAY, HOUR, MINUTE, Tile
from farmtale_core.api.game import Location, carries, date_at, find_route
from farmtale_core.api.packs import Conversion, Spot, conditions, per_pack, steps
from farmtale_core.api.story import all_hold, destination
from farmtale_core.building import Furniture
from farmtale_core.forestry import Tree
from farmtale_core.people import people_of, whereabouts
from farmtale_core.trade import keepers_of, sells, shops_of
from farmtale_sim.bots.opening import Timetable, When, Window, timetable
from farmtale_sim.bots.valuation import conversions_of

_CROSSING_MINUTES = 45
_LAST_ERRAND_HOURS = 14
P = TypeVar("P", bound=Furniture)


def position(game: Game) -> Spot:
    """The player's spot."""
    return Spot(game.state.player.level, *game.state.player.tile)


def distance(game: Game, spot: Spot) -> tuple[bool, int, str, int, int]:
    """A key that sorts the nearest first, and this level before any other."""
    here = position(game)
    far = max(abs(spot.x - here.x), abs(spot.y - here.y))
    return spot.level != here.level, far, spot.level, spot.y, spot.x


def open_levels(game: Game) -> list[str]:
    """The levels that exits and the boat now join to the player's."""
    pack, world, found = game.pack, game.world, [game.state.player.level]
    docks = [dock.level for _, dock in sorted(pack.docks.items()) if world.is_open(dock.door)]
    for level in found:
        ways = [way.to.level for way in world.exits.of(level).values() if world.is_open(way.door)]
        if level in docks:
            ways += docks
        found += [near for near in dict.fromkeys(ways) if near not in found]
    return found


def opened_by(pack: Pack, level: str) -> str | None:
    """The ability, if there is one, on which the story opens a door into this level."""
    ways = (way for it in pack.levels.values() for way in it.exits.values())
    doors = {way.door for way in ways if way.to.level == level}
    for chain in pack.chains.values():
        opened = {it.door for it in chain.steps if isinstance(it, steps.SetDoor) and it.open}
        match chain.when:
            case (conditions.HasAbility(name),) if opened & doors:
                return name
    return None


def levels_on_foot(game: Game, level: str) -> list[str]:
    """A level, and those that open exits join to it."""
    world, found = game.world, [level]
    for name in found:
        ways = (way.to.level for way in world.exits.of(name).values() if world.is_open(way.door))
        found += [near for near in dict.fromkeys(ways) if near not in found]
    return found


def has_time_to_go_out(game: Game, after_ticks: int = 0) -> bool:
    """Whether it is, or will by then be, still early enough in the day to begin an errand."""
    since_waking = (game.state.second - game.pack.calendar.wake_at) % DAY
    return since_waking + after_ticks < _LAST_ERRAND_HOURS * HOUR


def hinted_people(game: Game) -> list[str]:
    """The people to whom a hint now points."""
    world, hints = game.world, game.pack.hints
    spots = [destination(world, name) for name, it in hints.items() if all_hold(it.when, world)]
    places = {name: whereabouts(world, name) for name in people_of(game.pack)}
    return [name for name, at in places.items() if Spot(at.level, *at.tile) in spots]


def standing_room(game: Game, spot: Spot, reach: int) -> Spot | None:
    """A tile within reach of the spot that the player can walk to: beside it, if possible."""
    place, start = game.world.location(spot.level), position(game)
    if spot.level == start.level and game.world.reaches(spot.x, spot.y, reach):
        return start
    span = range(-reach, reach + 1)
    tiles = [Spot(spot.level, spot.x + dx, spot.y + dy) for dy in span for dx in span]
    tiles = [tile for tile in tiles if place.is_open(tile.x, tile.y)]
    if spot.level == start.level:
        tiles.sort(key=lambda tile: distance(game, tile))
    else:
        tiles.sort(key=lambda tile: abs(abs(tile.x - spot.x) + abs(tile.y - spot.y) - 1))
    return next((tile for tile in tiles if find_route(game.world, start, tile, player=True)), None)


def posts(game: Game, person: str) -> list[Spot]:
    """Where someone can be met, nearest first."""
    where, levels = whereabouts(game.world, person), open_levels(game)
    own = people_of(game.pack)[person]
    haunts = [haunt for haunt in own.also_at if game.world.is_open(haunt.door)]
    spots = [Spot(where.level, *where.tile), *haunts, *(own.schedule if haunts else ())]
    return sorted((spot for spot in spots if spot.level in levels), key=lambda s: distance(game, s))


def keepers(game: Game, item: str | None = None) -> list[str]:
    """Shopkeepers who can be reached, and who sell the item if one is named. Nearest first."""
    found = [
        name
        for name, shop in keepers_of(game.pack).items()
        if game.world.is_open(shops_of(game.pack)[shop].door)
        and (item is None or sells(game.world, shop, item))
        and posts(game, name)
    ]
    return sorted(found, key=lambda name: distance(game, posts(game, name)[0]))


def shops(game: Game) -> list[str]:
    """The shops whose keepers can be reached, open now or not. The nearest first."""
    found = {name: at[0] for name in keepers_of(game.pack) if (at := posts(game, name))}
    nearest = sorted(found, key=lambda name: distance(game, found[name]))
    return list(dict.fromkeys(keepers_of(game.pack)[name] for name in nearest))


def shop_level(game: Game, shop: str) -> str:
    """The level where a shop's keeper begins the day."""
    keeper = next(name for name, its in keepers_of(game.pack).items() if its == shop)
    return people_of(game.pack)[keeper].schedule[0].level


def shop_window(game: Game, shop: str, start: int, end: int) -> Window | None:
    """A shop's first opening between two seconds of the calendar, by its hours and by its door."""
    times = _shop_times(game.pack)[shop]
    return times.between(start, end) if times.is_known(game) else None


def shops_today(
    game: Game, item: str | None = None, start: int | None = None
) -> list[tuple[str, Window]]:
    """Shops that can be reached before they close, from now or from another second, and that sell
    the item if one is named. Those that are open come first, and then the nearest."""
    now, found = game.state.second if start is None else start, list[tuple[int, str, Window]]()
    for shop in shops(game):
        if item is None or sells(game.world, shop, item):
            away = shop_level(game, shop) != game.state.player.level
            there = now + (_CROSSING_MINUTES if away else 2) * MINUTE
            if window := shop_window(game, shop, there, (there // DAY + 1) * DAY):
                found.append((max(0, window.opens - there), shop, window))
    return [(shop, window) for _, shop, window in sorted(found, key=lambda it: it[0])]


@per_pack
def _shop_times(pack: Pack) -> dict[str, Timetable]:
    def when(door: str | None) -> When:
        return (conditions.DoorIsOpen(door),) if door else ()

    return {
        name: timetable(pack, (*when(it.door), *conditions.conditions_of(it.hours)))
        for name, it in shops_of(pack).items()
    }


def trip_ticks(game: Game, level: str) -> int:
    """Roughly how long it takes from a level to the shops and back."""
    levels = {shop_level(game, shop) for shop in shops(game)}
    if levels <= {level}:
        return 8 * MINUTE
    crossing = max((dock.minutes for dock in game.pack.docks.values()), default=0)
    return (2 * crossing + 30) * MINUTE


def pieces_in(place: Location, kind: type[P]) -> dict[Tile, P]:
    """The furniture of a kind: what was built, the oldest first, and then the level's own."""
    built = {tile: it for tile, it in place.land.placed.items() if isinstance(it, kind)}
    return built if len(built) == len(place.tiles_of(kind)) else built | place.things(kind)


def owned(game: Game) -> set[str]:
    """The player's abilities and tools, what they have built, and the items of their animals."""
    state, species = game.state, species_of(game.pack)
    placed = (it for land in state.levels.values() for it in land.placed.values())
    return {
        *state.story.abilities,
        *(it.item for it in state.player.slots.values() if it.item in game.pack.tool_uses),
        *(it.item for it in placed if isinstance(it, Furniture)),
        *(species[it.species].item for it in herd_in(state).values()),
    }


def beds(game: Game) -> list[Spot]:
    """The spot of each bed in the open levels."""

    def find() -> Iterator[Spot]:
        for level in open_levels(game):
            for (x, y), thing in game.world.location(level).things(Furniture).items():
                if thing.is_bed(game.pack):
                    yield Spot(level, x, y)

    return sorted(find(), key=lambda spot: distance(game, spot))


def trees(game: Game, level: str) -> list[tuple[Spot, str]]:
    """The trees that an axe fells, with their kinds. The nearest first."""
    standing, kinds = game.world.location(level).things(Tree), conversions_of(game.pack, "chop")
    found = [(Spot(level, *tile), it.kind) for tile, it in standing.items() if it.kind in kinds]
    return sorted(found, key=lambda entry: distance(game, entry[0]))


def has_tools(game: Game, conversion: Conversion) -> bool:
    """Whether the player carries the tools that a conversion needs."""
    return all(any(carries(game.world, tool) for tool in group) for group in conversion.tools)


def is_in_season(game: Game, conversion: Conversion) -> bool:
    """Whether a conversion can be done in this season."""
    season = date_at(game.pack.calendar, game.state.second).season
    return not conversion.seasons or season in conversion.seasons


def lying(game: Game) -> list[Spot]:
    """Every tile within walking distance that has something on it."""
    levels = open_levels(game)
    found = [
        Spot(level, *tile) for level in levels for tile in game.world.location(level).land.ground
    ]
    return sorted(found, key=lambda spot: distance(game, spot))
