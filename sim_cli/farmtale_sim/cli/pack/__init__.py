"""`farmtale-sim pack`."""

import click

from farmtale_sim.cli.pack.making import art, build, new, schema, translate
from farmtale_sim.cli.pack.reading import check, show
from farmtale_sim.cli.pack.sheets import export, import_, verify


@click.group(commands=[new, schema, art, translate, build, show, check, export, verify, import_])
def pack() -> None:
    """Start, check, translate and zip a pack, look into one, and edit it in a spreadsheet."""
