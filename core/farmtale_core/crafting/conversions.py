"""What each recipe takes and gives, for each way of filling its tags."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import attrs

from farmtale_core.crafting.tables import products, recipes_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.schema.kinds import MINUTE
from farmtale_core.trade.tables import sell_price


def conversions(pack: Pack) -> Iterator[Conversion]:
    for name, recipe in recipes_of(pack).items():
        for items in product(*(pack.items_matching[query] for query in recipe.takes)):
            takes = Counter[str]()
            for item, count in zip(items, recipe.takes.values(), strict=True):
                takes[item] += count
            by_hand_ticks = 0 if recipe.needs_machine else recipe.minutes * MINUTE
            making = Conversion(
                kind="make",
                subject=name,
                takes=Amounts(dict(takes), ticks=by_hand_ticks),
                gives=Amounts(dict(recipe.makes)),
                machine=recipe.at,
                minutes=recipe.minutes if recipe.needs_machine else 0,
                when=recipe.when,
            )
            yield making
            # Selling is listed by item alone, which says nothing of what this one is worth.
            made = products(pack, recipe, items[0] if items else None)
            if any(it.goods.made_of for it in made):
                gold = sum(sell_price(pack, it.item, it.goods.made_of) * it.count for it in made)
                yield attrs.evolve(making, kind="make_and_sell", gives=Amounts(gold=gold))
