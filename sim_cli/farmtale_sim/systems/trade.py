"""Trade in the CLI."""

from farmtale_sim.systems.adapter import Adapter

ADAPTER = Adapter(weights={"buy": 20})
