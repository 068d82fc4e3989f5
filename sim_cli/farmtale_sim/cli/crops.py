"""`farmtale-sim crops`."""

import attrs
import click

from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.lab import options
from farmtale_sim.lab.crops import best_at, idle_prices
from farmtale_sim.lab.output.crops_page import crops_page
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.terminal.options import pack_options
from farmtale_sim.terminal.text import counted


@click.command()
@click.option("--days", type=options.DAYS, default=28, show_default=True)
@click.option(
    "--scenario", metavar="NAME", help="Whose shops must sell the seeds.  [default: farm]"
)
@pack_options
@options.output_options
def crops(days: int, scenario: str | None, choice: PackChoice, outputs: Outputs) -> None:
    """Grow each crop alone on one plot, and show what it earns."""
    setup = options.pack_setup(choice)
    found = lab.measure_crops(setup, days, scenario)
    data = {name: attrs.asdict(figures) for name, figures in found.items()}
    with outputs.rows("crop", "measure", "value") as add_row:
        for name, figures in data.items():
            for measure in (key for key in figures if key != "seasons"):
                add_row(name, measure, figures[measure])
            figures["best_at"] = best_at(found, name)
    title = f"The crops of {setup.label} over {counted(days, 'day')}"
    notes = idle_prices(setup)
    outputs.finish(crops_page(title, found, notes), {"crops": data, "notes": notes})
