"""Fitting the player and their things to changed levels and numbers.

Whatever no longer has a place becomes items on the nearest ground that can be walked to.
"""

from farmtale_core.pack.layout import flood
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.collision import centre, stands_clear
from farmtale_core.rules.fitting import Notice, NoticeKind, Refit
from farmtale_core.rules.inventory import restack, slot_range
from farmtale_core.rules.location import Location
from farmtale_core.rules.stats import stats_of
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.goods import Pile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import CURSOR
from farmtale_core.systems.loading import systems_of


def refit_land(refit: Refit) -> None:
    pack, state, player = refit.pack, refit.state, refit.state.player
    state.levels.setdefault(player.level, Land())
    for level, land in sorted(state.levels.items()):
        _uproot(refit, level, land)
    for system in systems_of(pack).all:
        system.fit(refit)
    if not stands_clear((here := refit.location(player.level)).is_open, player.x, player.y):
        player.x, player.y = map(centre, _free_ground(pack, here, player.tile))
        text = f"the level changed, so the player was moved to {player.tile}"
        refit.notices.append(Notice(NoticeKind.PLAYER_MOVED, text))
    _refit_player(refit)
    for level, spilt in sorted(refit.spilt.items()):
        if spilt:
            _lay_down(refit, level, spilt)
    if refit.gone:
        tiles = "tile is" if refit.gone == 1 else "tiles are"
        text = f"the level changed, so {refit.gone} worked or planted {tiles} gone"
        refit.notices.append(Notice(NoticeKind.TILES_LOST, text, refit.gone))


def _uproot(refit: Refit, level: str, land: Land) -> None:
    """Clear every tile that the level has since filled, or lost."""
    pack, layout, hooks = refit.pack, refit.pack.layout(level), systems_of(refit.pack).hooks
    placed, land.placed = land.placed, {}
    # Where the player has already put something, anything wild that is new counts as cleared.
    taken = {
        tile for at, thing in placed.items() if not thing.fixed for tile in thing.tiles(pack, *at)
    }
    land.cleared = {tile for tile in land.cleared if layout.holds(*tile)} | {
        tile
        for tile, own in layout.fixtures.items()
        if own.wild and (tile in taken or any(tile in it.tiles_in_use(land) for it in hooks))
    }
    location = Location(pack, level, land)
    for tile in sorted(land.ground):
        if not location.is_open(*tile) and not ((own := location.thing_at(*tile)) and own.wild):
            refit.spilt.setdefault(level, []).extend((tile, it) for it in land.ground.pop(tile))
    emptied = 0
    for tile, old in sorted(placed.items()):
        thing, spare = old.specialised(pack).fitted(pack)
        if thing and thing.fixed and layout.has_own(thing, *tile):
            location.update(tile, thing)
        elif thing and not thing.fixed and _has_room(location, thing, tile):
            location.put(tile, thing)
        elif thing:
            spare = [*thing.remains(pack), *thing.contents(), *spare]
        refit.spill(level, tile, spare)
        refit.gone += not (spare or old.fixed or tile in land.placed)
        emptied += bool(thing and not isinstance(thing, type(old)) and not spare)
    if emptied:
        text = f"what was under way in {emptied} of the things in {level} is lost"
        refit.notices.append(Notice(NoticeKind.WORK_LOST, text, emptied, level))
    standing = ((tile, location.thing_at(*tile)) for tile in land.hits)
    land.hits = {tile: land.hits[tile] for tile, it in standing if it and it.can_be_struck()}


def _has_room(location: Location, thing: Placed, at: Tile) -> bool:
    tiles = thing.tiles(location.pack, *at)
    # A thing that cannot become an item may stay on a reserved tile. People then stand beside it.
    reserved = location.layout.kept_clear if thing.remains(location.pack) else ()
    return all(
        thing.fits(location, *it) and not location.thing_at(*it) and it not in reserved
        for it in tiles
    )


def _refit_player(refit: Refit) -> None:
    pack, player = refit.pack, refit.state.player
    stats = stats_of(systems_of(pack), pack, refit.state)
    most, own = stats.energy_max, slot_range(pack, stats)
    player.fatigue_units = min(player.fatigue_units, most)
    player.winded_units = min(player.winded_units, most - player.fatigue_units)
    player.wounds = min(player.wounds, pack.health.max - 1)
    player.chosen_slot = min(player.chosen_slot, pack.inventory.hotbar - 1)
    player.lifted_from_slot = min(player.lifted_from_slot, own[-1])
    for slot in sorted(player.slots.keys() - {CURSOR, *own}):
        stack = player.slots.pop(slot)
        if (free := next((n for n in own if n not in player.slots), None)) is None:
            refit.spill(player.level, player.tile, [stack])
        else:
            player.slots[free] = stack
    refit.spill(player.level, player.tile, restack(pack, player.slots, own))


def _lay_down(refit: Refit, level: str, spilt: list[tuple[Tile, Pile]]) -> None:
    location = refit.location(level)
    for tile, pile in spilt:
        to = _free_ground(refit.pack, location, tile)
        location.land.ground[to] = (*location.land.ground.get(to, ()), pile)
    piles = tuple(pile for _, pile in spilt)
    things = ", ".join(f"{it.count} {it.item}" for it in piles[:8]) + ", ..." * (len(piles) > 8)
    text = f"what lost its place in {level} lies nearby: {things}"
    refit.notices.append(Notice(NoticeKind.THINGS_MOVED, text, level=level, things=piles))


def _free_ground(pack: Pack, location: Location, near: Tile) -> Tile:
    """The nearest tile that is joined to a start or a tile kept clear, and so no sealed pocket."""
    starts = (scenario.start for scenario in pack.scenarios.values())
    anchors = [
        *location.layout.kept_clear,
        *((it.x, it.y) for it in starts if it.level == location.name),
    ]
    return min(
        flood(anchors, location.is_open),
        key=lambda tile: ((tile[0] - near[0]) ** 2 + (tile[1] - near[1]) ** 2, tile[::-1]),
        default=location.nearest_open(*near),
    )
