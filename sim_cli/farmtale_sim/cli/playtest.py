"""`farmtale-sim playtest`."""

from pathlib import Path

import attrs
import click

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.bots.loading import find_bot
from farmtale_sim.lab import options
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.simulation import RUNS_IN_BANDS
from farmtale_sim.lab.workers import Workers
from farmtale_sim.playtest.data import CSV_COLUMNS, csv_rows, study_data
from farmtale_sim.playtest.finding import find_players
from farmtale_sim.playtest.page import playtest_page
from farmtale_sim.playtest.study import StudyOptions, study
from farmtale_sim.terminal.options import pack_options, workers_option
from farmtale_sim.terminal.progress import with_progress

_USUAL = StudyOptions()


@click.command(context_settings={"show_default": True})
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--bot", "bots", metavar="BOT", multiple=True, default=_USUAL.bots, help="May be repeated."
)
@click.option(
    "--runs",
    type=click.IntRange(0, RUNS_IN_BANDS),
    default=_USUAL.runs,
    help="For each bot. With 0, no bot plays.",
)
@click.option(
    "--days", type=options.DAYS, default=_USUAL.most_days, help="The most that bots play."
)
@click.option("--scenario", metavar="NAME", help="Where bots start. By default, where players did.")
@click.option(
    "--stall-hours",
    type=click.FloatRange(0, min_open=True),
    default=_USUAL.stall_hours,
    help="So many waking game hours with nothing new are a stall.",
)
@workers_option
@pack_options
@options.output_options
def playtest(
    paths: tuple[Path, ...],
    bots: tuple[str, ...],
    runs: int,
    days: int,
    scenario: str | None,
    stall_hours: float,
    workers: int | None,
    choice: PackChoice,
    outputs: Outputs,
) -> None:
    """Show what players did in these logs, saves or folders of them, beside the bots."""
    for_bots = {path: it for path, it in choice.overrides.items() if path.startswith("bot.")}
    of_pack = {path: it for path, it in choice.overrides.items() if path not in for_bots}
    choice = attrs.evolve(choice, overrides=of_pack)
    plan = StudyOptions(
        choice, list(dict.fromkeys(bots)), for_bots, runs, days, scenario, stall_hours
    )
    for bot in bots:
        find_bot(bot)
    if choice.pack:
        choice.source().build()
    with (
        Workers(0 if workers == 1 else workers, progress=with_progress) as pool,
        study(find_players(paths), plan, pool) as found,
    ):
        for it in found.skipped:
            click.echo(f"skipped: {it.why}", err=True)
        if not found.players:
            raise BadInput("none of the logs or saves could be read")
        with outputs.rows(*CSV_COLUMNS) as add_row:
            for row in csv_rows(found) if outputs.csv else ():
                add_row(*row)
        page = playtest_page(found)
        outputs.finish(page, study_data(found), ok=not page.failures)
