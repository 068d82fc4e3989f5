"""Recipes that ask for tags, as one conversion each and not one for every way of filling them."""

from collections.abc import Hashable, Sequence

import attrs

from farmtale_core import Pack
from farmtale_core.api.packs import Amounts, Conversion
from farmtale_core.crafting import MAKING, MAKING_AND_SELLING, recipes_of

COUNT_AS = "count_as"
"""The kind of conversion that turns an item into one of its tags, such as `#fish`."""


def with_tags_pooled(pack: Pack, conversions: Sequence[Conversion]) -> list[Conversion]:
    found: dict[Hashable, Conversion] = {}
    for number, it in enumerate(conversions):
        made = it.kind in (MAKING, MAKING_AND_SELLING)
        if not (recipe := recipes_of(pack).get(it.subject) if made else None):
            found[number] = it
            continue
        # What it sells for depends on its first ingredient, which therefore keeps its name.
        first = next(iter(it.takes.goods), "") if it.kind == MAKING_AND_SELLING else ""
        if (key := (it.kind, it.subject, first, it.near)) in found:
            continue
        takes = (recipe.with_item(next(iter(recipe.takes)), first) if first else recipe).takes
        found[key] = attrs.evolve(it, takes=attrs.evolve(it.takes, goods=dict(takes)))
        for tag in (query for query in takes if query not in pack.items):
            for item in pack.items_matching[tag]:
                found[tag, item] = Conversion(
                    kind=COUNT_AS, subject=tag, takes=Amounts({item: 1}), gives=Amounts({tag: 1})
                )
    return list(found.values())
