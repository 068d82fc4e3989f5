"""Fitting the player and their things to changed levels and numbers.

Whatever no longer has a place becomes items on the nearest ground that can be walked to.
"""

from collections.abc import Iterator

import attrs

from farmtale_core.pack.layout import flood
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import ItemKind
from farmtale_core.refit.notice import Kind, Notice
from farmtale_core.rules.gliding import centre, stands_clear
from farmtale_core.rules.inventory import fill, own_slots, stack_limit
from farmtale_core.rules.place import Place
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.land import Land, Pile
from farmtale_core.state.people import Station
from farmtale_core.state.player import CURSOR, Slots, Stack
from farmtale_core.state.state import State

Spill = list[tuple[Tile, Pile]]


def refit_land(pack: Pack, state: State) -> Iterator[Notice]:
    player = state.player
    state.levels.setdefault(player.level, Land())
    places = {}
    for name, land in sorted(state.levels.items()):
        spilt = _uproot(pack, name, land)
        place = places[name] = Place(name, pack.layout(name), land)
        spilt += _empty_vanished_chests(pack, place)
        if name == player.level:
            if not stands_clear(place.is_open, player.x, player.y):
                player.x, player.y = map(centre, _free_ground(pack, place, player.tile))
                yield Notice(
                    Kind.PLAYER_MOVED,
                    f"the level changed, so the player was moved to {player.tile}",
                )
            spilt += _refit_player(pack, state, place)
        for tile, pile in spilt:
            to = _free_ground(pack, place, tile)
            land.ground[to] = (*land.ground.get(to, ()), pile)
        if spilt:
            things = ", ".join(f"{pile.count} {pile.item}" for _, pile in spilt[:8])
            yield Notice(
                Kind.THINGS_MOVED,
                f"{len(spilt)} things in {name} lost their place and lie nearby: {things}",
            )
    for name, person in state.people.items():
        if (walk := person.walk) and not all(pack.layout(walk.level).holds(*t) for t in walk.tiles):
            person = attrs.evolve(person, walk=None)
        if at := person.station:
            place = places.get(at.level) or Place(at.level, pack.layout(at.level), Land())
            person = attrs.evolve(person, station=Station(at.level, place.nearest_open(*at.tile)))
        state.people[name] = person


def _uproot(pack: Pack, name: str, land: Land) -> Spill:
    """Clear every tile that the level has since filled, or lost."""
    layout, spilt = pack.layout(name), Spill()
    land.cleared = {tile for tile in land.cleared if layout.holds(*tile)}
    land.regrow_on_day = {t: day for t, day in land.regrow_on_day.items() if t in layout.trees}
    # Where the player has already put something, a new tree or patch of brush counts as cleared.
    wild = layout.trees.keys() | layout.brush
    land.cleared |= wild & {*land.plots, *land.built, *land.trees}
    bare = Place(name, layout, Land(cleared=land.cleared))

    for tile, item in sorted(land.built.items()):
        in_the_way = tile in layout.kept_clear or pack.items[item].kind is not ItemKind.FURNITURE
        if in_the_way or not bare.is_open(*tile):
            spilt.append((tile, Pile(land.built.pop(tile), 1)))
            land.hits.pop(tile, None)
    land.trees = {tile: tree for tile, tree in land.trees.items() if bare.is_open(*tile)}
    for tile, plot in sorted(land.plots.items()):
        if not bare.is_open(*tile):
            del land.plots[tile]
            spilt += [(tile, Pile(pack.crops[plot.crop].seed, 1))] if plot.crop else []
        elif plot.crop:
            plot.growth = min(plot.growth, pack.crops[plot.crop].stages[-1])
        plot.moisture = min(plot.moisture, pack.soil.soaked)
    for tile in sorted(land.ground):
        if not bare.is_open(*tile) and not bare.tree_at(*tile):
            spilt += [(tile, pile) for pile in land.ground.pop(tile)]
    struck = {*land.built, *land.trees, *(layout.trees.keys() - land.cleared)}
    land.hits = {tile: hits for tile, hits in land.hits.items() if tile in struck}
    return spilt


def _empty_vanished_chests(pack: Pack, place: Place) -> Spill:
    spilt = Spill()
    for tile, slots in sorted(place.land.chests.items()):
        for slot in sorted(slot for slot in slots if slot >= place.chest_size(pack, tile)):
            stack = slots.pop(slot)
            spilt.append((tile, Pile(stack.item, stack.count)))
        size = place.chest_size(pack, tile)
        spilt += [(tile, pile) for pile in _restack(pack, slots, range(size))]
        if not slots:
            del place.land.chests[tile]
    return spilt


def _refit_player(pack: Pack, state: State, place: Place) -> Spill:
    player = state.player
    player.fatigue_units = min(player.fatigue_units, pack.energy.max)
    player.winded_units = min(player.winded_units, pack.energy.max - player.fatigue_units)
    player.wounds = min(player.wounds, pack.health.max - 1)
    player.chosen_slot = min(player.chosen_slot, pack.inventory.hotbar - 1)
    if player.open_chest and not place.chest_size(pack, player.open_chest):
        player.open_chest = None
    spilt = Spill()
    for slot in sorted(player.slots.keys() - {CURSOR, *own_slots(pack)}):
        stack = player.slots.pop(slot)
        if (free := next((n for n in own_slots(pack) if n not in player.slots), None)) is None:
            spilt.append((player.tile, Pile(stack.item, stack.count)))
        else:
            player.slots[free] = stack
    player.lifted_from_slot = min(player.lifted_from_slot, own_slots(pack)[-1])
    return spilt + [(player.tile, pile) for pile in _restack(pack, player.slots, own_slots(pack))]


def _restack(pack: Pack, slots: Slots, among: range) -> Iterator[Pile]:
    """Spread stacks that are now too tall over the slots, and yield what finds no room."""
    for slot, stack in sorted(slots.items()):
        if stack.count > (limit := stack_limit(pack, stack.item)):
            slots[slot] = Stack(stack.item, limit)
            if left := fill(slots, among, stack.item, stack.count - limit, limit):
                yield Pile(stack.item, left)


def _free_ground(pack: Pack, place: Place, near: Tile) -> Tile:
    """The nearest tile that is joined to a post, an arrival or a start, and so no sealed pocket."""
    starts = (scenario.start for scenario in pack.scenarios.values())
    anchors = [*place.layout.kept_clear, *((it.x, it.y) for it in starts if it.level == place.name)]
    return min(
        flood(anchors, place.is_open),
        key=lambda tile: ((tile[0] - near[0]) ** 2 + (tile[1] - near[1]) ** 2, tile[::-1]),
        default=place.nearest_open(*near),
    )
