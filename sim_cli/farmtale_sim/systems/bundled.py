"""The one table of adapters. On the console's map, a later one covers an earlier."""

from farmtale_sim.systems import (
    animals,
    books,
    building,
    bundles,
    caves,
    containers,
    crafting,
    farming,
    festivals,
    fishing,
    foraging,
    forest,
    forestry,
    friends,
    home,
    letters,
    orchard,
    orders,
    people,
    tides,
    trade,
)

ADAPTERS = tuple(
    it.ADAPTER
    for it in (
        farming,
        foraging,
        caves,
        tides,
        building,
        containers,
        home,
        crafting,
        forestry,
        friends,
        letters,
        orders,
        bundles,
        orchard,
        animals,
        people,
        trade,
        books,
        forest,
        fishing,
        festivals,
    )
)
