"""What each recipe takes and gives, for each way of filling its tags."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import attrs

from farmtale_core.crafting.tables import Recipe, machine_minutes, products, recipes_of
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.kinds import MINUTE
from farmtale_core.trade.conversions import at_counter
from farmtale_core.trade.shops import paid_for

MAKING, MAKING_AND_SELLING = "make", "make_and_sell"
"""The kinds of its conversions."""


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    known = _known_ways(pack)
    for name, recipe in recipes_of(pack).items():
        if recipe.needs_machine or any(pack.items[item].worth for item in recipe.makes):
            yield from _ways(pack, stats, name, recipe)
        else:  # it may have thousands of ways, and a bot asks again for each change of stats
            if name not in known:
                known[name] = tuple(_ways(pack, stats, name, recipe))
            yield from known[name]


@per_pack
def _known_ways(_: Pack) -> dict[str, tuple[Conversion, ...]]:
    """By recipe, for those whose ways do not depend on stats."""
    return {}


def _ways(pack: Pack, stats: Stats, name: str, recipe: Recipe) -> Iterator[Conversion]:
    near = pack.items_matching[recipe.near.item] if recipe.near else ()
    by_hand_ticks = 0 if recipe.needs_machine else recipe.minutes * MINUTE
    plain = Conversion(
        kind=MAKING,
        subject=name,
        livelihood="made" if recipe.at else None,
        gives=Amounts(dict(recipe.makes)),
        unlocks=recipe.unlock,
        machine=recipe.at,
        near=near,
        minutes=machine_minutes(stats, recipe) if recipe.needs_machine else 0,
        when=recipe.when,
    )
    plain = at_counter(pack, recipe.shop, plain) if recipe.shop else plain
    for items in product(*(pack.items_matching[query] for query in recipe.takes)):
        takes = Counter[str]()
        for item, count in zip(items, recipe.takes.values(), strict=True):
            takes[item] += count
        making = attrs.evolve(plain, takes=Amounts(dict(takes), recipe.gold, ticks=by_hand_ticks))
        yield making
        # Selling is listed by item alone, which says nothing of what this one is worth.
        for source in items[:1] or near:
            made = products(pack, recipe, source)
            if any(it.goods.made_of for it in made):
                gold = sum(paid_for(pack, stats, it.goods) * it.count for it in made)
                yield attrs.evolve(
                    making,
                    kind=MAKING_AND_SELLING,
                    gives=Amounts(gold=gold),
                    near=near if items else (source,),
                )
