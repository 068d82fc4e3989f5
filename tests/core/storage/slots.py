"""Playing into a slot, with the saver's clock and thread in the test's hands."""

import shutil
import threading
from functools import cache
from queue import SimpleQueue

from farmtale_core import Game, Timeline
from farmtale_core.console.shorthand import parse_short_form
from farmtale_core.storage.saves import loading, real_disk, saver
from farmtale_core.storage.saves.format import rules_hash
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver
from tests.core.play import pack_with


class Clock:
    """Stands in for the saver's `time`, and for the event on which its thread sleeps."""

    def __init__(self):
        self.now, self.alarm = 0.0, None

    def monotonic(self):
        return self.now

    def time_ns(self):
        return int(self.now * 1e9)

    def new_alarm(self):
        self.alarm = _Alarm()
        return self.alarm

    def wake_saver(self):
        """Let the latest saver's sleep run out once. Returns how long it had asked for."""
        seconds = self.alarm.asked.get(timeout=60)
        self.now += seconds
        self.alarm.answers.put(False)
        self.alarm.asked.put(self.alarm.asked.get(timeout=60))
        return seconds


class _Alarm(threading.Event):
    def __init__(self):
        super().__init__()
        self.asked, self.answers = SimpleQueue(), SimpleQueue()

    def wait(self, timeout=None):
        self.asked.put(timeout)
        return self.answers.get()

    def set(self):
        super().set()
        self.answers.put(True)


class Desk:
    """One slot under the tests' small pack. `toml` is merged over that pack, as an update would."""

    def __init__(self, folder, monkeypatch):
        self.slot, self.clock, self.toml, self.had = folder / "slot", Clock(), "", []
        self.savers = []
        monkeypatch.setattr(saver, "time", self.clock)
        monkeypatch.setattr(real_disk, "Event", self.clock.new_alarm)
        monkeypatch.setattr(loading, "rulebook_for", lambda *_: self.rulebook)
        monkeypatch.setattr(saver.fmt, "rules_hash", lambda pack: _hash_of(self.toml))

    @property
    def rulebook(self):
        return Rulebook(None, pack_with(self.toml), "classic", {})

    def begin(self, script="", scenario="t_start"):
        self.timeline = Timeline(Game.new(self.rulebook.pack, scenario, debug=True))
        self.had = [self.timeline.game.digest()]
        self._use(Saver.create(self.slot, self.rulebook, self.timeline))
        return self.play(script)

    def resume(self, script=""):
        loaded = self.load()
        self.timeline = loaded.timeline
        self._use(Saver.resume(loaded))
        return self.play(script)

    def play(self, script):
        for line in filter(None, script.split(";")):
            if line.strip() == "back":
                self.timeline.back()
            else:
                self.timeline.play(parse_short_form(line))
            self.had.append(self.timeline.game.digest())
        return self

    def close(self):
        assert self.saver.close(), self.saver.trouble

    def crash(self):
        """The journal is on the disk, but no last snapshot."""
        assert self.saver.close(snapshot=False), self.saver.trouble

    def load(self):
        return load_slot(self.slot)

    def opens_to(self):
        return self.load().timeline.game.digest()

    def files(self):
        return files_of(self.slot)

    def put_back(self, files):
        shutil.rmtree(self.slot, ignore_errors=True)
        (self.slot / "mornings").mkdir(parents=True)
        for name, content in files.items():
            (self.slot / name).write_bytes(content)

    def _use(self, new):
        self.saver = new
        self.savers.append(new)


@cache
def _hash_of(toml):
    return rules_hash(pack_with(toml))


def files_of(slot):
    found = (path for path in slot.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(slot).as_posix(): path.read_bytes() for path in found}


def told(loaded):
    return [notice.kind.value for notice in loaded.notices]
