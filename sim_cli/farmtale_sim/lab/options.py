"""The command-line options that the lab's commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import Output
from farmtale_sim.lab.farm import MOST_DAYS
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.parsing import Target
from farmtale_sim.lab.setup import MOST_RUNS, Setup
from farmtale_sim.lab.subject import SUBJECTS, system_subjects
from farmtale_sim.lab.workers import Workers
from farmtale_sim.terminal.extras import require
from farmtale_sim.terminal.options import force_option, json_option, pack_options, workers_option
from farmtale_sim.terminal.progress import with_progress

Callback = Callable[..., None]
FAILURE_LOGS = Path("lab-failures")
INTERRUPTED = 130
_SYSTEM_SUBJECTS = system_subjects()
_FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
DAYS = click.IntRange(1, MOST_DAYS)

subject_option = click.option(
    "--subject",
    type=click.Choice(list(SUBJECTS)),
    help="What is played. By default the farm, unless only another subject is asked about."
    + "".join(
        f" The {name} has {it.default_runs} runs by default."
        for name, it in _SYSTEM_SUBJECTS.items()
    ),
)
vary_option = click.option(
    "--vary",
    metavar="PATH=VALUES",
    multiple=True,
    required=True,
    help="A list (1,2,5), a range (1..9) or a range with a step (1..9:2). May be repeated.",
)
metric_option = click.option(
    "--metric", "metrics", metavar="NAME", multiple=True, help="What to measure. May be repeated."
)


def output_options(command: Callback) -> Callback:
    """They reach the command as `outputs`, and are checked before any work is done."""

    @json_option
    @click.option("--csv", type=_FILE, help="Write one measurement to a row.")
    @click.option("--html", type=_FILE, help="Write a report with charts.")
    @force_option
    @wraps(command)
    def given(as_json: bool, csv: Path | None, html: Path | None, force: bool, **rest: Any) -> None:
        if html:
            require("--html", "matplotlib", "jinja2")
        if csv and html and csv.resolve() == html.resolve():
            raise BadInput("--csv and --html name the same file")
        with Output(force=force, rescue=True) as files:
            for file in filter(None, (csv, html)):
                files.check(file)
            command(outputs=Outputs(as_json, csv, html, force, files), **rest)

    return given


def worker_options(command: Callback) -> Callback:
    """They reach the command as `workers`."""

    @workers_option
    @click.option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    @wraps(command)
    def given(workers: int | None, cluster: str | None, **rest: Any) -> None:
        with Workers(workers, cluster, FAILURE_LOGS, with_progress) as pool:
            try:
                command(workers=pool, **rest)
            except KeyboardInterrupt:
                click.echo("Stopped.", err=True)
                raise click.exceptions.Exit(INTERRUPTED) from None

    return given


def play_options(runs: int, bot: str = "casual") -> Callable[[Callback], Callback]:
    """Who plays what, and how often. They reach the command as `setup`, `runs` and `seed`."""

    def decorate(command: Callback) -> Callback:
        @click.option(
            "--bot",
            metavar="BOT",
            help="casual, diligent, optimizer, random or FILE.py:Class. Give its "
            f"parameters with --set, as in bot.plots=20, bot.hours=6 or bot.crops=carrot."
            f"  [default: {bot}]",
        )
        @click.option("--days", type=DAYS, help="Days to play.  [default: 28]")
        @click.option("--scenario", metavar="NAME", help="Where to start.  [default: farm]")
        @click.option("--runs", type=click.IntRange(1, MOST_RUNS), help=f"[default: {runs}]")
        @click.option("--seed", type=click.IntRange(-(2**63), 2**63), default=0, metavar="N")
        @pack_options
        @wraps(command)
        def given(choice: PackChoice, **rest: Any) -> None:
            named = {key: rest.pop(key) for key in ("bot", "days", "scenario")}
            values = {key: value for key, value in named.items() if value is not None}
            subject = rest.pop("subject", "farm") or _implied_subject(choice, values, rest)
            own = _SYSTEM_SUBJECTS.get(subject)
            rest["runs"] = rest["runs"] or (own.default_runs if own else runs)
            command(setup=setup_of(choice, values, subject), **rest)

        return given

    return decorate


def _implied_subject(choice: PackChoice, values: dict[str, Any], given: dict[str, Any]) -> str:
    """Playing the farm to learn about another subject's numbers would find that none matter."""
    if values.keys() - {"scenario"}:
        return "farm"
    targets = [Target.parse(text).metric for text in given.get("targets", ())]
    for name, subject in _SYSTEM_SUBJECTS.items():
        if any(map(subject.claims, (*given.get("metrics", ()), *targets))):
            return name
    changes = (*given.get("vary", ()), *given.get("a", ()), *given.get("b", ()))
    paths = [text.partition("=")[0].strip() for text in changes]
    if 1 <= len(packs := given.get("packs", ())) <= 2:
        a, b = (PackChoice(it).source().data for it in (choice.pack, *packs)[-2:])
        paths += [table for table in a | b if a.get(table) != b.get(table)]
    claimed = (name for name, it in _SYSTEM_SUBJECTS.items() if all(map(it.claims, paths)))
    return next(claimed, "farm") if paths else "farm"


def pack_setup(choice: PackChoice) -> Setup:
    """For a command in which no bot plays, and a bot's parameter would be silently ignored."""
    setup = setup_of(choice)
    if idle := [path for path in setup.values if setup.is_parameter(path)]:
        raise BadInput(f"{idle[0]} is not a value of the pack").at("--set")
    return setup


def setup_of(
    choice: PackChoice, values: dict[str, Any] | None = None, subject: str = "farm"
) -> Setup:
    pack = "classic" if choice.pack is None else choice.pack
    return Setup(pack, {**choice.overrides, **(values or {})}, subject)
