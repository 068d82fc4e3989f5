"""`farmtale-sim saves`."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.api.data import plain
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import write_file
from farmtale_core.storage.overrides import as_options
from farmtale_core.storage.packs import joined
from farmtale_core.storage.packs.labels import plain_names
from farmtale_core.storage.recorder import check_new_log
from farmtale_core.storage.saves import slots as user
from farmtale_core.storage.saves.bin import delete_slot, find_deleted, list_bin, restore_slot
from farmtale_core.storage.saves.format import Card, Save, read_save
from farmtale_core.storage.saves.kept import Occasion
from farmtale_core.storage.saves.lines import survey
from farmtale_core.storage.saves.mornings import Past, past_of
from farmtale_core.storage.saves.rulebook import rulebook_for
from farmtale_core.storage.saves.save_zips import SUFFIX, unzip_save, zip_save
from farmtale_core.storage.saves.splitting import split_slot
from farmtale_sim.replay import from_save
from farmtale_sim.replay.differences import differences
from farmtale_sim.terminal.options import (
    force_option,
    json_option,
    pack_options,
    print_json,
    print_result,
)
from farmtale_sim.terminal.saves import find_save, open_save
from farmtale_sim.terminal.text import counted, summary_text

folder = click.Path(path_type=Path)
slot_argument = click.argument("slot", metavar="DIR", type=folder)
PROGRESS_SECONDS = 2.0
_OCCASIONS = {
    Occasion.BEGAN: "the start",
    Occasion.MORNING: "morning",
    Occasion.SAVED: "saved",
    Occasion.BEFORE_CHANGE: "before the rules changed",
    Occasion.REPLAYED: "played again under today's rules",
}


@click.group()
def saves() -> None:
    """Look into saves and manage them. Each is given by its folder, or by its name in the list."""


@saves.command("list")
@click.argument(
    "within", metavar="[FOLDER]", type=click.Path(path_type=Path, exists=True), required=False
)
@click.option("--deleted", is_flag=True, help="List the saves in the bin.")
@json_option
def list_(within: Path | None, deleted: bool, as_json: bool) -> None:
    """List the user's saves, or those in a folder, the one last played first."""
    slots = list_bin(within) if deleted else user.list_slots(within)
    if as_json:
        print_json({"saves": list(map(_slot_data, slots))})
    else:
        noun = "deleted save" if deleted else "save"
        total = f"{counted(len(slots), noun)} in {within or user.saves_folder()}"
        click.echo("\n".join([*map(_row, slots), total]))


def _slot_data(slot: user.SlotInfo) -> dict[str, Any]:
    return {
        "name": slot.path.name,
        "path": str(slot.path),
        "pack": slot.pack,
        "set": slot.save.lasting if slot.save else {},
        "other_lines": slot.other_lines,
        "trouble": slot.trouble and str(slot.trouble),
        **(plain.write(slot.card) or {}),
    }


def _row(slot: user.SlotInfo) -> str:
    parts = []
    with suppress(OverflowError, OSError, ValueError):
        parts.append(time.strftime("%Y-%m-%d %H:%M", time.localtime(slot.played_at_ms // 1000)))
    if not slot.save:
        parts.append(f"cannot be read: {slot.trouble}")
    elif card := slot.card:
        played = f"{card.play_seconds // 3600}:{card.play_seconds // 60 % 60:02} played"
        parts += [joined(slot.pack), _card_text(card), played]
    else:
        parts.append("(no snapshot can be read; try `saves show`)")
    lasting = slot.save.lasting if slot.save else {}
    parts += [as_options(lasting)] if lasting else []
    if slot.other_lines:
        parts.append(f"(holds {slot.other_lines + 1} lines of play; see `saves split`)")
    return f"{slot.path.name:15} {'  '.join(parts)}"


def _card_text(card: Card) -> str:
    date = f"year {card.year}, month {card.month}, day {card.day}, {card.time[:5]}"
    return f"{date}  {card.level}  {card.money} gold"


@saves.command()
@slot_argument
@pack_options
@json_option
def mornings(slot: Path, choice: PackChoice, as_json: bool) -> None:
    """List a save's past mornings, and the other moments that it keeps."""
    past, rows, lines = _past(slot, choice), [], []
    for number, morning in enumerate(past.mornings, 1):
        occasion = past.occasion(morning)
        try:
            card, trouble = read_save(morning.path).card, None
        except BadInput as error:
            card, trouble = None, str(error)
        row = {"number": number, "occasion": occasion.value, "trouble": trouble}
        rows.append(row | (plain.write(card) or {}))
        text = _card_text(card) if card else f"cannot be read: {trouble}" if trouble else "?"
        lines.append(f"{number:4}  {text}  ({_OCCASIONS[occasion]})")
    print_result(as_json, {"mornings": rows}, "\n".join(lines or ["no mornings"]))


@saves.command("open")
@slot_argument
@click.argument("number", type=int)
@click.argument("new", metavar="[NEW_DIR]", type=folder, required=False)
@pack_options
@json_option
def open_(slot: Path, number: int, new: Path | None, choice: PackChoice, as_json: bool) -> None:
    """Make a new save of a morning, given by its number in `saves mornings`.

    The old save is left alone. Without NEW_DIR, the new one goes beside it.
    """
    past = _past(slot, choice)
    if not 1 <= number <= len(past.mornings):
        raise BadInput(f"has mornings 1 to {len(past.mornings)}, not {number}").at(past.slot)
    made = past.branch(past.mornings[number - 1], new)
    print_result(as_json, {"path": str(made)}, f"made the save {made}")


def _past(slot: Path, choice: PackChoice) -> Past:
    due = time.monotonic() + PROGRESS_SECONDS

    def tell_progress(morning: Save) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due and (card := morning.card):
            due, date = now + PROGRESS_SECONDS, f"year {card.year}, month {card.month}"
            click.echo(f"reading the journal: {date}, day {card.day}", err=True)

    past = past_of(_find_even_if_deleted(slot), choice, reached=tell_progress)
    for path in past.unplayed:
        cause = "its mornings are left out: it is damaged, or needs the --pack it was played with"
        click.echo(f"note: {path}: {cause}", err=True)
    return past


def _find_even_if_deleted(slot: Path) -> Path:
    return found if user.holds_save(found := find_save(slot)) else _in_a_bin(slot)


def _in_a_bin(slot: Path) -> Path:
    return find_deleted(slot) or find_deleted(user.saves_folder() / slot) or slot


@saves.command()
@slot_argument
@json_option
def delete(slot: Path, as_json: bool) -> None:
    """Move a save to the bin beside it. Other files in its folder stay."""
    binned = delete_slot(find_save(slot))
    print_result(as_json, {"path": str(binned)}, f"moved the save to {binned}")


@saves.command()
@slot_argument
@json_option
def restore(slot: Path, as_json: bool) -> None:
    """Bring a deleted save back from the bin."""
    back = restore_slot(_in_a_bin(slot))
    print_result(as_json, {"path": str(back)}, f"restored the save {back}")


@saves.command("zip")
@slot_argument
@click.argument("file", type=folder, required=False)
@force_option
@json_option
def zip_(slot: Path, file: Path | None, force: bool, as_json: bool) -> None:
    """Write a save as one file, by default NAME.farmtale, for another computer or a browser."""
    slot = find_save(slot)
    file = file or Path(slot.resolve().name + SUFFIX)
    write_file(file, zip_save(slot), force=force)
    print_result(as_json, {"path": str(file)}, f"wrote {file}")


@saves.command()
@click.argument("file", type=folder)
@click.argument("new", metavar="[NEW_DIR]", type=folder, required=False)
@json_option
def unzip(file: Path, new: Path | None, as_json: bool) -> None:
    """Make a new save of such a file. Without NEW_DIR, it goes among the user's saves."""
    made = unzip_save(file, new)
    print_result(as_json, {"path": str(made)}, f"made the save {made}")


@saves.command()
@slot_argument
@pack_options
@json_option
def split(slot: Path, choice: PackChoice, as_json: bool) -> None:
    """Give each line of play that a sync service has mixed into a save its own save."""
    made = split_slot(find_save(slot), choice)
    lines = [f"made the save {it}" for it in made] or ["it holds one line of play"]
    print_result(as_json, {"paths": list(map(str, made))}, "\n".join(lines))


@saves.command()
@slot_argument
@pack_options
@json_option
def show(slot: Path, choice: PackChoice, as_json: bool) -> None:
    """Print the summary of the state that a save opens to."""
    loaded = open_save(slot, choice)
    summary, packs = loaded.timeline.game.summary(), joined(plain_names(loaded.rulebook.label))
    print_result(as_json, summary, f"{summary_text(summary)}\nplayed with {packs}")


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
@slot_argument
@click.argument("log", type=folder, required=False)
@click.option("-o", "--out", type=folder, help="The same as LOG, which is by default NAME.jsonl.")
@force_option
@pack_options
@json_option
def export(
    slot: Path, log: Path | None, out: Path | None, force: bool, choice: PackChoice, as_json: bool
) -> None:
    """Write a save's history under the current rules as a log and baseline that replay."""
    # Overrides that lasted for the latest sitting alone are among the rules of its history.
    last = survey(find_save(slot)).main.start
    if last.began_with is not None:
        book = rulebook_for(last.pack, last.set, choice, find_save(slot), last.rules)
        choice = PackChoice(choice.pack, book.overrides)
    loaded = open_save(slot, choice)
    check_new_log(log := log or out or Path(f"{loaded.slot.resolve().name}.jsonl"), force)
    count, notes = from_save.export(loaded, log, force)
    for note in notes:
        click.echo(f"note: {note}", err=True)
    if as_json:
        print_json({"log": str(log), "commands": count, "notes": notes})
    else:
        click.echo(f"wrote {log} and {baseline_of(log).name}: {counted(count, 'command')}")
