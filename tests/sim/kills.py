"""Killing `run --save` at random moments, and holding each slot to the states that the game had."""

import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

from farmtale_core import BadInput
from farmtale_core.storage.logs import Header, format_line
from farmtale_core.storage.saves.format import signature
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.saver import Saver
from farmtale_sim.bots.random_player import RandomPlayer

HURRIED = """
from farmtale_core.storage.saves import saver
saver.JOURNAL_SECONDS = saver.SNAPSHOT_SECONDS = 0.001
from farmtale_sim.__main__ import main
main()
"""
"""The same program, writing all the time, so that kills land within its writes."""


def kill_runs(folder, pack, kills, commands):
    """Returns how often each kind of slot was left."""
    header, log, dice = Header(1, scenario="sandbox", debug=True), folder / "play.jsonl", Random(4)
    game, lines = header.start(pack), [format_line(header)]
    had = {game.digest()}
    for command in islice(RandomPlayer(4).play(game), commands):
        game.apply(command)
        had.add(game.digest())
        lines.append(format_line(command))
    log.write_text("".join(lines), encoding="utf-8")

    def start(slot, hurried):
        program = ["-c", HURRIED] if hurried else ["-m", "farmtale_sim"]
        words = [sys.executable, *program, "run", log, "--save", slot]
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        while not slot.exists() and process.poll() is None:
            time.sleep(0.001)
        return process

    with start(folder / "whole", hurried=False) as process:
        began, written = time.monotonic(), None
        while process.poll() is None:
            with suppress(BadInput):
                if written != (written := signature(folder / "whole")):
                    seconds = time.monotonic() - began
            time.sleep(0.002)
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
        found["in mid-play"] += digest not in (game.digest(), header.start(pack).digest())
        found["within a write"] += bool(loaded.notices or list(slot.glob("*.tmp")))
        assert Saver.resume(loaded).close(), "the lock died with its holder"
        assert load_slot(slot).timeline.game.digest() == digest
    return found
