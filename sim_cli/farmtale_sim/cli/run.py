"""`farmtale-sim run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from farmtale_core import BadInput, Timeline
from farmtale_core.storage.baselines import event_data
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_sim.cli.options import json_option, open_save, pack_options, print_json
from farmtale_sim.replay.playing import Playthrough, Unmet
from farmtale_sim.wording import event_text, summary_text

if TYPE_CHECKING:
    from farmtale_core.storage.saves.saver import Saver

folder = click.Path(path_type=Path)


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.option("--events", "show_events", is_flag=True, help="List every event.")
@click.option("--load", type=folder, metavar="DIR", help="Start from this save, not the header.")
@click.option("--save", type=folder, metavar="DIR", help="Keep the game in this save as it goes.")
@click.option("--laws", is_flag=True, help="First check the core's laws after every command.")
@pack_options
@json_option
def run(
    log: Path,
    show_events: bool,
    load: Path | None,
    save: Path | None,
    laws: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Play a log and show where it ends.

    Exits 1 if an `expect` line fails. Refused commands are listed, and are no failure.
    """
    opened = Log.open(log)
    timeline, begin_saving = _begin(opened, choice, load, save)
    if laws:
        _check_laws(opened, timeline, as_json)
    saver = begin_saving() if begin_saving else None
    play, ended = Playthrough(opened, timeline), False
    try:
        lists = _play(play, show_events, as_json)
        ended = True
    finally:
        saved = saver is None or saver.close(snapshot=ended)
    summary = timeline.game.summary()
    print_json(summary | lists) if as_json else click.echo(summary_text(summary))
    if saver and not saved:
        raise BadInput(f"the game could not be saved: {saver.trouble}").at(saver.slot)
    raise click.exceptions.Exit(int(bool(lists["failed_expects"])))


def _begin(
    log: Log, choice: PackChoice, load: Path | None, save: Path | None
) -> tuple[Timeline, Callable[[], "Saver"] | None]:
    if not (load or save):
        return Timeline(log.start(log.pack_source(choice).build())), None
    from farmtale_core.storage.saves.loading import Rulebook
    from farmtale_core.storage.saves.saver import Saver

    header = log.header_under(choice)
    if not load:
        rulebook = Rulebook.of(PackChoice(header.pack, header.set), log.pack_source(choice))
        timeline, play_seconds = Timeline(log.start(rulebook.pack)), 0
    else:
        # The save knows its pack, so a header that leaves `pack` out does not overrule it.
        named = choice.pack or (header.pack if header.pack != "classic" else None)
        loaded = open_save(load, PackChoice(named, header.set))
        if save and (save == load or save.resolve() == loaded.slot.resolve()):
            _proofread(log, loaded.timeline)
            return loaded.timeline, partial(Saver.resume, loaded)
        rulebook, timeline, play_seconds = loaded.rulebook, loaded.timeline, loaded.play_seconds
    return timeline, partial(Saver.create, save, rulebook, timeline, play_seconds) if save else None


def _proofread(log: Log, timeline: Timeline) -> None:
    """A slip on a late line must not leave somebody's save with half of the log played."""
    for _ in Playthrough(log, timeline.fork()):
        pass


def _check_laws(log: Log, timeline: Timeline, as_json: bool) -> None:
    from farmtale_sim.fuzz.failing_logs import first_unlawful_line

    if found := first_unlawful_line(log, timeline):
        line, broken = found
        data = {"line": line, "law": broken.law, "detail": broken.detail}
        print_json(data) if as_json else click.echo(f"line {line} breaks a law: {broken}")
        raise click.exceptions.Exit(1)


def _play(play: Playthrough, show_events: bool, as_json: bool) -> dict[str, list[dict[str, Any]]]:
    lists: dict[str, list[dict[str, Any]]] = {"refusals": [], "failed_expects": []}
    lists |= {"events": []} if show_events else {}

    def report(key: str, data: dict[str, Any], text: str) -> None:
        if as_json or key == "failed_expects":
            lists[key].append({"line": play.line, **data})
        if not as_json:
            click.echo(f"line {play.line}: {text}")

    for step in play:
        if isinstance(step, Unmet):
            report("failed_expects", {"mismatches": step.mismatches}, step.text())
            continue
        for data in map(event_data, step[1] if show_events else ()):
            report("events", data, event_text(data))
        if play.refused and (as_json or not show_events):
            report("refusals", {"reason": play.refused}, f"refused ({play.refused})")
    return lists
