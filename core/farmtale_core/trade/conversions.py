"""Buying each ware of each shop, and selling any item to it."""

from collections.abc import Iterator

import attrs

from farmtale_core.pack.conditions import DoorIsOpen, conditions_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.validation import all_steps
from farmtale_core.people.tables import Send, people_of
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.stats import Stats
from farmtale_core.state.goods import Goods
from farmtale_core.trade.shops import paid_for, price_asked
from farmtale_core.trade.tables import AddStock, can_be_sold, first_stock, keepers_of, shops_of

BUYING, SELLING = "buy", "sell"
"""The kinds of its conversions."""


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    added = [step for _, step in all_steps(pack) if isinstance(step, AddStock)]
    for name in shops_of(pack):
        buying = at_counter(pack, name, Conversion(kind=BUYING, subject=name))
        wares: list[tuple[str, AddStock | None]] = [
            (it, None) for it in sorted(first_stock(pack)[name])
        ]
        for item, step in wares + [(it.add_stock, it) for it in added if it.shop == name]:
            price = Amounts(gold=price_asked(pack, stats, item))
            yield attrs.evolve(buying, takes=price, gives=Amounts({item: 1}), after_step=step)
        for item in (it for it in pack.items if can_be_sold(pack, it)):
            paid = Amounts(gold=paid_for(pack, stats, Goods(item)))
            yield attrs.evolve(buying, kind=SELLING, takes=Amounts({item: 1}), gives=paid)


def at_counter(pack: Pack, name: str, conversion: Conversion) -> Conversion:
    """The same, but done only near that shop's keeper while it is open."""
    shop, keepers = (
        shops_of(pack)[name],
        [it for it, its in keepers_of(pack).items() if its == name],
    )
    sent = (step for _, step in all_steps(pack) if isinstance(step, Send))
    spots: list[Spot] = [step.to for step in sent if step.to and step.send in keepers]
    for person in map(people_of(pack).__getitem__, keepers):
        spots += (*person.posts(), *person.also_at)
    door = (DoorIsOpen(shop.door),) if shop.door else ()
    when = (*conversion.when, *door, *conditions_of(shop.hours))
    return attrs.evolve(conversion, spots=tuple(spots), reach=pack.reach["trade"], when=when)
