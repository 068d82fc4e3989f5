"""The one table of adapters. On the console's map, a later one covers an earlier."""

from farmtale_sim.systems import building, crafting, farming, forest, forestry, people, trade

ADAPTERS = tuple(
    it.ADAPTER for it in (farming, building, crafting, forestry, people, trade, forest)
)
