"""`farmtale-sim replay`."""

import sys
from functools import partial
from pathlib import Path

import click

from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.safe_output import printable, unguarded
from farmtale_sim.replay.coverage import measure
from farmtale_sim.replay.coverage_report import CoverageReport, Threshold
from farmtale_sim.replay.junit import check_report_path, write_junit
from farmtale_sim.replay.results import Replayer, Result, find_logs
from farmtale_sim.replay.sharing import each_log
from farmtale_sim.terminal.options import (
    force_option,
    json_option,
    pack_options,
    print_json,
    workers_option,
)
from farmtale_sim.terminal.progress import with_progress


@click.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--approve", is_flag=True, help="Rewrite the baselines whose play changed, and say how."
)
@click.option(
    "--allow-refusals", is_flag=True, help="With --approve, accept commands that are newly refused."
)
@click.option(
    "--repair", is_flag=True, help="Rewrite walking and waiting, so that the same deeds happen."
)
@click.option(
    "--junit", type=click.Path(path_type=Path, dir_okay=False), help="Write a JUnit report."
)
@click.option("--coverage", is_flag=True, help="Say what the logs exercise, and what is missing.")
@click.option(
    "--fail-under",
    metavar="[KIND=]PERCENT",
    multiple=True,
    help="Fail if coverage is less, as in commands=100 or island.crops=50. May be repeated.",
)
@workers_option
@force_option
@pack_options
@json_option
def replay(
    paths: tuple[Path, ...],
    approve: bool,
    allow_refusals: bool,
    repair: bool,
    junit: Path | None,
    coverage: bool,
    fail_under: tuple[str, ...],
    workers: int | None,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Hold logs, or folders of them, to their baselines and `expect` lines."""
    if allow_refusals and (repair or not approve):
        raise click.UsageError("--allow-refusals goes with --approve, and not with --repair")
    if junit:
        check_report_path(junit, force)
    thresholds = [Threshold.parse(it) for it in fail_under]
    logs, replayer = find_logs(paths), Replayer(choice)
    work = (
        partial(replayer.approve, allow_refusals=allow_refusals, force=force)
        if approve
        else replayer.check
    )
    if repair:
        work = partial(replayer.repair, approved=approve)
    results = list(
        with_progress(each_log(logs, work, Result.lost, workers), "Replaying", len(logs))
    )
    for message in dict.fromkeys(result.error for result in results if result.error):
        click.echo(f"error: {message}", err=True)
    covered = None
    if coverage or thresholds:
        passed = [result.file for result in results if result.ok]
        covered = CoverageReport(measure(passed, choice, workers), thresholds)
    if as_json:
        more = {"coverage": covered.data()} if covered else {}
        print_json({"results": [result.data() for result in results], **more})
    else:
        _print(results)
        if covered:
            click.echo("\n".join(covered.lines()))
    if junit:
        write_junit(junit, results, covered, force)
    worst = max(2 if result.error else int(not result.ok) for result in results)
    raise click.exceptions.Exit(worst or int(bool(covered and covered.shortfalls)))


def _print(results: list[Result]) -> None:
    if not (played := [result for result in results if not result.error]):
        return
    for result in played:
        mark = click.style("ok  ", fg="green") if result.ok else click.style("FAIL", fg="red")
        click.echo(f"{mark} {printable(result.text())}", unguarded(sys.stdout))
    passed = sum(result.ok for result in results)
    click.echo(f"{passed} passed, {len(results) - passed} failed")
