"""`farmtale-sim simulate`."""

from pathlib import Path
from typing import Any

import click

from farmtale_sim import lab
from farmtale_sim.lab import estimates, options
from farmtale_sim.lab.farm import DEFAULT_BOT, DEFAULT_DAYS
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.simulation_page import simulation_page
from farmtale_sim.lab.run_report import RunReport
from farmtale_sim.lab.subject import Run
from farmtale_sim.terminal.text import counted


@click.command()
@options.play_options(runs=10)
@click.option("--logs", type=options.FOLDER, help="Save every run here, as a log to watch.")
@options.output_options
@options.worker_options
def simulate(
    setup: lab.Setup,
    runs: int,
    seed: int,
    logs: Path | None,
    outputs: Outputs,
    workers: lab.Workers,
) -> None:
    """Have a bot play, and show how its farm fares. Exits 1 if a run fails."""
    summaries: list[dict[str, Any]] = []
    with outputs.rows("seed", "day", "measure", "value") as add_row:

        def keep(seed: int, run: Run) -> None:
            if not isinstance(report := run.detail, RunReport):
                return
            if outputs.as_json:
                summaries.append(report.summary | {"seed": seed})
            for number, day in enumerate(report.days, 1):
                for measure, value in day._asdict().items():
                    add_row(seed, number, measure, value)
            for what, flows in report.flows().items():
                for flow, amount in flows.items():
                    add_row(seed, None, f"{what}: {flow}", amount)
            for first, came in report.firsts.items():
                add_row(seed, None, f"first: {first}", came)
            for name in report.lacks:
                add_row(seed, None, f"lacks: {name}", 1)
            for milestone, reached in run.values([*report.milestones, *run.unreached]).items():
                add_row(seed, None, milestone, reached)

        result = lab.simulate(setup, runs, seed, workers, logs, keep)
    bot = setup.values.get("bot", DEFAULT_BOT)
    days = counted(setup.values.get("days", DEFAULT_DAYS), "day")
    title = f"The {bot} bot on {setup.label}: {days}, {counted(runs, 'run')}"
    means = {name: stats.estimate for name, stats in result.metrics.items()}
    data = {
        "runs": summaries,
        "metrics": estimates.values(means),
        "unreached": estimates.unreached(means),
        "days": [day._asdict() for day in result.days],
        "flows": {what: result.flows(what) for what in ("gold", "energy")},
        "income": result.flows("income"),
        "hours": result.flows("hours"),
        "firsts": {
            name: {"day": day, "runs": result.firsts[name].total()}
            for name, day in result.first_days().items()
        },
        "lacks": dict(result.lacks),
        "setbacks": [
            {"day": day, "reason": reason, "runs": runs}
            for reason, days in result.setbacks.items()
            for day, runs in sorted(days.items())
        ],
        **result.failures.data(),
    }
    outputs.finish(simulation_page(title, result), data, ok=not result.failures.count)
