"""Prints the CPU time of replaying a log once, and of `json.loads` over its lines.

It runs as a process of its own, so that no route or text is remembered from an earlier round.
Start-up is what a log with the same header and no command costs, and is left out.
"""

import gc
import json
import sys
import time
from pathlib import Path

from farmtale_sim.replay.results import Replayer


def seconds(work):
    begun = time.process_time()
    work()
    return time.process_time() - begun


def main(log, empty_log):
    gc.set_threshold(200_000)  # as farmtale-sim does
    lines = [it for it in log.read_text(encoding="utf-8").splitlines() if it.startswith("{")]
    replayer = Replayer()

    def replay(log=log):
        result = replayer.check(log)
        assert result.ok, result.text()

    def parse():
        for line in lines:
            json.loads(line)

    replay(empty_log)
    start_up = seconds(lambda: replay(empty_log))
    before, whole, after = (seconds(it) for it in (parse, replay, parse))
    print(json.dumps([whole - start_up, min(before, after), len(lines)]))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
