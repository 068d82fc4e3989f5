"""Killing programs that save, at random moments, and holding each slot to the game's states."""

import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import islice
from random import Random

from farmtale_core import Timeline
from farmtale_core.commands import AdvanceTime
from farmtale_core.storage.logs import Header, PackChoice, format_line
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver
from farmtale_sim.bots.random_player import RandomPlayer

HURRIED = """
import sys
from pathlib import Path
from farmtale_core import Timeline
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.saves import saver
saver.JOURNAL_SECONDS = saver.SNAPSHOT_SECONDS = 0.001
log, book = Log.open(Path(sys.argv[1])), saver.Rulebook.of(PackChoice())
timeline = Timeline(log.start(book.pack))
saving = saver.Saver.create(Path(sys.argv[2]), book, timeline)
for _, command in log.lines():
    timeline.play(command)
saving.close()
"""
"""It saves as it goes, like the window, but all the time, so that kills land within its writes."""


def has_draft(slot):
    return any(slot.glob(".farmtale-*.tmp"))


def mornings_within(game, command):
    """A long wait is saved at each daybreak that it passes, so a kill may leave one of those."""
    if isinstance(command, AdvanceTime) and not game.check(command):
        for event in game.fork().apply(command):
            if event.kind == "day_broke":
                twin = game.fork()
                twin.apply(AdvanceTime(event.tick - game.state.tick))
                yield twin.digest()


def kill_runs(folder, pack, kills, commands):
    """Returns how often each kind of slot was left."""
    header, log, dice = Header(1, scenario="sandbox", debug=True), folder / "play.jsonl", Random(4)
    game, lines = header.start(pack), [format_line(header)]
    had = {game.digest()}
    for command in islice(RandomPlayer(4).play(game), commands):
        had.update(mornings_within(game, command))
        game.apply(command)
        had.add(game.digest())
        lines.append(format_line(command))
    log.write_text("".join(lines), encoding="utf-8")

    def start(slot, hurried):
        """Returns once it is saving. If not hurried, it is `run` in a slot that exists."""
        words, is_saving = ["-c", HURRIED, log, slot], slot.exists
        if not hurried:
            Saver.create(slot, Rulebook.of(PackChoice()), Timeline(header.start(pack))).close()
            words = ["-m", "farmtale_sim", "run", log, "--load", slot, "--save", slot]
            is_saving = partial(has_draft, slot)
        process = subprocess.Popen([sys.executable, *words], stdout=subprocess.DEVNULL)
        while not is_saving() and process.poll() is None:
            time.sleep(0.001)
        return process

    with start(folder / "whole", hurried=False) as process:
        began = time.monotonic()
        while has_draft(folder / "whole") and process.poll() is None:
            time.sleep(0.002)
        seconds = time.monotonic() - began
    assert load_slot(folder / "whole").timeline.game.digest() == game.digest()

    found, tries = Counter(), 0
    while found["killed"] < kills:
        tries += 1
        with start(slot := folder / f"slot{tries}", hurried=tries % 4 > 0) as process:
            time.sleep(dice.uniform(0, seconds))
            process.kill()
        if not process.returncode:
            seconds /= 2
            continue
        assert process.returncode == -9
        loaded = load_slot(slot)
        digest = loaded.timeline.game.digest()
        assert digest in had, slot
        found["killed"] += 1
        midway = digest not in (game.digest(), header.start(pack).digest())
        assert tries % 4 or not midway, "`run` saves all of the log or none"
        found["in mid-play"] += midway
        found["in run"] += not tries % 4
        found["within a write"] += bool(loaded.notices or list(slot.glob("*.tmp")))
        assert Saver.resume(loaded).close(), "the lock died with its holder"
        assert load_slot(slot).timeline.game.digest() == digest
    return found
