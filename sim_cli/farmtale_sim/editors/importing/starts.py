"""Where play begins in an imported level, and the scenarios that begin there."""

from itertools import chain
from typing import Any

import networkx as nx

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile, plain
from farmtale_core.api.packs import Layout, Spot
from farmtale_core.building import Furniture, furnishing
from farmtale_core.farming import crops_of
from farmtale_sim.editors.importing.ids import unused
from farmtale_sim.editors.importing.merge_context import NO_ROOM, MergeContext, closest

Data = dict[str, Any]
MODEL_SCENARIO = "sandbox"
SEED_KINDS, SEEDS_EACH, MEALS = 3, 12, 5


def with_starts(context: MergeContext, scenarios: Data) -> tuple[Data, str]:
    """The scenarios with the level's starts among them, and the name of one that starts there."""
    elsewhere = [name for name, it in scenarios.items() if it["start"]["level"] != context.name]
    own = unused(context.name, elsewhere)
    starts: dict[str, Tile] = {}
    for it in context.having("start"):
        if (name := it.meaning.start or own) in starts:
            context.skip(it, f"the scenario {name!r} has a start already")
        else:
            starts[name] = context.open_near(it)
    for name in scenarios.keys() - elsewhere - starts.keys():
        start = scenarios[name]["start"]
        starts[name] = context.nearest((start["x"], start["y"]))
    if not starts:
        starts[own] = x, y = _best_start(context)
        context.notes.append(f"the map has no start, so play begins at {x},{y}")
    placed = scenarios.copy()
    for name, (x, y) in starts.items():
        scenario = scenarios.get(name) or _new_scenario(context)
        placed[name] = scenario | {"start": plain.write(Spot(context.name, x, y))}
    return placed, own if own in starts else min(starts)


def _new_scenario(context: MergeContext) -> Data:
    """Like the sandbox, with seeds, and a bed and food if the level has no bed."""
    pack = context.pack
    model = pack.scenarios.get(MODEL_SCENARIO) or next(iter(pack.scenarios.values()))
    season = pack.calendar.month_seasons[model.month - 1]
    seeds = [crop.seed for crop in crops_of(pack).values() if crop.grows_in(season)][:SEED_KINDS]
    data: Data = plain.write(model)
    bundles: list[Data] = [{"item": seed, "count": SEEDS_EACH} for seed in seeds]
    beds = [name for name in pack.items if furnishing(pack, name).bed]
    own = context.layout.fixtures.values()
    if beds and not any(isinstance(it, Furniture) and it.is_bed(pack) for it in own):
        meal = max(pack.items, key=lambda name: pack.items[name].restore or 0)
        bundles += [{"item": beds[0]}, {"item": meal, "count": MEALS}]
    return data | {"items": [*data.get("items", ()), *bundles]}


def _best_start(context: MergeContext) -> Tile:
    """Where an exit arrives, or else amid the largest open stretch."""
    if spot := entrance(context.pack, context.name):
        return context.nearest((spot.x, spot.y))
    joined: Any = nx.utils.UnionFind(tiles := _open_tiles(context.layout))
    for x, y in tiles:
        joined.union((x, y), *(it for it in ((x + 1, y), (x, y + 1)) if it in joined.parents))
    middle = context.layout.width // 2, context.layout.height // 2
    return closest(max(joined.to_sets(), key=len), middle)


def entrance(pack: Pack, level: str) -> Spot | None:
    """Where the pack's own exits arrive in a level, or else where a scenario starts."""
    arrivals = (way.to for it in pack.levels.values() for way in it.exits.values())
    starts = (it.start for it in pack.scenarios.values())
    return next((spot for spot in chain(arrivals, starts) if spot.level == level), None)


def _open_tiles(layout: Layout) -> list[Tile]:
    found = [(n % layout.stride, n // layout.stride) for n, it in enumerate(layout.solid) if not it]
    if not found:
        raise BadInput(NO_ROOM)
    return found
