"""Quality, as two items for one: the plain, and the prime, which is of the best grade.

Goods of a middling grade count as part prime and part plain, which sell for as much together.
"""

from collections.abc import Collection, Iterable, Iterator

import attrs

from farmtale_core import Pack
from farmtale_core.api.game import Goods, Stats
from farmtale_core.api.packs import EATING, Amounts, Conversion
from farmtale_core.crafting import MAKING_AND_SELLING
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SALES
from farmtale_core.trade import paid_for
from farmtale_sim.lab.limits.tags import COUNT_AS


def graded_by(it: Conversion) -> list[str]:
    """The goods that it may give prime. A crop's seeds and an animal's extras are always plain."""
    items = list(it.gives.goods) if it.multiple > 1 else []
    return items[:1] if it.land == PLOT or it.home else items


def with_grades(
    pack: Pack, stats: Stats, conversions: Iterable[Conversion], graded: Collection[str]
) -> Iterator[Conversion]:
    """These, and what can be done with prime goods of the `graded` items."""
    for it in conversions:
        yield in_grades(pack, it)
        if len(it.takes.goods) == 1 and next(iter(it.takes.goods)) in graded:
            yield from _with_prime(pack, stats, it)
    for item in sorted(graded):
        takes, gives = Amounts({_prime(item): 1}), Amounts({item: 1})
        yield Conversion(kind=COUNT_AS, subject=item, takes=takes, gives=gives)


def in_grades(pack: Pack, it: Conversion) -> Conversion:
    """The same, giving some of its goods prime."""
    if not (items := graded_by(it)):
        return it
    goods, share = dict(it.gives.goods), _prime_share(pack, it.multiple)
    for item in items:
        goods[_prime(item)] = goods[item] * share
        goods[item] *= 1 - share
    return attrs.evolve(it, gives=attrs.evolve(it.gives, goods=goods))


def _prime(item: str) -> str:
    return f"{item} (best grade)"


def _prime_share(pack: Pack, multiple: float) -> float:
    assert pack.quality
    return (multiple - 1) / (max(it.sell_percent for it in pack.quality.grades) / 100 - 1)


def _with_prime(pack: Pack, stats: Stats, it: Conversion) -> Iterator[Conversion]:
    """Quality adds to what goods fetch and restore, and to nothing that is made of them."""
    assert pack.quality
    ((item, count),), grades = it.takes.goods.items(), dict(enumerate(pack.quality.grades, 1))
    top = max(grades, key=lambda number: grades[number].sell_percent)
    if it.kind in SALES:
        gives = Amounts(gold=count * paid_for(pack, stats, Goods(item, top)))
    elif it.gives.gold and not it.machine and it.kind != MAKING_AND_SELLING:
        gives = attrs.evolve(it.gives, gold=it.gives.gold * grades[top].sell_percent / 100)
    elif it.kind == EATING:
        more = max(
            (grade.energy_percent - 100) / 100 / _prime_share(pack, grade.sell_percent / 100)
            for grade in grades.values()
            if grade.sell_percent > 100
        )
        gives = Amounts(energy_units=it.gives.energy_units * (1 + more))
    else:
        return
    yield attrs.evolve(it, takes=attrs.evolve(it.takes, goods={_prime(item): count}), gives=gives)
