"""Choosing the tiles to build on."""

from math import inf

from farmtale_core import Pack
from farmtale_core.animals import husbandry, species_of
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Goods, Location
from farmtale_core.building import furnishing, furniture_of
from farmtale_core.containers import Chest
from farmtale_core.crafting import Machine, machines_of
from farmtale_core.farming import plots_in, sprinklers_of
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.sites import Site, steps_from

_CROP_STEPS, _SOIL_STEPS = 4, 8
"""How much further off it will put a machine, to spare a crop, or ground that could bear one."""
_SHARE_OF_A_NEW_SITE, _BEST_SHARE, _OVERLAP = 0.8, 0.9, 0.1
"""For `share_for_crops`: in a room that is not built yet; at best; and how fast it falls as the
last of the soil is served."""


def choose(hand: Farmhand, site: Site, place: Location, item: str, count: int) -> list[Tile]:
    """Up to `count` tiles to build an item on. Machines and chests stand close together, since
    they are visited daily. For the rest, ground that grows nothing comes first, and then the soil
    that is furthest from the crops."""
    pack, made = hand.game.pack, plots_in(place.land)
    if item in site.lots:
        return [site.lots[item]]
    unbuilt = [it for it in plots.unbuilt(site, place) if hand.reaps(site, it)]
    sown = {tile for tile, plot in made.items() if plot.crop} - plots.given_up(hand, place)
    beside_lanes = [tile for tile in unbuilt if tile not in site.lanes]
    wet = plots.sprinkled(place)
    if reach := sprinklers_of(pack).get(item):
        dry = {tile: 3 if tile in made else 2 for tile in unbuilt if tile in site.soil - wet}
        return _covering(beside_lanes, dry, sown, reach, count)
    if improvement := plots.improvers(pack).get(item):
        plain = site.soil - plots.near(place, item)
        weights = {tile: 5 if tile in made else 1 for tile in unbuilt if tile in plain}
        return _covering(beside_lanes, weights, sown, improvement.tiles, count)
    free = [tile for tile in beside_lanes if tile not in sown]
    barren = [tile for tile in free if tile not in site.soil]
    soil = sorted(
        (it for it in free[::-1] if it in site.soil), key=lambda it: (it in wet, it in made)
    )
    ranked = soil if furnishing(pack, item).on_soil else barren + soil
    if item in machines_of(pack) or isinstance(furniture_of(pack, Goods(item)), Chest):
        detours = _detours(site, place)
        if any(it.near for it in machines_of(pack).get(item, {}).values()):
            detours = _by_soil(site, place, item)
        ranked += [tile for tile in beside_lanes if tile in sown]
        ranked.sort(
            key=lambda it: (
                detours.get(site.stands[it], inf)
                + _CROP_STEPS * (it in sown)
                + _SOIL_STEPS * ((it in site.soil) + (it in wet))
            )
        )
    piece, left, chosen = furniture_of(pack, Goods(item)), set(ranked), list[Tile]()
    for tile in ranked:
        if len(chosen) == count:
            break
        if left.issuperset(tiles := piece.tiles(pack, *tile)) and piece.fits(place, *tile):
            chosen.append(tile)
            left.difference_update(tiles)
    return chosen


def _detours(site: Site, place: Location) -> dict[Tile, float]:
    """What each tile of the lanes would add to the round of the machines and chests."""
    visited = [site.stand_for(it) for it in (*place.things(Machine), *place.things(Chest))]
    steps = steps_from(visited or [site.door], site.lanes.__contains__)
    return {tile: far + site.steps.get(tile, 0) / 3 for tile, far in steps.items()}


def _by_soil(site: Site, place: Location, item: str) -> dict[Tile, float]:
    """`_detours` for machines that need a crop near. They cluster, so one plant serves many."""
    like = [tile for tile, it in place.things(Machine).items() if it.item == item]
    detours = _detours(site, place)
    x, y = (
        like
        or [min(site.soil & site.lanes, key=lambda it: detours.get(it, inf), default=site.door)]
    )[0]
    return {it: 3 * max(abs(it[0] - x), abs(it[1] - y)) for it in site.lanes}


def _covering(
    free: list[Tile], weights: dict[Tile, int], sown: set[Tile], reach: int, count: int
) -> list[Tile]:
    """Each where it reaches the most weight that no other does, even in place of a crop."""
    span, chosen = range(-reach, reach + 1), list[Tile]()
    scores = {tile: -2 if tile in sown else 0 for tile in free}

    def add(x: int, y: int, amount: int) -> None:
        for near in ((x + dx, y + dy) for dx in span for dy in span):
            if near in scores:
                scores[near] += amount

    for tile, weight in weights.items():
        add(*tile, weight)
    while (
        scores and len(chosen) < count and scores[best := max(scores, key=scores.__getitem__)] > 0
    ):
        chosen.append(best)
        del scores[best]
        for tile in ((best[0] + dx, best[1] + dy) for dx in span for dy in span):
            add(*tile, -weights.pop(tile, 0))
    return chosen


def share_for_crops(hand: Farmhand, site: Site, served: frozenset[Tile]) -> float:
    """Of what one more sprinkler or the like would reach, roughly how much is soil that is free,
    and not served already."""
    if site.level not in hand.open_levels:
        return _SHARE_OF_A_NEW_SITE
    place = hand.game.world.location(site.level)
    dry = site.soil - served
    free = len(dry.intersection(plots.unbuilt(site, place)))
    return _BEST_SHARE * free / (len(dry) + _OVERLAP * len(site.soil) + 1)


def room_for_animals(pack: Pack, level: str) -> int:
    return husbandry(pack).room.get(level, 0) if species_of(pack) else 0
