"""`farmtale-sim story`."""

from itertools import chain
from pathlib import Path
from typing import Any

import attrs
import click

from farmtale_core import BadInput, Pack, Timeline
from farmtale_core.api.story import Trace, chain_reports
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.output import marked_with, write_file
from farmtale_sim.replay.playing import LogPlayer
from farmtale_sim.terminal.options import (
    force_option,
    json_option,
    pack_options,
    print_json,
    print_result,
)
from farmtale_sim.terminal.text import game_time

_OURS = marked_with('text-anchor="middle">\n<title>Story graph</title>')


@click.command()
@click.argument("log", type=click.Path(path_type=Path), required=False)
@click.option("--line", type=click.IntRange(1), help="Stop after this line of the log.")
@click.option("--trace", "show_trace", is_flag=True, help="List every start, step and block.")
@click.option("--graph", type=click.Path(path_type=Path, dir_okay=False), help="Draw it, as SVG.")
@force_option
@pack_options
@json_option
def story(
    log: Path | None,
    line: int | None,
    show_trace: bool,
    graph: Path | None,
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Show where every chain stands at the end of a log, or at one of its lines."""
    if graph and graph.suffix.lower() != ".svg":
        raise BadInput("the graph is drawn as SVG, so its name must end in .svg").at(graph)
    if log is None:
        if not graph:
            raise click.UsageError("give a log, or --graph alone to draw the pack's story")
        _draw(graph, choice.source().build(), {}, force)
        print_result(as_json, {"graph": str(graph)}, f"wrote {graph}")
        return
    play, trace = _play_to(Log.open(log), choice, line, show_trace)
    game = play.timeline.game
    reports = chain_reports(game.world)
    if graph:
        _draw(graph, game.pack, {report.chain: report.state for report in reports}, force)
    if as_json:
        chains = [attrs.asdict(report) for report in reports]
        found = {"line": play.line, "story_stage": game.state.story.stage, "chains": chains}
        print_json(found | ({"trace": trace} if show_trace else {}))
        return
    for row in trace:
        click.echo("line {line}, tick {tick}: {text}".format(**row))
    click.echo(f"After line {play.line}: {game_time(game)}, stage {game.state.story.stage}")
    click.echo("\n".join(report.text() for report in reports))


def _play_to(
    log: Log, choice: PackChoice, line: int | None, tracing: bool
) -> tuple[LogPlayer, list[dict[str, Any]]]:
    trace, rows = Trace(), list[dict[str, Any]]()
    game = log.start(log.pack_source(choice).build(), trace if tracing else None)
    play = LogPlayer(log, Timeline(game), last_line=line)
    for _ in chain([None], play):  # the start first, and then each line
        play.timeline.game.story.tracer = trace if tracing else None
        rows += [{"line": play.line, "tick": tick, "text": text} for tick, text in trace.take()]
    return play, rows


def _draw(path: Path, pack: Pack, states: dict[str, str], force: bool) -> None:
    from farmtale_sim.content.story_graph import story_svg

    write_file(path, story_svg(pack, states), force=force, ours=_OURS)
