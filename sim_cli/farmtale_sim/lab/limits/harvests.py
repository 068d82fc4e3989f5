"""What a harvest can give a player who has one of each group of rival perks, and one meal.

A crop is lifted at one moment, so it gains by no two rivals, and by no two meals. The programme
may choose afresh for each harvest, which is more than any player can.
"""

from collections.abc import Hashable, Mapping
from functools import cache

from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.grades import in_grades

Harvests = Mapping[Hashable, list[Mapping[str, float]]]
"""By the kind and subject of a crop's conversion."""
_MOST_CHOICES = 16
"""With more, the remaining groups count as if all of their members could be had."""


def harvests(best: Advantages) -> Harvests:
    stats = best.stats()
    systems = [it for it in best.systems.all if _crops(best.conversions(stats, [it]))]

    @cache
    def crops(without: frozenset[str]) -> list[Conversion]:
        return _crops(best.conversions(best.stats(without=without), systems))

    def yields(without: frozenset[str]) -> list[object]:
        return [(it.gives, it.multiple) for it in crops(without)]

    choices = [frozenset[str]()]
    for group in map(frozenset, (*best.rivals, best.meals)):
        helpful = [it for it in sorted(group) if yields(group - {it}) != yields(group)]
        if len(helpful) > 1 and len(choices) * len(helpful) <= _MOST_CHOICES:
            choices = [others | group - {it} for others in choices for it in helpful]
    found: dict[Hashable, list[Conversion]] = {}
    for it in (it for without in choices for it in crops(without)):
        ways = found.setdefault((it.kind, it.subject), [])
        if not any(_is_as_good(other, it) for other in ways):
            ways[:] = [*(other for other in ways if not _is_as_good(it, other)), it]
    return {key: [in_grades(best.pack, it).gives.goods for it in of] for key, of in found.items()}


def _crops(conversions: list[Conversion]) -> list[Conversion]:
    return [it for it in conversions if it.land == PLOT]


def _is_as_good(one: Conversion, other: Conversion) -> bool:
    has = one.gives.goods
    enough = all(has.get(item, 0) >= count for item, count in other.gives.goods.items())
    return enough and one.multiple >= other.multiple
