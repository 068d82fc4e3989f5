"""`farmtale-sim saves`."""

import time
from pathlib import Path

import click

from farmtale_core.schema import plain
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.recorder import check_new_log
from farmtale_core.storage.saves.slots import SlotInfo, list_slots, saves_folder
from farmtale_sim import export as exporting
from farmtale_sim.cli.options import force_option, json_option, open_save, pack_options, print_json
from farmtale_sim.replay.differences import differences
from farmtale_sim.wording import counted, summary_text

folder = click.Path(path_type=Path)


@click.group()
def saves() -> None:
    """Look into saves, each given by its folder or by its name in the list. None is changed."""


@saves.command("list")
@click.argument(
    "within", metavar="[FOLDER]", type=click.Path(path_type=Path, exists=True), required=False
)
@json_option
def list_(within: Path | None, as_json: bool) -> None:
    """List the user's saves, or those in a folder, the one last played first."""
    slots = list_slots(within)
    if as_json:
        rows = [{"name": it.path.name, "path": str(it.path), "pack": it.pack} for it in slots]
        cards = [plain.write(it.card) or {} for it in slots]
        print_json({"saves": [row | card for row, card in zip(rows, cards, strict=True)]})
    else:
        total = f"{counted(len(slots), 'save')} in {within or saves_folder()}"
        click.echo("\n".join([*map(_row, slots), total]))


def _row(slot: SlotInfo) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at_ms // 1000))
    if not (card := slot.card):
        return f"{slot.path.name:16}{when}  (no snapshot can be read; try `saves show`)"
    played = f"{card.play_seconds // 3600}:{card.play_seconds // 60 % 60:02} played"
    date = f"year {card.year}, month {card.month}, day {card.day}, {card.time[:5]}"
    return (
        f"{slot.path.name:16}{when}  {slot.pack}  {date}  {card.level}  {card.money} gold  {played}"
    )


@saves.command()
@click.argument("slot", metavar="DIR", type=folder)
@pack_options
@json_option
def show(slot: Path, choice: PackChoice, as_json: bool) -> None:
    """Print the summary of the state that a save opens to."""
    summary = open_save(slot, choice).timeline.game.summary()
    print_json(summary) if as_json else click.echo(summary_text(summary))


@saves.command()
@click.argument("slots", metavar="DIR DIR", type=folder, nargs=2)
@pack_options
@json_option
def diff(slots: tuple[Path, Path], choice: PackChoice, as_json: bool) -> None:
    """Compare two saves field by field. Exits 1 if they differ."""
    one, other = (open_save(slot, choice).timeline.game.snapshot() for slot in slots)
    found = list(differences(one, other))
    if as_json:
        print_json({"differences": [difference.data() for difference in found]})
    else:
        click.echo("\n".join([*(it.text() for it in found), counted(len(found), "difference")]))
    raise click.exceptions.Exit(int(bool(found)))


@saves.command()
@click.argument("slot", metavar="DIR", type=folder)
@click.argument("log", type=folder, required=False)
@click.option("-o", "--out", type=folder, help="The same as LOG, which is by default NAME.jsonl.")
@force_option
@pack_options
@json_option
def export(
    slot: Path, log: Path | None, out: Path | None, force: bool, choice: PackChoice, as_json: bool
) -> None:
    """Write a save's history under the current rules as a log and baseline that replay."""
    loaded = open_save(slot, choice)
    check_new_log(log := log or out or Path(f"{loaded.slot.resolve().name}.jsonl"), force)
    count, notes = exporting.export(loaded, log, force)
    for note in notes:
        click.echo(f"note: {note}", err=True)
    if as_json:
        print_json({"log": str(log), "commands": count, "notes": notes})
    else:
        click.echo(f"wrote {log} and {baseline_of(log).name}: {counted(count, 'command')}")
