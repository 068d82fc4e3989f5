"""Where each chain stands and why, for whoever is writing the story."""

import json
from typing import Any

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.scripts import Repeat
from farmtale_core.pack.steps import Step
from farmtale_core.rules.calendar import Date
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.classes import frozen
from farmtale_core.state.story import ChainRecord, Thread
from farmtale_core.story.conditions import read
from farmtale_core.story.tracing import Trail


@frozen
class Unmet:
    condition: str
    value: object


@frozen
class ChainReport:
    chain: str
    state: str
    """`finished`, `running` or `waiting`."""
    detail: str = ""
    unmet: tuple[Unmet, ...] = ()

    def text(self) -> str:
        rows = [f"    needs {it.condition}; now {as_written(it.value)}" for it in self.unmet]
        return "\n".join(
            [f"{self.chain}: {self.state}{self.detail and f' ({self.detail})'}", *rows]
        )


def as_written(value: Any) -> str:
    """A step, condition or value as a pack would spell it."""
    if isinstance(value, Step | Condition):
        value = plain.write(value)
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {as_written(it)}" for key, it in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_written, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _shown(seen: object) -> object:
    if isinstance(seen, Date):
        return f"year {seen.year}, {seen.season}, month {seen.month}, day {seen.day}"
    return list(map(_shown, seen)) if isinstance(seen, list) else seen


def chain_reports(world: World) -> list[ChainReport]:
    return [_report(world, name) for name in sorted(world.pack.chains)]


def _report(world: World, name: str) -> ChainReport:
    chain, story, scene = world.pack.chains[name], world.state.story, world.state.scene
    record = story.chains.get(name, ChainRecord())
    waits = [
        *([(scene.thread, "in a dialogue")] if scene else []),
        *((thread, "queued for the player") for thread in story.queued),
        *((thread, f"{thread.wake_tick - world.tick} ticks to wait") for thread in story.paused),
    ]
    for thread, why in waits:
        if thread.chain == name:
            queued_before_a_step = thread in story.queued and not thread.calls
            step = thread.step + queued_before_a_step
            return ChainReport(name, "running", f"step {step} of {len(chain.steps)}, {why}")
    if record.completed and chain.repeat is Repeat.NEVER:
        return ChainReport(name, "finished")
    readings = ((condition, read(condition, world)) for condition in chain.when)
    unmet = tuple(Unmet(as_written(it), _shown(now.value)) for it, now in readings if not now.holds)
    details = [f"times run: {record.completed}"] if record.completed else []
    if record.holding:
        details.append("its conditions must first become false")
    return ChainReport(name, "waiting", "; ".join(details), unmet)


class Trace:
    """A tracer that keeps what it is told, as lines of text with their ticks."""

    def __init__(self) -> None:
        self._rows: list[tuple[int, str]] = []

    def __call__(self, tick: int, thread: Thread, step: Step | None, what: Trail) -> None:
        script = f"chain {thread.chain}" if thread.chain else ""
        number, what_text = thread.step + 1, what.value.format(tick=thread.wake_tick)
        if thread.calls:
            at = thread.calls[-1]
            script, number = f"{script} > dialogue {at.dialogue}".removeprefix(" > "), at.step + 1
        text = (
            f"{script}: step {number} {what_text}: {as_written(step)}"
            if step
            else f"{script}: {what_text}"
        )
        self._rows.append((tick, text))

    def take(self) -> list[tuple[int, str]]:
        rows, self._rows = self._rows, []
        return rows
