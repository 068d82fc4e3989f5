"""Opening a slot to the latest state that its files vouch for. Reading changes no file."""

from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.playback.timeline import Back, Entry, Timeline
from farmtale_core.refit import Notice, refit, renamed
from farmtale_core.rules.fitting import Kind
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import FORMAT, Header, PackChoice
from farmtale_core.storage.packs import PackSource, bundled_packs
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.systems.commands import parse_command

CUSTOM = "custom:"


@attrs.frozen
class Rulebook:
    """The pack that a slot is played under, and how the slot names it."""

    source: PackSource
    pack: Pack
    label: str
    overrides: dict[str, Any]

    @classmethod
    def of(cls, choice: PackChoice, source: PackSource | None = None) -> "Rulebook":
        source, name = source or choice.source(), choice.pack or "classic"
        folder = source.folders[-1].resolve().name.encode(errors="replace").decode()
        label = name if name in bundled_packs() else CUSTOM + folder
        return cls(source, source.build(), label, dict(choice.overrides))

    def header(self, snapshot: dict[str, Any]) -> Header:
        """For a log that starts from this state. Unlike a save, it may name the pack's folder."""
        pack = (
            self.label if self.label in bundled_packs() else str(self.source.folders[-1].resolve())
        )
        return Header(FORMAT, pack, set=self.overrides, snapshot=snapshot)


@attrs.define
class Loaded:
    slot: Path
    rulebook: Rulebook
    timeline: Timeline
    notices: list[Notice]
    """What the player should be told."""
    play_seconds: int
    damaged: list[Path]
    """Snapshots that must not be taken for good ones. A writer sets them aside."""
    resume_at: tuple[int, int] | None
    """The segment and offset at which the journal can simply go on."""
    latest_segment: int
    signature: list[tuple[str, int, int]]


def rulebook_for(label: str, overrides: dict[str, Any], choice: PackChoice, slot: Path) -> Rulebook:
    """Only a bundled name is ever taken from a save, so a save cannot lead to any other file."""
    if choice.pack is None and label not in bundled_packs():
        name = label.removeprefix(CUSTOM)[:60]
        raise BadInput(f"was played with the pack {name!r}; give its folder with --pack").at(slot)
    name = choice.pack or label
    source = PackChoice(name).source().overridden(overrides, f"{slot} (saved with --set)")
    both = overrides | dict(choice.overrides)
    return Rulebook.of(PackChoice(name, both), source.overridden(choice.overrides))


def load_slot(slot: Path, choice: PackChoice | None = None) -> Loaded:
    if not (signature := fmt.signature(slot)):
        raise BadInput("there is no save in this folder").at(slot)
    damaged: list[Path] = []
    save, segment, play_seconds = _best_start(slot, damaged)
    notices = [
        Notice(Kind.SNAPSHOT_DAMAGED, f"{path.name} is damaged; the rest of the save was used")
        for path in damaged
    ]
    rulebook = rulebook_for(save.pack, save.set, choice or PackChoice(), slot)
    same_rules = save.rules == fmt.rules_hash(rulebook.pack)
    try:
        timeline = _timeline(save, rulebook.pack, same_rules, notices)
        replayed = _replay(timeline, segment, same_rules) if segment else 0
    except BadInput as error:
        raise error.at(slot) from None
    if replayed and not same_rules:
        text = f"the last {replayed} commands had to be played again under changed rules"
        notices.append(Notice(Kind.TAIL_UNDER_NEW_RULES, text))
    whole = segment is not None and segment.is_whole
    torn = [segment.path] if segment and not whole else []
    torn += [fmt.segment_path(slot, n) for n in fmt.segment_numbers(slot) if n > save.segment]
    for path in torn:
        text = f"{path.name} is cut short or damaged; its good part was used"
        notices.append(Notice(Kind.JOURNAL_DAMAGED, text))
    alike = same_rules and (rulebook.label, rulebook.overrides) == (save.pack, save.set)
    is_last = save.segment == max(fmt.segment_numbers(slot), default=0)
    resume_at = (save.segment, segment.end) if segment and whole and alike and is_last else None
    return Loaded(
        slot, rulebook, timeline, notices, play_seconds, damaged, resume_at, save.segment, signature
    )


def read_card(slot: Path) -> tuple[fmt.Card | None, str]:
    """The card and the pack's label, without loading any pack."""
    for name in (fmt.SNAPSHOT, fmt.PREVIOUS):
        try:
            save = fmt.read_save(slot / name)
        except BadInput:
            continue
        return save.card, save.pack
    return None, ""


def _best_start(slot: Path, damaged: list[Path]) -> tuple[fmt.Save, Segment | None, int]:
    """The latest good snapshot or segment header, and the journal that follows it."""
    saves = []
    for path in (slot / fmt.SNAPSHOT, slot / fmt.PREVIOUS):
        try:
            saves += [fmt.read_save(path)] if path.exists() else []
        except fmt.TooNew:
            raise
        except BadInput:
            damaged.append(path)
    saves.sort(key=lambda save: (save.segment, save.offset), reverse=True)
    play_seconds = saves[0].card.play_seconds if saves and saves[0].card else 0
    for number in reversed(fmt.segment_numbers(slot)):
        if saves and (number, 0) < (saves[0].segment, saves[0].offset):
            break
        segment = Segment(fmt.segment_path(slot, number))
        if (header := segment.header()) and header.snapshot:
            start = fmt.Save(
                pack=header.pack,
                rules=header.rules or "",
                state=header.snapshot,
                segment=number,
                offset=segment.end,
                set=header.set,
            )
            return start, segment, play_seconds
    if not saves:
        raise BadInput("every snapshot in this save is damaged; its files are left as they are").at(
            slot
        )
    save = saves[0]
    path = fmt.segment_path(slot, save.segment)
    return save, Segment(path, save.offset) if save.offset else None, play_seconds


def _timeline(save: fmt.Save, pack: Pack, same_rules: bool, notices: list[Notice]) -> Timeline:
    state, changes = (save.state, []) if same_rules else refit(pack, save.state, save.steps)
    timeline = Timeline(Game.restore(pack, state))
    notices += changes
    # A chain that the pack has gained, and whose conditions hold already, starts on loading.
    known = state.get("story", {}).get("chains", {})
    for name, record in timeline.game.state.story.chains.items():
        if name not in known and (record.running or record.completed):
            notices.append(Notice(Kind.SCRIPT_CHANGED, f"the new chain {name} began on loading"))
    if save.opening and same_rules:
        timeline.opening = Game.restore(pack, save.opening)
        timeline.since_opening = [parse_command(data) for data in save.since_opening]
    return timeline


def _replay(timeline: Timeline, segment: Segment, same_rules: bool) -> int:
    count = 0
    for entry in segment.entries():
        count += 1
        if same_rules:
            timeline.play(entry)
        else:
            play_under_new_rules(timeline, entry)
    return count


def play_under_new_rules(timeline: Timeline, entry: Entry) -> None:
    """Renames are followed, and a dialogue that is not what it was goes back as far as it can."""
    if not isinstance(entry, Back):
        timeline.play(renamed(timeline.game.pack, entry))
    elif timeline.can_go_back:
        timeline.back(min(entry.back, len(timeline.since_opening)))
