"""Which water a tile belongs to, and what bites there."""

from collections.abc import Collection, Mapping

from farmtale_core.fishing.state import catches_in
from farmtale_core.fishing.tables import Fish, Water, fishing_tables
from farmtale_core.pack.layout import footprint
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import Season
from farmtale_core.story.conditions import all_hold


@per_pack_and_args
def chart(pack: Pack, level: str) -> Mapping[Tile, str]:
    """The water of each tile that has one, and that no solid scenery covers."""
    layout, found = pack.layout(level), dict[Tile, str]()
    for name, water in sorted(fishing_tables(pack).waters.items(), key=_particular_last):
        found |= dict.fromkeys(_tiles_of(pack, water, level), name)
    for (x, y), prop in layout.props.items():
        for tile in footprint(x, y, pack.props[prop]) if pack.props[prop].solid else ():
            found.pop(tile, None)
    return found


def _particular_last(entry: tuple[str, Water]) -> tuple[bool, bool, str]:
    name, water = entry
    return water.area is not None, bool(water.levels), name


def _tiles_of(pack: Pack, water: Water, level: str) -> list[Tile]:
    area = pack.areas[water.area] if water.area else None
    if (water.levels and level not in water.levels) or (area and area.level != level):
        return []
    terrains = set(water.terrains)
    within = set(footprint(area.x, area.y, area)) if area else None
    return [
        (x, y)
        for y, row in enumerate(pack.layout(level).terrain)
        if not terrains.isdisjoint(row)
        for x, terrain in enumerate(row)
        if terrain in terrains and (within is None or (x, y) in within)
    ]


def water_at(world: World, x: int, y: int) -> str | None:
    """Ground that can be walked on is no water, so a flat is one only while the tide covers it."""
    here = world.here
    water = chart(world.pack, here.name).get((x, y))
    return water if water and not (here.is_open(x, y) or here.thing_at(x, y)) else None


def bites(pack: Pack, fish: Fish, season: Season, occasions: Collection[str]) -> bool:
    """Whether the season and these occasions suit it."""
    if fish.seasons and season not in fish.seasons:
        return False
    if not fish.occasions:
        return True
    known = fishing_tables(pack).occasions
    met = {known[it].group for it in fish.occasions if it in occasions}
    return all(known[it].group in met for it in fish.occasions)


def is_known(world: World, fish: Fish) -> bool:
    """Whether the story has let it bite."""
    return all_hold(fish.when, world)


def biting(world: World, water: str | None = None) -> dict[str, int]:
    """The weight of each fish that may bite now, in that water or in any."""
    pack, tables = world.pack, fishing_tables(world.pack)
    season = world.date.season
    now = [name for name, it in tables.occasions.items() if all_hold(it.when, world)]
    return {
        name: fish.weight
        for name, fish in tables.fishes.items()
        if (water is None or water in fish.waters) and bites(pack, fish, season, now)
        if is_known(world, fish) and not (fish.once and name in catches_in(world.state))
    }
