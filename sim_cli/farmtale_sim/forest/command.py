"""`farmtale-sim forest`."""

import os
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput, Pack, Timeline
from farmtale_core.api.data import unknown
from farmtale_core.forest import Difficulty, Mode, drawn, forest_tables, make_map
from farmtale_core.storage.logs import Header, PackChoice
from farmtale_core.storage.recorder import recording
from farmtale_sim.forest import batches
from farmtale_sim.forest.expedition import SCENARIO, Metrics, play_to_end
from farmtale_sim.forest.strategies import STRATEGIES
from farmtale_sim.terminal.options import (
    force_option,
    json_option,
    pack_options,
    print_json,
    workers_option,
)
from farmtale_sim.terminal.progress import with_progress
from farmtale_sim.terminal.text import counted, counts_text

_SEED = click.IntRange(-(2**63), 2**63)
_MOST_EXPEDITIONS = 1_000_000
_MOST_LISTED = 10


def _some_of(noun: str, known: Iterable[str], default: str) -> Callable[..., Any]:
    """An option that takes one name, several with commas, or `all`."""
    names = [str(name) for name in known]

    def read(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
        words = [word.strip().lower() for text in given for word in text.split(",")]
        for word in words:
            if word not in (*names, "all"):
                raise BadInput(unknown(noun, word, [*names, "all"])).at(f"--{noun}")
        return names if "all" in words else list(dict.fromkeys(words))

    text = f"{', '.join(names)}; several with commas; or all.  [default: {default}]"
    return click.option(
        f"--{noun}", multiple=True, default=[default], callback=read, metavar="NAME", help=text
    )


@click.command()
@_some_of("mode", Mode, "polling")
@_some_of("difficulty", Difficulty, "normal")
@_some_of("strategy", STRATEGIES, "careful")
@click.option("--map-seed", type=_SEED, metavar="N", help="By default run 0 has map 0, and so on.")
@click.option("--seed", type=_SEED, default=0, metavar="N", help="The first run's; it counts up.")
@click.option(
    "--runs", type=click.IntRange(1), default=1, help="For each mode, difficulty and strategy."
)
@click.option("--scenario", default=SCENARIO, show_default=True, help="What the bot brings.")
@workers_option
@click.option("--check", is_flag=True, help="Check invariants after every command; exit 1 if not.")
@click.option(
    "--record", type=click.Path(path_type=Path), metavar="LOG", help="Write one run's log."
)
@force_option
@pack_options
@json_option
def forest(
    mode: list[str],
    difficulty: list[str],
    strategy: list[str],
    map_seed: int | None,
    seed: int,
    runs: int,
    scenario: str,
    workers: int | None,
    check: bool,
    record: Path | None,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Send bots into the Dark Forest, and report survival, length and loot."""
    kinds = list(product(map(Mode, mode), map(Difficulty, difficulty), strategy))
    if (total := len(kinds) * runs) > _MOST_EXPEDITIONS:
        raise BadInput(f"at most {_MOST_EXPEDITIONS:,} expeditions, not {total:,}").at("--runs")
    if record and total > 1:
        raise BadInput(f"a log holds one expedition, not {total:,}").at("--record")
    pack, header = choice.source().build(), Header.of(choice, scenario, seed, debug=True)
    if not (rules := forest_tables(pack).forest):
        raise BadInput("the pack has no [forest]").at("--pack")
    header.start(pack)
    plans = [
        batches.ExpeditionPlan(*kind, run if map_seed is None else map_seed, seed + run)
        for kind in kinds
        for run in range(runs)
    ]
    if record:
        _record(record, pack, header, plans[0], force)
    playing = batches.play_all(pack, scenario, plans, workers or os.cpu_count() or 1, check)
    results = list(zip(plans, with_progress(playing, "Exploring", total), strict=True))
    first = results[0][1]
    report: dict[str, Any] = {
        "map": drawn(pack, rules, make_map(pack, rules, plans[0].map_seed).rooms),
        **plans[0]._asdict(),
        **(first._asdict() if isinstance(first, Metrics) else {"digest": None}),
        "results": batches.rows((o, it) for o, it in results if isinstance(it, Metrics)),
        "failures": [
            o._asdict() | {"fault": it.fault} for o, it in results if isinstance(it, batches.Broken)
        ],
    }
    if as_json:
        print_json(report)
    else:
        click.echo(_story(report) if total == 1 and report["results"] else _table(report))
        for failure in report["failures"][:_MOST_LISTED]:
            line = "FAIL {mode} {difficulty} {strategy}, map seed {map_seed}, seed {seed}: {fault}"
            click.echo(line.format(**failure))
        if check:
            failures = counted(len(report["failures"]), "failure")
            click.echo(f"{counted(total, 'expedition')} checked, {failures}")
    raise click.exceptions.Exit(int(bool(report["failures"])))


def _record(
    log: Path, pack: Pack, header: Header, plan: batches.ExpeditionPlan, force: bool
) -> None:
    timeline = Timeline(header.start(pack))
    crash = None
    with recording(log, header.beside(log), timeline, force):
        try:
            play_to_end(timeline.game, plan.embark, plan.strategy, timeline.play)
        except Exception as error:  # the log that leads up to a crash is the one most wanted
            crash = error
    if crash:
        raise crash


def _story(report: dict[str, Any]) -> str:
    lines = {
        "played": "{mode}, {difficulty}, {strategy}; map seed {map_seed}, seed {seed}",
        "outcome": "{outcome} in stage {stages}, with health {health}",
        "length": "{results[0][real_minutes]} real minutes, and {farm_minutes} on the farm",
        "kills": "{kills}",
        "finds": "{listed}, worth {loot_gold} gold",
        "digest": "{digest}",
    }
    listed = counts_text(report["finds"])
    told = [f"{name:9}{text.format(listed=listed, **report)}" for name, text in lines.items()]
    return "\n".join([*(" ".join(row) for row in report["map"]), "", *told])


def _table(report: dict[str, Any]) -> str:
    layout = "{:9} {:10} {:8} {:>7} {:>8} {:>12} {:>6} {:>7} {:>10} {:>5}".format
    heads = "mode,difficulty,strategy,runs,survival,95% interval,stages,minutes,loot gold,kills"
    lines = [layout(*heads.split(","))]
    for row in report["results"]:
        (low, high), margin = row["survival_interval"], row["loot_gold_margin"]
        loot = f"{row['loot_gold']:.0f}" + ("" if margin is None else f" ± {margin:.0f}")
        names = row["mode"], row["difficulty"], row["strategy"], f"{row['runs']:,}"
        shares = f"{row['survival']:.1%}", f"{low * 100:.1f}-{high:.1%}"
        lines.append(
            layout(*names, *shares, row["stages"], row["real_minutes"], loot, f"{row['kills']:.2f}")
        )
    return "\n".join(lines)
