"""`farmtale-sim run`. Saves and the fuzzer, a tenth of start-up, load only if they are used."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click

from farmtale_core import BadInput, Timeline
from farmtale_core.storage.event_text import event_data
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import PackNames, joined
from farmtale_sim.replay.playing import LogPlayer, Unmet
from farmtale_sim.terminal.options import json_option, pack_options, print_result
from farmtale_sim.terminal.saves import open_save
from farmtale_sim.terminal.text import event_text, summary_text

if TYPE_CHECKING:
    from farmtale_core.storage.saves.drafts import Draft

folder = click.Path(path_type=Path)


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.option("--events", "show_events", is_flag=True, help="List every event.")
@click.option("--load", type=folder, metavar="DIR", help="Start from this save, not the header.")
@click.option("--save", type=folder, metavar="DIR", help="Keep all of the play in this save.")
@click.option("--force", is_flag=True, help="Save even if the pack moves or removes things.")
@click.option("--laws", is_flag=True, help="First check the core's laws after every command.")
@pack_options
@json_option
def run(
    log: Path,
    show_events: bool,
    load: Path | None,
    save: Path | None,
    force: bool,
    laws: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Play a log and show where it ends.

    Exits 1 if an `expect` line fails. Refused commands are listed, and are no failure.
    """
    opened = Log.open(log)
    timeline, draft, note = _begin(opened, choice, load, save, force)
    if laws:
        _check_laws(opened, timeline, as_json)
    with draft or nullcontext():
        try:
            lists = _play(LogPlayer(opened, timeline), show_events, as_json)
        except (BrokenPipeError, KeyboardInterrupt):
            if draft:
                click.echo(f"note: the run was cut short, so nothing was saved in {save}", err=True)
            raise
        try:
            for slot in draft.commit() if draft else ():
                click.echo(f"note: another line of play in {save} is now the save {slot}", err=True)
            if note:
                click.echo(f"note: {save}: {note}", err=True)
        finally:
            summary = timeline.game.summary()
            print_result(as_json, summary | lists, summary_text(summary))
    raise click.exceptions.Exit(int(bool(lists["failed_expects"])))


def _begin(
    log: Log, choice: PackChoice, load: Path | None, save: Path | None, force: bool
) -> tuple[Timeline, "Draft | None", str]:
    """The text is a note for when the play has been saved."""
    if not (load or save):
        return Timeline(log.start(log.pack_source(choice).build())), None, ""
    from farmtale_core.storage.saves.drafts import Draft
    from farmtale_core.storage.saves.rulebook import Rulebook
    from farmtale_core.storage.saves.saver import Sitting

    header, note = log.header_under(choice), ""
    if not load:
        rulebook = Rulebook.of(PackChoice(header.pack, header.set), log.pack_source(choice))
        sitting = Sitting(rulebook, Timeline(log.start(rulebook.pack)))
    else:
        # The save knows its pack, so a header that leaves `pack` out does not overrule it.
        named = choice.pack or (header.pack if header.pack != "classic" else None)
        loaded = open_save(load, PackChoice(named, header.set))
        sitting = Sitting.continuing(loaded)
        if save and (save == load or save.resolve() == loaded.slot.resolve()):
            if loaded.upsets and not force:
                advice = "check --pack and the log's header, or pass --force to fit it to the pack"
                upsets = "; ".join(it.text for it in loaded.upsets)
                raise BadInput(f"nothing was saved, as {upsets}; {advice}").at(loaded.slot)
            save = loaded.slot
        else:
            sitting = attrs.evolve(sitting, after=None)
        if save and loaded.rulebook.label != loaded.start.pack:
            note = _note_of_move(loaded.start.pack, loaded.rulebook.label, bool(sitting.after))
    return sitting.timeline, Draft(save, sitting) if save else None, note


def _note_of_move(old: PackNames, new: PackNames, in_place: bool) -> str:
    from farmtale_core.storage.packs.labels import plain_names

    was, now = joined(plain_names(old)), joined(plain_names(new))
    kept = "; `saves mornings` has it as it was" if in_place else ""
    return f"the game has moved from the pack {was!r} to {now!r}{kept}"


def _check_laws(log: Log, timeline: Timeline, as_json: bool) -> None:
    from farmtale_sim.fuzz.failing_logs import first_unlawful_line

    if found := first_unlawful_line(log, timeline):
        line, broken = found
        data = {"line": line, "law": broken.law, "detail": broken.detail}
        print_result(as_json, data, f"line {line} breaks a law: {broken}")
        raise click.exceptions.Exit(1)


def _play(play: LogPlayer, show_events: bool, as_json: bool) -> dict[str, list[dict[str, Any]]]:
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
