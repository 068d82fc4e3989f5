"""Interrupted commands that a log has since turned into `#refused` comments.

A command that a dialogue or sleep cut off did nothing but wait. At another pace it may go
through, which the player never saw. So repair makes a comment of it, and it counts as a wait.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from farmtale_core.commands import AdvanceTime
from farmtale_core.storage.attempts import attempts_in
from farmtale_core.storage.baselines import BaselineReader, describe
from farmtale_core.storage.logs import Expect, Log
from farmtale_sim.replay.outcomes import is_deed, is_interrupted


def records_for(log: Log, baseline: BaselineReader) -> Iterator[dict[str, Any]]:
    """The baseline's records, with a wait for each command that the log has withdrawn."""
    comments, deeds = None, 0
    for record in baseline.records():
        did = str(record["did"])
        if is_deed(did) and is_interrupted(record["events"]):
            comments = _comments(log, baseline.path) if comments is None else comments
            if comments[deeds, did]:
                comments[deeds, did] -= 1
                yield record | {"did": AdvanceTime.cmd, "events": record["events"][:-1]}
                continue
        deeds += is_deed(did)
        yield record


def _comments(log: Log, baseline: Path) -> Counter[tuple[int, str]]:
    """By the number of deeds above each, and its command. A log that lacks no deed has none."""
    lines = [n for n, it in log.lines() if not isinstance(it, Expect) and is_deed(describe(it))]
    if len(lines) == sum(is_deed(str(it["did"])) for it in BaselineReader(baseline).records()):
        return Counter()
    return Counter((bisect(lines, n), describe(it.command)) for n, it in attempts_in(log.path))
