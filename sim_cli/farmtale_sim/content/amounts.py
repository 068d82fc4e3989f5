"""How far a pack's counters can go, and how much of each item it can ever hand out.

A step of a chain that never repeats counts once. Any other is taken to run without end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf

from farmtale_core import Pack
from farmtale_core.api.game import BAG_SLOTS, stack_limit
from farmtale_core.api.packs import Conversion, ItemKind, Repeat
from farmtale_core.api.packs import steps as s
from farmtale_sim.content.quantities import Ranges, highest


def amount_ranges(pack: Pack, conversions: Iterable[Conversion]) -> Ranges:
    return _counters(pack) | _items(pack, conversions)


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


def _items(pack: Pack, conversions: Iterable[Conversion]) -> Ranges:
    supply = defaultdict[str, float](int)
    for item, count in _sources(pack, conversions):
        supply[item] += count
    slots = pack.inventory.hotbar + highest(pack, BAG_SLOTS) + 1  # and the cursor
    found: Ranges = {}
    for query, items in pack.items_matching.items():
        total = sum(supply[item] for item in items)
        room = slots * max(stack_limit(pack, item) for item in items)
        found["collected", query] = [(0, total)]
        found["carried", query] = [(0, min(total, room))]
    return found


def _sources(pack: Pack, conversions: Iterable[Conversion]) -> Iterator[tuple[str, float]]:
    yield from ((item, inf) for it in conversions for item in it.gives.goods)
    # Furniture is collected anew each time that it is built and broken up.
    yield from ((name, inf) for name, it in pack.items.items() if it.kind is ItemKind.FURNITURE)
    for item in pack.items:
        kits = (scenario.items for scenario in pack.scenarios.values())
        yield item, max((sum(it.count for it in kit if it.item == item) for kit in kits), default=0)
    yield from ((it.item, it.count) for task in pack.tasks.values() for it in task.reward)
    for step, times in _steps(pack):
        match step:
            case s.Give(item, count) | s.SpawnItem(item, _, count):
                yield item, count * times
