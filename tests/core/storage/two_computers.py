"""The rule of saves as a state machine: two computers play, copy, sync, crash and delete.

Every state that a player was told is saved can still be reached on the computer that told them,
and no slot opens to a state that no game had. Mornings count as told, and so does the save as it
was before a change of rules. Snapshots remember only a few sittings, so that runs go past that.
"""

import shutil
import tempfile
from contextlib import nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from farmtale_core import BadInput, Game, Timeline
from farmtale_core import commands as c
from farmtale_core.engine import snapshot
from farmtale_core.rules.clock import DayBroke
from farmtale_core.rules.rest import WokeUp
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import lines, loading, real_disk, slot_files
from farmtale_core.storage.saves.bin import delete_slot, list_bin, restore_slot
from farmtale_core.storage.saves.drafts import Draft
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.kept import Occasion, kept_in
from farmtale_core.storage.saves.loading import load_slot, open_line, proof_under, restored
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver, Sitting
from farmtale_core.storage.saves.slots import list_slots
from farmtale_core.storage.saves.splitting import split_slot
from tests.core.storage.disk import Disk
from tests.core.storage.slots import Clock, files_of

CHOICES = [
    PackChoice(),
    PackChoice("seasons"),
    PackChoice("classic"),
    PackChoice(None, {"inventory.stack": 2, "inventory.bag": 1}),
]
FIXTURES = Path(__file__).parents[2] / "fixtures"
OLD_PACK = str(FIXTURES / "format-1/pack")
OLD_SAVES = [("desk", "desk", False), ("desk", "laptop", False), ("desk", "desk", True)]
"""Of format 1: one for each computer, and whether their pack has been edited since."""
COPY_NAMES = ["{} (conflicted copy {}){}", "{}.sync-conflict-{}{}", "{}-LAPTOP-{}{}"]
computers, picks = st.sampled_from([0, 1]), st.integers(0, 7)
choices = st.sampled_from([CHOICES[0], *CHOICES])
plays = st.lists(st.sampled_from(["gold", "wood", "hoe", "night"]), min_size=1, max_size=3)
kills = st.none() | st.none() | st.integers(1, 40)
"""At which of its operations on files the program dies, if it does."""
_rules_hash, _hashes = fmt.rules_hash, {}


@cache
def _rulebook(name, overrides):
    book = Rulebook.of(PackChoice(name, dict(overrides)))
    _hashes[id(book.pack)] = _rules_hash(book.pack)
    return book


def rulebooks(old_pack_is_edited):
    """As the real `rulebook_for`, but each pack is built once, and the old one needs no --pack."""

    def rulebook_for(label, overrides, choice, slot=None, rules=None):
        name, both = choice.pack or label, overrides | dict(choice.overrides)
        if name == "custom:pack":
            name, both = OLD_PACK, both | ({"energy.max": 41} if old_pack_is_edited else {})
        return _rulebook(name, tuple(both.items()))

    return rulebook_for


def survey(slot):
    return lines.survey(slot, proof_under(PackChoice()))


@cache
def states_of_old_save(name):
    segment = Segment(FIXTURES / "two-computers" / name / "journal-0001.jsonl")
    timeline = restored(segment.start(), _rulebook(OLD_PACK, ()).pack)
    states = [timeline.game.digest()]
    for entry in segment.entries():
        timeline.play(entry)
        states.append(timeline.game.digest())
    return states


def digest_of(line):
    """Of the state at its end, under the rules that it was played with."""
    if not line.tail():
        return snapshot.digest(line.start.state)
    book = loading.rulebook_for(line.start.pack, line.start.set, PackChoice())
    return open_line(line, book, PackChoice()).timeline.game.digest()


def is_exact(morning):
    """The others are shown to the player as played again under today's rules."""
    return morning.occasion is not Occasion.REPLAYED


class Computer:
    def __init__(self, folder):
        self.folder, self.saver, self.timeline = folder, None, None
        self.told, self.told_this_sitting = set(), set()
        self.told_outside_mornings = set()
        """In a save of format 1, or in a journal alone, which a sync service may write over."""
        self.unwritten_mornings = set()
        folder.mkdir()

    def slot(self, pick):
        slots = sorted(it.path for it in list_slots(self.folder))
        return slots[pick % len(slots)] if slots else None

    def slots(self):
        return [it.path for it in (*list_slots(self.folder), *list_bin(self.folder))]


class TwoComputers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.patch = Path(tempfile.mkdtemp()), pytest.MonkeyPatch()
        self.computers = [Computer(self.root / name) for name in "ab"]
        self.had, self.numbers, self.digests, clock = set(), count(1), {}, Clock()
        self.patch.setenv("FARMTALE_HOME", str(self.root / "home"))
        self.patch.setattr(real_disk, "Event", clock.new_alarm)
        self.patch.setattr(loading, "rulebook_for", rulebooks(old_pack_is_edited=False))
        self.patch.setattr(fmt, "REMEMBERED_SITTINGS", 4)
        self.patch.setattr(fmt, "rules_hash", lambda pack: _hashes[id(pack)])
        self.disk = Disk(self.patch)

    def teardown(self):
        for it in self.computers:
            self._die(it)
        self.patch.undo()
        shutil.rmtree(self.root)

    def _die(self, it):
        """Nothing more is written, and the lock is freed."""
        self.disk.fails = lambda name, _: name != "unlink" or not it.saver
        if it.saver:
            it.saver.close(snapshot=False)
        it.saver, self.disk.fails = None, lambda *_: False

    def _doing(self, it, kill, action):
        self.disk.count = 0
        self.disk.fails = lambda *_: kill is not None and self.disk.count >= kill
        with suppress(BadInput) if kill else nullcontext():
            action()
        if kill is not None:
            self._die(it)

    def _play(self, it, timeline, play):
        self.had.add(timeline.game.digest())
        for what in play:
            number = next(self.numbers)
            events = timeline.play(
                {
                    "gold": c.GiveGold(number),
                    "wood": c.Give("wood", 5),
                    "hoe": c.Hoe(11, 9 + number % 3),
                    "night": c.AdvanceTime(days=1, ticks=number),
                }[what]
            )
            self.had.add(timeline.game.digest())
            if any(isinstance(event, DayBroke | WokeUp) for event in events):
                it.unwritten_mornings.add(timeline.game.digest())

    def _tell(self, it, timeline=None):
        """All that was played is on the disk. With a timeline, the game has said "saved"."""
        told = it.unwritten_mornings | ({timeline.game.digest()} if timeline else set())
        it.told |= told
        it.told_this_sitting |= told

    def _leave(self, it):
        if it.saver:
            saved, it.saver = it.saver.close(), None
            if saved:
                self._tell(it, it.timeline)

    def _sit(self, it, timeline, begin):
        self.had.add(timeline.game.digest())
        it.timeline, it.told_this_sitting, it.unwritten_mornings = timeline, set(), set()
        it.saver = begin()

    @initialize(play=plays, old=st.none() | st.sampled_from(OLD_SAVES))
    def begin_with_a_save_on_both(self, play, old):
        if not old:
            self.new_game(0, "farm")
            self.play(0, play, "leave", None)
            shutil.copytree(self.root / "a/farm", self.root / "b/farm")
            return
        *names, is_edited = old
        self.patch.setattr(loading, "rulebook_for", rulebooks(is_edited))
        for it, name in zip(self.computers, names, strict=True):
            shutil.copytree(FIXTURES / "two-computers" / name, it.folder / "farm")
            self.had.update(states := states_of_old_save(name))
            it.told_outside_mornings.add(states[-1])

    @rule(who=computers, name=st.sampled_from(["farm", "second"]))
    def new_game(self, who, name):
        it, book = self.computers[who], loading.rulebook_for("classic", {}, PackChoice())
        self._leave(it)
        if not (it.folder / name).exists():
            timeline = Timeline(Game.new(book.pack, "sandbox", next(self.numbers), debug=True))
            self._sit(it, timeline, lambda: Saver.create(it.folder / name, book, timeline))

    @rule(who=computers, pick=picks, choice=choices, kill=kills)
    def go_on(self, who, pick, choice, kill):
        self._leave(it := self.computers[who])
        if slot := it.slot(pick):
            loaded = load_slot(slot, choice)
            before = digest_of(loaded.survey.main)
            resume = lambda: Saver.resume(loaded)  # noqa: E731
            self._doing(it, kill, lambda: self._sit(it, loaded.timeline, resume))
            if it.saver and loaded.start.rules != fmt.rules_hash(loaded.rulebook.pack):
                it.told_outside_mornings.add(before)

    @rule(who=computers, play=plays, choice=st.sampled_from(CHOICES[1:]))
    def crash_and_go_on_under_other_rules(self, who, play, choice):
        self.play(who, play, "wait", None)
        self._die(self.computers[who])
        self.go_on(who, 0, choice, None)

    @rule(who=computers, sittings=st.integers(2, 6))
    def play_many_sittings(self, who, sittings):
        for _ in range(sittings):
            self.play(who, ["night"], "leave", None)

    @rule(who=computers, play=plays, then=st.sampled_from(["wait", "save", "leave"]), kill=kills)
    def play(self, who, play, then, kill):
        it = self.computers[who]
        if not it.saver:
            self.go_on(who, 0, CHOICES[0], None)
        if it.saver:
            self._play(it, it.timeline, play)
            wait = lambda: it.saver.flush() and self._tell(it)  # noqa: E731
            save = lambda: it.saver.save() and self._tell(it, it.timeline)  # noqa: E731
            action = {"wait": wait, "save": save, "leave": lambda: self._leave(it)}[then]
            self._doing(it, kill, action)

    @rule(who=computers, pick=picks, choice=choices, play=plays, kill=kills)
    def run_a_log(self, who, pick, choice, play, kill):
        self._leave(it := self.computers[who])
        if not (slot := it.slot(pick)):
            return
        loaded = load_slot(slot, choice)
        before = digest_of(loaded.survey.main)

        def run():
            self.had.add(loaded.timeline.game.digest())
            it.unwritten_mornings = set()
            with Draft(slot, Sitting.continuing(loaded)) as draft:
                self._play(it, loaded.timeline, play)
                draft.commit()
            self._tell(it, loaded.timeline)

        self._doing(it, kill, run)
        found = survey(slot)
        ends = {digest_of(line) for line in (found.main, *found.others)}
        assert ends & {before, loaded.timeline.game.digest()}, "all of the log or none"

    @rule(
        source=computers,
        pick=picks,
        name=st.sampled_from([None, *COPY_NAMES]),
        left_out=st.sets(st.sampled_from(["snapshot", "previous", "journal", "mornings"])),
    )
    def sync_some_files(self, source, pick, name, left_out):
        """Even during play. A file that differs is written over, or arrives under another name."""
        if not (slot := self.computers[source].slot(pick)):
            return
        there, number = self.computers[1 - source].folder / slot.name, next(self.numbers)
        for file, content in files_of(slot).items():
            path = there / file
            if file.startswith((".", *left_out)) or (
                path.exists() and path.read_bytes() == content
            ):
                continue
            if path.exists() and name:
                path = path.with_name(name.format(path.stem, number, path.suffix))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        if there.exists() and not any(map(slot_files.is_snapshot, there.iterdir())):
            shutil.copytree(slot, there, dirs_exist_ok=True)  # a first copy is a whole one
        self.computers[1 - source].told_outside_mornings &= self._reachable(
            self.computers[1 - source]
        )

    @rule(who=computers, play=plays)
    def a_snapshot_arrives_alone_during_play(self, who, play):
        """It is all that this computer has of the other's game, and is not to be written over."""
        it, other = self.computers[who], self.computers[1 - who]
        self.play(who, play, "save", None)
        self.play(1 - who, ["gold"], "save", None)
        if it.saver and other.saver:
            shutil.copy(other.saver.slot / slot_files.SNAPSHOT, it.saver.slot)
            for _ in (slot_files.SNAPSHOT, slot_files.PREVIOUS):
                self.play(who, ["gold"], "save", None)
            assert other.timeline.game.digest() in self._reachable(it), "a saved state is lost"

    @rule(who=computers, play=plays)
    def replace_the_folder_during_play(self, who, play):
        """The service itself destroys what earlier sittings left here. This one must survive."""
        it, other = self.computers[who], self.computers[1 - who]
        if it.saver and (source := other.folder / it.saver.slot.name) in other.slots():
            shutil.rmtree(it.saver.slot)
            shutil.copytree(source, it.saver.slot)
            it.told = (it.told & self._reachable(it)) | it.told_this_sitting
            it.told_outside_mornings &= self._reachable(it)
            self._play(it, it.timeline, play)
            assert it.saver.save(), it.saver.trouble
            self._tell(it, it.timeline)

    @rule(who=computers, pick=picks, crlf=st.booleans())
    def copy_a_slot(self, who, pick, crlf):
        it = self.computers[who]
        if slot := it.slot(pick):
            copy = shutil.copytree(slot, it.folder / f"copy {next(self.numbers)}")
            for path in slot_files.save_files(copy) if crlf else ():
                path.write_bytes(path.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))

    @rule(who=computers, pick=picks, kill=kills)
    def split(self, who, pick, kill):
        self._leave(it := self.computers[who])
        if slot := it.slot(pick):
            found = survey(slot)
            ends = [digest_of(line) for line in (found.main, *found.others)]
            made, kept = [], kept_in(slot / slot_files.MORNINGS)
            own = [each for each in kept if found.main.passes(each.sitting, each.offset)]
            self._doing(it, kill, lambda: made.extend(split_slot(slot)))
            assert all(each.path.exists() for each in own), "the slot has lost its own morning"
            if kill is None:
                after = [survey(each) for each in (slot, *made)]
                assert [digest_of(each.main) for each in after] == ends
                assert not any(each.others for each in after)

    @rule(who=computers, pick=picks, notes=st.booleans(), kill=kills)
    def delete(self, who, pick, notes, kill):
        self._leave(it := self.computers[who])
        if slot := it.slot(pick):
            if notes:
                (slot / "notes.txt").write_text("mine")
            self._doing(it, kill, lambda: delete_slot(slot))
            self.every_state_told_saved_can_be_reached_and_none_is_made_up()
            assert not notes or (slot / "notes.txt").exists()

    @rule(who=computers, pick=picks)
    def restore(self, who, pick):
        if binned := sorted(it.path for it in list_bin(self.computers[who].folder)):
            restore_slot(binned[pick % len(binned)])

    @rule(who=computers, pick=picks, which=picks)
    def open_a_morning(self, who, pick, which):
        slot = self.computers[who].slot(pick)
        if slot and (exact := list(filter(is_exact, (past := past_of(slot)).mornings))):
            morning, before = exact[which % len(exact)], files_of(slot)
            assert digest_of(survey(past.branch(morning)).main) == digest_of(past.line(morning))
            assert files_of(slot) == before

    def _reachable(self, it):
        """What Load offers: where each line of each slot ends, and each morning."""
        found = set()
        for slot in it.slots():
            ends, past = survey(slot), past_of(slot)
            found |= {digest_of(line) for line in (ends.main, *ends.others)}
            for morning in filter(is_exact, past.mornings):
                if morning.occasion is Occasion.BEFORE_CHANGE:  # it may need the journal too
                    found.add(digest_of(past.line(morning)))
                    continue
                if (content := morning.path.read_bytes()) not in self.digests:
                    self.digests[content] = digest_of(past.line(morning))
                found.add(self.digests[content])
        return found

    @invariant()
    def every_state_told_saved_can_be_reached_and_none_is_made_up(self):
        for it in self.computers:
            reachable = self._reachable(it)
            assert it.told | it.told_outside_mornings <= reachable, "a saved state is lost"
            assert reachable <= self.had, "a state that no game had"


def hold_the_rule(examples, steps, shrink=True):
    run_state_machine_as_test(
        TwoComputers,
        settings=settings(
            max_examples=examples,
            stateful_step_count=steps,
            deadline=None,
            derandomize=True,
            database=None,
            report_multiple_bugs=False,
            phases=[Phase.generate, *([Phase.shrink] if shrink else [])],
            suppress_health_check=list(HealthCheck),
        ),
    )
