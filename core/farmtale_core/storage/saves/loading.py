"""Opening a slot to the latest state that its files vouch for. Reading changes no file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.playback.timeline import Back, Entry, Timeline
from farmtale_core.refit import Notice, refit, renamed, step_hashes
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.event import Event
from farmtale_core.rules.fitting import NoticeKind
from farmtale_core.schema.classes import define
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import as_options
from farmtale_core.storage.packs.labels import is_bundled
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.lines import Line, Proof, Survey, survey
from farmtale_core.storage.saves.rulebook import Rulebook, rulebook_for
from farmtale_core.systems.commands import parse_command

_HARMLESS = (
    NoticeKind.SNAPSHOT_DAMAGED,
    NoticeKind.JOURNAL_DAMAGED,
    NoticeKind.SCRIPT_CHANGED,
    NoticeKind.SCRIPT_BEGAN,
)
_ALWAYS_PROVEN_BYTES = 1_000_000


@define
class Opened:
    rulebook: Rulebook
    timeline: Timeline
    notices: list[Notice]
    """What the player should be told."""
    lasting: dict[str, Any]
    """The overrides that stay with the game."""

    @property
    def upsets(self) -> list[Notice]:
        """What a changed pack does to the game that the player must agree to."""
        return [it for it in self.notices if it.kind not in _HARMLESS]


@define
class Loaded(Opened):
    survey: Survey

    @property
    def slot(self) -> Path:
        return self.survey.slot

    @property
    def start(self) -> fmt.Save:
        return self.survey.main.start

    @property
    def play_seconds(self) -> int:
        cards = (it.card for it in (self.start, *self.survey.snapshots.values()) if it.card)
        return next((card.play_seconds for card in cards), 0)


def load_slot(slot: Path, choice: PackChoice | None = None) -> Loaded:
    choice = choice or PackChoice()
    found = survey(slot, proof_under(choice))
    opened = open_as_begun(found.main, choice, slot)
    notices = [*_damage(found), *opened.notices]
    return Loaded(opened.rulebook, opened.timeline, notices, opened.lasting, found)


def open_as_begun(line: Line, choice: PackChoice, slot: Path) -> Opened:
    """Under the overrides that last, and those of its last sitting if it cannot do without."""
    save, lasting = line.start, line.start.lasting
    try:
        book = rulebook_for(save.pack, lasting, choice, slot, save.rules)
        lasting = lasting if book.refitted is None else book.refitted
        return attrs.evolve(open_line(line, book, choice), lasting=lasting)
    except BadInput:
        if save.lasting != save.set:
            with suppress(BadInput):
                book = rulebook_for(save.pack, save.set, choice, slot, save.rules)
                return attrs.evolve(open_line(line, book, choice), lasting=lasting)
        raise


def open_line(line: Line, rulebook: Rulebook, choice: PackChoice) -> Opened:
    """Plays it to its end, under its own rules if they are to be had, and fits it to these."""
    save, tail, pack, notices = line.start, line.tail(), rulebook.pack, list[Notice]()
    same_rules = save.rules == fmt.rules_hash(pack)
    old = rulebook if same_rules else None
    if not old and (tail or not save.calendar):
        old = old_rulebook(save, choice)
    if not same_rules and _calendar_differs(save, old, pack):
        text = "the pack has another calendar than the save was played under"
        notices.append(Notice(NoticeKind.CALENDAR_CHANGED, text))
    try:
        if old and (same_rules or fmt.rules_hash(old.pack) == save.rules):
            timeline = restored(save, old.pack)
            for entry in tail.entries(line.end) if tail else ():
                timeline.play(entry)
            if not same_rules:
                game = timeline.game
                steps = step_hashes(game.pack, game.state)
                timeline = fitted(game.snapshot(), steps, pack, notices)
        else:
            timeline, count = fitted(save.state, save.steps, pack, notices), 0
            for entry in tail.entries(line.end) if tail else ():
                play_under_new_rules(timeline, entry)
                count += 1
            if count:
                last = "command" if count == 1 else f"{count} commands"
                text = f"the last {last} had to be played again under changed rules"
                notices.append(Notice(NoticeKind.TAIL_UNDER_NEW_RULES, text))
    except BadInput as error:
        raise error.at(line.source.parent) from None
    opened = Opened(rulebook, timeline, notices, save.lasting)
    if opened.upsets and (lapsed := as_options(_lapsed(save, rulebook))):
        text = f"it was last played with {lapsed}"
        notices.append(Notice(NoticeKind.VALUES_LAPSED, text, literal=lapsed))
    if dropped := as_options(rulebook.dropped):
        text = f"the pack no longer has a place for {dropped}, so the game goes on without"
        notices.append(Notice(NoticeKind.VALUES_DROPPED, text, literal=dropped))
    return opened


def _lapsed(save: fmt.Save, rulebook: Rulebook) -> dict[str, Any]:
    """The overrides that it was last played with, and is now without."""
    now = save.lasting | rulebook.overrides
    return {path: it for path, it in save.set.items() if now.get(path) != it}


def old_rulebook(save: fmt.Save, choice: PackChoice) -> Rulebook | None:
    """The pack and overrides that the save names, as that pack is today."""
    found = None
    for name in [None] if is_bundled(save.pack) else dict.fromkeys([choice.pack, None]):
        with suppress(BadInput):
            found = rulebook_for(save.pack, save.set, PackChoice(name), Path(), save.rules)
            if name and fmt.rules_hash(found.pack) == save.rules:
                break
    return found


def proof_under(choice: PackChoice) -> Proof:
    """Format 1 names no sittings, so the proof is to play the segment.

    A long one is spared that when it ends at the snapshot, as nothing could be spliced on.
    """

    def proof(save: fmt.Save, journal: Path) -> bool | None:
        segment = Segment(journal)
        if save.offset == segment.size > _ALWAYS_PROVEN_BYTES or not (first := segment.start()):
            return None
        if first.rules != save.rules:
            return False
        if not (book := old_rulebook(save, choice)):
            return None
        with suppress(BadInput):
            timeline = restored(first, book.pack)
            for entry in segment.entries(save.offset):
                timeline.play(entry)
            if timeline.game.digest() == snapshots.digest(save.state):
                return True
            if segment.end == save.offset and fmt.rules_hash(book.pack) == save.rules:
                return False
        return None

    return proof


def restored(save: fmt.Save, pack: Pack) -> Timeline:
    timeline = Timeline(Game.restore(pack, save.state))
    if save.opening:
        timeline.opening = Game.restore(pack, save.opening)
        timeline.since_opening = [parse_command(data) for data in save.since_opening]
    return timeline


def fitted(
    old: dict[str, Any], steps: dict[str, tuple[str, ...]], pack: Pack, notices: list[Notice]
) -> Timeline:
    state, changes = refit(pack, old, steps)
    game = Game.restore(pack, state)
    notices += changes
    # A chain that the pack has gained, and whose conditions hold already, starts on loading.
    known = state.get("story", {}).get("chains", {})
    for name, record in game.state.story.chains.items():
        if name not in known and (record.running or record.completed):
            notices.append(
                Notice(NoticeKind.SCRIPT_BEGAN, f"the new chain {name} began on loading")
            )
    return Timeline(game)


def _calendar_differs(save: fmt.Save, old: Rulebook | None, pack: Pack) -> bool:
    if save.calendar:
        return save.calendar != fmt.calendar_hash(pack)
    if old and old.pack.calendar.month_days != pack.calendar.month_days:
        return True
    with suppress(BadInput):
        date = date_at(pack.calendar, snapshots.parse(pack, save.state).second)
        return bool(save.card and attrs.astuple(save.card)[:4] != tuple(date))
    return False


def _damage(found: Survey) -> Iterator[Notice]:
    main, torn = found.main, [it for it in found.damaged if not slot_files.is_snapshot(it)]
    for path in filter(slot_files.is_snapshot, found.damaged):
        text = f"{path.name} is damaged; the rest of the save was used"
        yield Notice(NoticeKind.SNAPSHOT_DAMAGED, text, literal=path.name)
    if main.journal and main.end != main.journal.size:
        torn.append(main.journal.path)
    elif not main.journal and main.start.offset and not found.others:
        own = slot_files.segment_path(found.slot, main.start.segment)
        torn += [own] if own.exists() else []
    for path in dict.fromkeys(torn):
        text = f"{path.name} is cut short or damaged; its good part was used"
        yield Notice(NoticeKind.JOURNAL_DAMAGED, text, literal=path.name)


def entry_under_new_rules(timeline: Timeline, entry: Entry) -> Entry | None:
    """Renames are followed, and a dialogue that is not what it was goes back as far as it can."""
    if not isinstance(entry, Back):
        return renamed(timeline.game.pack, entry)
    return Back(min(entry.back, len(timeline.since_opening))) if timeline.can_go_back else None


def play_under_new_rules(timeline: Timeline, entry: Entry) -> list[Event]:
    fitted_entry = entry_under_new_rules(timeline, entry)
    return timeline.play(fitted_entry) if fitted_entry else []
