"""A script names each line by its words, so mending a typo renames it. That is no new outcome."""

from collections.abc import Iterable, Iterator
from typing import Any

from farmtale_core import Pack
from farmtale_core.storage.baselines import BaselineReader, rules_in_full
from farmtale_core.storage.packed_rules import unpack_tables
from farmtale_core.storage.scripts import LINE_PREFIX
from farmtale_sim.replay.differences import Difference
from farmtale_sim.replay.edits import spelt_out


def reworded(
    records: Iterable[dict[str, Any]], baseline: BaselineReader, pack: Pack
) -> Iterator[dict[str, Any]]:
    """A baseline's records, with today's names for the lines that were shown."""
    names = dict(_renamed(baseline, pack))
    for record in records:
        for event in record["events"] if names else ():
            if event["event"] == "line_shown" and event.get("line") in names:
                event["line"] = names[event["line"]]
        yield record


def _renamed(baseline: BaselineReader, pack: Pack) -> Iterator[tuple[str, str]]:
    """Where a step has other words. A line that only moved is still in its dialogue."""
    now = rules_in_full(pack).get("dialogues", {})
    for name, then in unpack_tables(baseline.packed).get("dialogues", {}).items():
        if then == now.get(name, then):
            continue
        said = [step.get("say") for step in now[name]["steps"]]
        for path, old, new in spelt_out(Difference(("dialogues", name), then, now[name])):
            is_line = all(str(it).startswith(LINE_PREFIX) for it in (old, new))
            if path[-1] == "say" and is_line and old not in said:
                yield old, new
