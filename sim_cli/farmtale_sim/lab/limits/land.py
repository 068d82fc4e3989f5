"""Room for plots, machines and animals, in the levels that the player can reach or build."""

from collections.abc import Sequence

from farmtale_core import Pack
from farmtale_core.api.packs import Conversion
from farmtale_core.building import furnishing, insides_of
from farmtale_core.farming import Brush, soil_of, sprinklers_of
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import (
    FLOOR_UNDER_GLASS,
    PLOTS,
    PLOTS_AT_MIDNIGHT,
    UNDER_GLASS,
    Accounts,
    goods,
    on_day,
    use_of,
)
from farmtale_sim.lab.limits.labour import worked
from farmtale_sim.lab.limits.programme import Label, Resource

TILLED, _ALLOWED = Resource("tilled"), Resource("tiles", "all")


def site_for(pack: Pack, item: str) -> Resource:
    """Room for one such piece: the tiles that it covers, how many of them must be soil, and the
    levels that it is kept to."""
    size, piece = tiles_under(pack, item), furnishing(pack, item)
    return Resource("site", " ".join([str(size), str(size * piece.on_soil), *piece.only_in]))


def tiles_under(pack: Pack, item: str) -> int:
    piece = furnishing(pack, item)
    return piece.width * piece.height


def ground_for(building: str) -> Resource:
    return Resource("ground for", building)


def room_in(level: str) -> Resource:
    return Resource("room", level)


def soil_in(best: Advantages, level: str) -> int:
    """How many of its tiles can be plots."""
    layout = best.pack.layout(level)
    return sum(
        layout.tillable[y * layout.stride + x] or isinstance(layout.fixtures.get((x, y)), Brush)
        for x, y in best.reach.tiles[level]
    )


def write_land(
    accounts: Accounts, best: Advantages, conversions: Sequence[Conversion], most: int | None
) -> None:
    """With `most`, no more than so many tiles are used in all.

    The inside of a building can be used only while it stands, and so takes up its ground.
    """
    pack, capped = best.pack, most is not None
    rooms = {it.home: it.room for it in conversions}
    accounts.give_daily(_ALLOWED, most or 0)
    built = {it.machine for it in conversions if it.machine and not it.home}
    buildings = {it.level: item for item, it in insides_of(pack).items()}
    sites = {site_for(pack, item): item for item in sorted({*built, *sprinklers_of(pack)})}
    days = [period.start for period in accounts.timeline.periods]
    for day in days:
        entry = accounts.entry(day, Label("till", "plot")).gain(TILLED, day, 1)
        entry.tie_break_cost = len(days)  # more than keeping it, so that none is tilled twice
        entry.add(worked("hoe"), day, -1).close()
    for level, reached in sorted(best.reach.tiles.items()):
        if not reached:
            continue
        tiles, soil = Resource("tiles", level), Resource("soil", level)
        tillable = soil_in(best, level)
        room = {tiles: len(reached), soil: tillable, room_in(level): rooms.get(level, 0)}
        if level not in buildings:
            for resource, count in room.items():
                accounts.give_daily(resource, count)
        _write_soil_by_day(accounts, soil, tillable, most)
        glass = level in soil_of(pack).all_year_in
        for day in days:
            if level in buildings:
                entry = accounts.entry(day).add(use_of(goods(buildings[level])), day, -1)
                entry.add(ground_for(buildings[level]), day, -1)
                for resource, count in room.items():
                    entry.add(resource, day, count)
                period = accounts.timeline.period_with(day)
                entry.close(Resource("only one", f"{level} {day}"), len(period))
            if tillable:
                entry = accounts.entry(day).add(PLOTS, day, 1).add(UNDER_GLASS, day, glass)
                entry.add(PLOTS_AT_MIDNIGHT, day, 1).add(_ALLOWED, day, -capped)
                entry.add(tiles, day, -1).add(soil, day, -1).add(use_of(TILLED), day, -1).close()
            for item in buildings.values():
                if level in (furnishing(pack, item).only_in or [level]):
                    entry = accounts.entry(day).add(ground_for(item), day, 1)
                    entry.add(tiles, day, -tiles_under(pack, item)).close()
            for site, item in sites.items():
                size, piece = tiles_under(pack, item), furnishing(pack, item)
                if not piece.only_in or level in piece.only_in:
                    entry = accounts.entry(day).add(site, day, 1)
                    entry.add(FLOOR_UNDER_GLASS, day, glass * size)
                    entry.add(tiles, day, -size).add(_ALLOWED, day, -capped * size)
                    entry.add(soil, day, -size if piece.on_soil else 0).close()


def _write_soil_by_day(accounts: Accounts, soil: Resource, count: int, most: int | None) -> None:
    """Even where days are pooled, a plot holds one crop on each. So a season of 28 days has room
    for two crops of ten, and not for 2.7."""
    for day in filter(accounts.timeline.is_pooled, range(accounts.timeline.days) if count else ()):
        accounts.give(on_day(soil, day), day, count)
        entry = accounts.entry(day).add(on_day(soil, day), day, -1).add(on_day(PLOTS, day), day, 1)
        if most is not None:
            accounts.programme.given[on_day(_ALLOWED, day), accounts.timeline.period_of[day]] = most
            entry.add(on_day(_ALLOWED, day), day, -1)
        entry.close()
