"""Putting new steps into a log's text. Every other line, comments too, keeps its bytes."""

from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from farmtale_core import Command
from farmtale_core.storage.attempts import Attempt, format_attempt
from farmtale_core.storage.logs import format_line
from farmtale_sim.replay.outcomes import refusal_in
from farmtale_sim.replay.repair.search import StretchSteps
from farmtale_sim.replay.repair.stretches import Stretch


class Rewritten(NamedTuple):
    text: bytes
    changed: int
    """Lines that were replaced, added or taken out."""


def rewritten(
    text: bytes, stretches: Sequence[Stretch], plans: Sequence[StretchSteps]
) -> Rewritten:
    """A new step takes the place of one that went, or else goes just before the next old line."""
    lines = text.removeprefix(BOM_UTF8).splitlines(keepends=True)
    ending = lines[0][len(lines[0].rstrip(b"\r\n")) :] or b"\n"
    added, gone, changed = defaultdict[int, list[bytes]](list), set[int](), 0
    for stretch, plan in zip(stretches, plans, strict=True):
        kept = [step.line for step in plan.steps if step.line]
        kept.append(stretch.end.line if stretch.end else stretch.line + 1)
        free = [step.line for step in stretch.steps if step.line not in kept]
        gone.update(free)
        changed, previous = changed + len(free) + plan.withdrawn, 0
        for step in plan.steps:
            if step.line:
                previous = kept.pop(0)
                continue
            if (line := next((it for it in free if previous < it < kept[0]), None)) is None:
                line, changed = kept[0], changed + 1
            added[line].append(format_line(step.entry).encode().replace(b"\n", ending))
            previous = line
        if plan.withdrawn:
            gone.add(stretch.line)
            added[stretch.line].append(_comment(stretch).encode().replace(b"\n", ending))
    if added[len(lines) + 1] and not lines[-1].endswith((b"\r", b"\n")):
        lines[-1] += ending
    new = [BOM_UTF8] * text.startswith(BOM_UTF8)
    for number, old in enumerate([*lines, b""], 1):
        new += [*added.get(number, ()), b"" if number in gone else old]
    return Rewritten(b"".join(new), changed)


def _comment(stretch: Stretch) -> str:
    assert stretch.end
    assert isinstance(stretch.end.entry, Command)
    return format_attempt(Attempt(stretch.end.entry, str(refusal_in(stretch.end_events))))
