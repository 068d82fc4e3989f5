"""How far a pack's counters can go, and how much of each item it can ever hand out.

A step of a chain that never repeats counts once. Any other is taken to run without end.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from farmtale_core import Pack
from farmtale_core.farming.tables import crops_of
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forestry.tables import trees_of
from farmtale_core.pack import steps as s
from farmtale_core.pack.scripts import Repeat
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.inventory import own_slots, stack_limit
from farmtale_core.trade.tables import shops_of
from farmtale_sim.content.quantities import Ranges


def amount_ranges(pack: Pack) -> Ranges:
    return _counters(pack) | _items(pack)


def _steps(pack: Pack) -> Iterator[tuple[s.Step, float]]:
    """Each with the most times that it can run."""
    for chain in pack.chains.values():
        yield from ((step, 1 if chain.repeat is Repeat.NEVER else inf) for step in chain.steps)
    for dialogue in pack.dialogues.values():
        yield from ((step, inf) for step in dialogue.steps)


def _counters(pack: Pack) -> Ranges:
    starts = defaultdict[str, set[int]](lambda: {0})
    falls, rises = defaultdict[str, float](int), defaultdict[str, float](int)
    for step, times in _steps(pack):
        match step:
            case s.SetCounter(counter, int(to), add):
                starts[counter].add(to + add)
            case s.SetCounter(counter, None, add) if add:
                (rises if add > 0 else falls)[counter] += abs(add) * times
    return {
        ("counter", name): [(n - falls[name], n + rises[name]) for n in sorted(starts[name])]
        for name in pack.counters
    }


def _items(pack: Pack) -> Ranges:
    supply = defaultdict[str, float](int)
    for item, count in _sources(pack):
        supply[item] += count
    slots = len(own_slots(pack)) + 1  # and the cursor
    found: Ranges = {}
    for item in pack.items:
        found["collected", item] = [(0, supply[item])]
        found["carried", item] = [(0, min(supply[item], slots * stack_limit(pack, item)))]
    return found


def _sources(pack: Pack) -> Iterator[tuple[str, float]]:
    # Furniture is collected anew each time that it is built and broken up.
    kinds = {
        ItemKind.FURNITURE,
        *(it for shop in shops_of(pack).values() for it in shop.stock_kinds),
    }
    endless = [
        *(name for name, item in pack.items.items() if item.kind in kinds),
        *(item for shop in shops_of(pack).values() for item in shop.stock),
        *(item for crop in crops_of(pack).values() for item in (crop.seed, crop.fruit)),
        *(tree.drops for tree in trees_of(pack).values()),
        *forest_tables(pack).forest_gear,
    ]
    yield from ((item, inf) for item in endless)
    for item in pack.items:
        kits = (scenario.items for scenario in pack.scenarios.values())
        yield item, max((sum(it.count for it in kit if it.item == item) for kit in kits), default=0)
    yield from ((it.item, it.count) for task in pack.tasks.values() for it in task.reward)
    for step, times in _steps(pack):
        match step:
            case s.Give(item, count) | s.SpawnItem(item, _, count):
                yield item, count * times
            case s.AddStock(item):
                yield item, inf
