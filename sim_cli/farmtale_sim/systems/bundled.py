"""The one table of adapters. On the console's map, a later one covers an earlier."""

from farmtale_sim.systems import building, farming, forest, forestry, people, trade

ADAPTERS = tuple(it.ADAPTER for it in (farming, building, forestry, people, trade, forest))
