"""A level for measuring crops: one plot, with a bed and a shop in reach, added to any pack."""

from typing import Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Season
from farmtale_core.api.packs import ItemKind
from farmtale_core.building import furnishing
from farmtale_core.farming import Crop, crops_of
from farmtale_core.trade import keepers_of
from farmtale_sim.bots.story_bot import last_stage
from farmtale_sim.bots.valuation import cheapest_tool
from farmtale_sim.lab.setup import Setup

NAME = "lab_bench"
PLOT = (3, 2)
PURSE = 10**12


def single_plot_setup(setup: Setup, gold: int = PURSE) -> Setup:
    """The level is only overrides, so a log's header can hold it."""
    pack, added = setup.build(), dict[str, Any]()
    tools = [cheapest_tool(pack, use) for use in ("hoe", "water")]
    if not all(tools):
        raise BadInput('no crop can be grown: the pack needs tools whose use is "hoe" and "water"')
    bed = next((name for name in pack.items if furnishing(pack, name).bed), NAME)
    if bed == NAME:
        added[f"items.{NAME}"] = {"kind": "furniture", "price": 1, "bed": True}
    ground = {"terrain": next(iter(pack.terrains)), "tillable": True, "solid": False}
    added[f"levels.{NAME}"] = {
        "grid": ".....\n" * 5,
        "legend": {".": ground},
        "objects": [{"furniture": bed, "x": 1, "y": 2}],
    }
    # Someone whom the pack can draw keeps the shop, so that the log can be watched.
    keeper = next(iter(keepers_of(pack)), NAME)
    for table, name, entry in (
        ("shops", NAME, {"stock_kinds": [kind.value for kind in ItemKind]}),
        ("people", keeper, {"schedule": [{"level": NAME, "x": 2, "y": 1}], "shop": NAME}),
    ):
        added |= {f"{table}.{name}": entry} if pack.tables[table] else {table: {name: entry}}
    for month in {first_month(pack, crop) for crop in crops_of(pack).values()}:
        added[f"scenarios.{scenario_of(month)}"] = {
            "start": {"level": NAME, "x": 2, "y": 2},
            "month": month,
            "day": 1,
            "time": setup.source.data["calendar"]["wake_at"],
            "stage": last_stage(pack),
            "money": gold,
            "items": [{"item": tool} for tool in tools],
        }
    return setup.changed(dict(sorted(added.items())))


def undisturbed(pack: Pack) -> Pack:
    """No story's rewards and no rain, so that a crop's figures are its own."""
    return attrs.evolve(pack, chains={}, rain=None)


def scenario_of(month: int) -> str:
    return f"{NAME}_{month}"


def first_month(pack: Pack, crop: Crop) -> int:
    """The month that opens the crop's longest unbroken stretch of growing weather."""
    months: tuple[Season, ...] = pack.calendar.month_seasons

    def stretch(start: int) -> int:
        ahead = [*months[start:], *months[:start]]
        return next((n for n, it in enumerate(ahead) if not crop.grows_in(it)), len(ahead))

    return 1 + max(range(len(months)), key=stretch)
