"""Playing a log again in fresh processes, to tell nondeterminism from a change of code."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

from farmtale_core import Pack
from farmtale_core.storage.baselines import record, vitals
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_sim.replay.playing import LogPlayer

HASH_SEEDS = ((1, 2), (3, 4), (5, 6), (7, 8))
"""Two at a time. Eight miss a choice between two orders once in 256 times."""


def fingerprint(log: Log, pack: Pack, last_line: int) -> str:
    play, total = LogPlayer.begin(log, pack), hashlib.sha256()
    for step in play.commands():
        total.update(record(*step, vitals(play.timeline.game)).encode())
        if play.line >= last_line:
            break
    return total.hexdigest() + play.timeline.game.digest()


def processes_disagree(log: Log, choice: PackChoice, pack: Pack, last_line: int) -> bool | None:
    """None if a fresh process could not play the log at all."""
    own = fingerprint(log, pack, last_line)
    job = json.dumps([str(log.path), choice.pack, dict(choice.overrides), last_line], default=str)
    for seeds in HASH_SEEDS:
        running = [
            subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, job],
                env=os.environ | {"PYTHONHASHSEED": str(seed)},
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
            for seed in seeds
        ]
        answers = {process.communicate()[0].strip() for process in running}
        if answers != {own}:
            return None if "" in answers else True
    return False


def _answer(job: str) -> None:
    path, pack, overrides, last_line = json.loads(job)
    log = Log.open(Path(path))
    print(fingerprint(log, log.pack_source(PackChoice(pack, overrides)).build(), last_line))


if __name__ == "__main__":
    _answer(sys.argv[1])
