"""Tides in the CLI."""

from farmtale_sim.systems.adapter import Adapter

ADAPTER = Adapter(sheet_tables=("tide",))
