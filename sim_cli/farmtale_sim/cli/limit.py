"""`farmtale-sim limit`."""

import attrs
import click

from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.lab import options
from farmtale_sim.lab.limits import MOST_DAYS
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.limit_page import limit_page
from farmtale_sim.terminal.options import pack_options
from farmtale_sim.terminal.text import counted


@click.command()
@click.option("--scenario", default="farm", show_default=True, help="Where the player starts.")
@click.option("--days", type=click.IntRange(1, MOST_DAYS), default=28, show_default=True)
@click.option(
    "--tiles",
    type=click.IntRange(0, 10**6),
    metavar="N",
    help="Use at most so many tiles for plots, machines and trees.  [default: all in reach]",
)
@pack_options
@options.output_options
def limit(
    scenario: str, days: int, tiles: int | None, choice: PackChoice, outputs: Outputs
) -> None:
    """Work out the most profit that any player could make on average, and what holds it there."""
    setup = options.pack_setup(choice)
    found = lab.limit(setup, scenario, days, tiles)
    with outputs.rows("week", "measure", "value") as add_row:
        add_row(None, "profit", found.profit)
        for number, week in enumerate(found.weeks, 1):
            add_row(number, "income", week.income)
            add_row(number, "profit", week.profit)
            tables = {"plan": week.plan, "invests": week.invests, "binds": week.binds}
            for what, amounts in tables.items():
                for name, amount in amounts.items():
                    add_row(number, f"{what}: {name}", amount)
    title = f"The limit of {setup.label} from {scenario}, over {counted(days, 'day')}"
    title += "" if tiles is None else f" on {counted(tiles, 'tile')}"
    outputs.finish(limit_page(title, found), attrs.asdict(found))
