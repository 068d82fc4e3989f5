"""The values that play is known to give each quantity, which widen as more of it is reached."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from math import inf

from farmtale_core import Pack
from farmtale_core.api.data import TaskState
from farmtale_core.api.packs import Conversion, SetStage, all_steps
from farmtale_sim.content.amounts import amount_ranges
from farmtale_sim.content.facts import Fact
from farmtale_sim.content.quantities import ANY, TASK_STATES, YES, Quantity, Spans, natural_ranges
from farmtale_sim.content.worklist import Worklist

STAGE: Quantity = "stage", None
_LASTING = ("flag", "door", "ability", "level", "task")


class StoryLimits:
    """`constant` is what is true at the start of every scenario."""

    def __init__(
        self, pack: Pack, conversions: Iterable[Conversion], constant: set[Fact], work: Worklist
    ) -> None:
        self._work = work
        self._ranges = natural_ranges(pack) | amount_ranges(pack, conversions)
        self._ranges[STAGE] = []
        self._ranges |= {it: YES for it in constant if it[0] in _LASTING}
        for kind, task in constant:
            if kind == "finish":
                self._ranges["task", task] = [(TASK_STATES.index(TaskState.FINISHED), inf)]
        starts = {scenario.stage for scenario in pack.scenarios.values()}
        later = {step.set_stage for _, step in all_steps(pack) if isinstance(step, SetStage)}
        self._named_stages = sorted(starts | later)
        for stage in starts:
            self.add_stage(stage)

    def holds(self, fact: Fact) -> bool:
        return self._work.holds(fact)

    def of(self, quantity: Quantity) -> Spans:
        return self._ranges.get(quantity, ANY)

    def wanted(self, quantity: Quantity, spans: Spans) -> None:
        """The rule that is running found none of those values; it runs again if some may come."""
        if quantity != STAGE:
            self._work.wait_for(("undone", quantity))
            return
        for low, high in spans:
            places = bisect_left(self._named_stages, low), bisect_right(self._named_stages, high)
            for block in _blocks(*places):
                self._work.wait_for(("stages", block))

    def undo(self, fact: Fact) -> None:
        if self._ranges.pop(fact, None):
            self._work.wake(("undone", fact))

    def add_stage(self, stage: int) -> None:
        if ("stage", stage) in self._work.facts:
            return
        self._work.add(("stage", stage))
        insort(self._ranges[STAGE], (stage, stage))
        place = bisect_left(self._named_stages, stage)
        for size in range(len(self._named_stages).bit_length()):
            self._work.wake(("stages", (size, place >> size)))


def _blocks(start: int, stop: int) -> Iterator[tuple[int, int]]:
    """A range as a few blocks of 2**size places, so that waiting on a wide one costs little."""
    size = 0
    while start < stop:
        if start % 2:
            yield size, start
        if stop % 2:
            yield size, stop - 1
        start, stop, size = (start + 1) // 2, stop // 2, size + 1
