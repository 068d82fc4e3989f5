"""The rule of saves as a state machine: two computers play, copy, sync, crash and delete.

Every state that a player was told is saved can still be reached on the computer that told them,
and no slot opens to a state that no game had.
"""

import shutil
import tempfile
import threading
from contextlib import nullcontext, suppress
from functools import cache
from itertools import count
from pathlib import Path
from types import SimpleNamespace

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
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import loading, saver
from farmtale_core.storage.saves.drafts import Draft
from farmtale_core.storage.saves.lines import survey
from farmtale_core.storage.saves.loading import load_slot, open_line
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver, Sitting
from farmtale_core.storage.saves.slots import delete_slot, list_bin, list_slots, restore_slot
from farmtale_core.storage.saves.splitting import split_slot
from tests.core.storage.disk import Disk
from tests.core.storage.slots import Clock, files_of

CHOICES = [
    PackChoice(),
    PackChoice("seasons"),
    PackChoice("classic"),
    PackChoice(None, {"inventory.stack": 2, "inventory.bag": 1}),
]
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


def rulebook_for(label, overrides, choice, slot=None):
    """As the real one, but each pack is built once."""
    return _rulebook(choice.pack or label, tuple((overrides | dict(choice.overrides)).items()))


def digest_of(line):
    """Of the state at its end, under the rules that it was played with."""
    if not line.tail():
        return snapshot.digest(line.start.state)
    book = rulebook_for(line.start.pack, line.start.set, PackChoice())
    return open_line(line, book, PackChoice()).timeline.game.digest()


class Computer:
    def __init__(self, folder):
        self.folder, self.saver, self.timeline = folder, None, None
        self.told, self.told_this_sitting = set(), set()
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
        threads = SimpleNamespace(**vars(threading) | {"Event": clock.new_alarm})
        self.patch.setattr(saver, "threading", threads)
        self.patch.setattr(loading, "rulebook_for", rulebook_for)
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

    def _play(self, timeline, play):
        self.had.add(timeline.game.digest())
        for what in play:
            number = next(self.numbers)
            timeline.play(
                {
                    "gold": c.GiveGold(number),
                    "wood": c.Give("wood", 5),
                    "hoe": c.Hoe(11, 9 + number % 3),
                    "night": c.AdvanceTime(days=1, ticks=number),
                }[what]
            )
            self.had.add(timeline.game.digest())

    def _tell(self, it, timeline):
        it.told.add(timeline.game.digest())
        it.told_this_sitting.add(timeline.game.digest())

    def _leave(self, it):
        if it.saver:
            saved, it.saver = it.saver.close(), None
            if saved:
                self._tell(it, it.timeline)

    def _sit(self, it, timeline, begin):
        self.had.add(timeline.game.digest())
        it.timeline, it.told_this_sitting = timeline, set()
        it.saver = begin()

    @initialize(play=plays)
    def begin_and_copy_to_the_other(self, play):
        self.new_game(0, "farm")
        self.play(0, play, "leave", None)
        shutil.copytree(self.root / "a/farm", self.root / "b/farm")

    @rule(who=computers, name=st.sampled_from(["farm", "second"]))
    def new_game(self, who, name):
        it, book = self.computers[who], rulebook_for("classic", {}, PackChoice())
        self._leave(it)
        if not (it.folder / name).exists():
            timeline = Timeline(Game.new(book.pack, "sandbox", next(self.numbers), debug=True))
            self._sit(it, timeline, lambda: Saver.create(it.folder / name, book, timeline))

    @rule(who=computers, pick=picks, choice=choices, kill=kills)
    def go_on(self, who, pick, choice, kill):
        self._leave(it := self.computers[who])
        if slot := it.slot(pick):
            loaded = load_slot(slot, choice)
            resume = lambda: Saver.resume(loaded)  # noqa: E731
            self._doing(it, kill, lambda: self._sit(it, loaded.timeline, resume))

    @rule(who=computers, play=plays, then=st.sampled_from(["wait", "save", "leave"]), kill=kills)
    def play(self, who, play, then, kill):
        it = self.computers[who]
        if not it.saver:
            self.go_on(who, 0, CHOICES[0], None)
        if it.saver:
            self._play(it.timeline, play)
            save = lambda: it.saver.save() and self._tell(it, it.timeline)  # noqa: E731
            action = {"wait": it.saver.flush, "save": save, "leave": lambda: self._leave(it)}[then]
            self._doing(it, kill, action)

    @rule(who=computers, pick=picks, choice=choices, play=plays, kill=kills)
    def run_a_log(self, who, pick, choice, play, kill):
        self._leave(it := self.computers[who])
        if not (slot := it.slot(pick)):
            return
        loaded = load_slot(slot, choice)
        before = digest_of(loaded.survey.main)

        def run():
            with Draft(slot, Sitting.continuing(loaded)) as draft:
                self._play(loaded.timeline, play)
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
        if there.exists() and not any(map(fmt.is_snapshot, there.iterdir())):
            shutil.copytree(slot, there, dirs_exist_ok=True)  # a first copy is a whole one

    @rule(who=computers, play=plays)
    def replace_the_folder_during_play(self, who, play):
        """The service itself destroys what earlier sittings left here. This one must survive."""
        it, other = self.computers[who], self.computers[1 - who]
        if it.saver and (source := other.folder / it.saver.slot.name) in other.slots():
            shutil.rmtree(it.saver.slot)
            shutil.copytree(source, it.saver.slot)
            it.told = (it.told & self._reachable(it)) | it.told_this_sitting
            self._play(it.timeline, play)
            assert it.saver.save(), it.saver.trouble
            self._tell(it, it.timeline)

    @rule(who=computers, pick=picks, crlf=st.booleans())
    def copy_a_slot(self, who, pick, crlf):
        it = self.computers[who]
        if slot := it.slot(pick):
            copy = shutil.copytree(slot, it.folder / f"copy {next(self.numbers)}")
            for path in fmt.save_files(copy) if crlf else ():
                path.write_bytes(path.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))

    @rule(who=computers, pick=picks, kill=kills)
    def split(self, who, pick, kill):
        self._leave(it := self.computers[who])
        if slot := it.slot(pick):
            found = survey(slot)
            ends = [digest_of(line) for line in (found.main, *found.others)]
            made = []
            self._doing(it, kill, lambda: made.extend(split_slot(slot)))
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
        if (slot := self.computers[who].slot(pick)) and (past := past_of(slot)).mornings:
            morning, before = past.mornings[which % len(past.mornings)], files_of(slot)
            assert digest_of(survey(past.branch(morning)).main) == digest_of(past.line(morning))
            assert files_of(slot) == before

    def _reachable(self, it):
        """What Load offers: where each line of each slot ends, and each morning."""
        found = set()
        for slot in it.slots():
            lines, past = survey(slot), past_of(slot)
            found |= {digest_of(line) for line in (lines.main, *lines.others)}
            for morning in past.mornings:
                if (content := morning.path.read_bytes()) not in self.digests:
                    self.digests[content] = digest_of(past.line(morning))
                found.add(self.digests[content])
        return found

    @invariant()
    def every_state_told_saved_can_be_reached_and_none_is_made_up(self):
        for it in self.computers:
            reachable = self._reachable(it)
            assert it.told <= reachable, "a saved state is lost"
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
