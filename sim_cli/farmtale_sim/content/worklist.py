"""Deriving every fact that some rules lead to, at a cost that grows only with the rules.

A rule runs once, and again only when something that it found lacking has changed.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable

from farmtale_sim.content.facts import Fact

Rule = Callable[[], Iterable[Fact]]


class Worklist:
    def __init__(self) -> None:
        self.facts: set[Fact] = set()
        self._waiting: dict[Hashable, dict[Rule, None]] = {}
        self._due: deque[Rule] = deque()
        self._running: Rule | None = None

    def run(self, rules: Iterable[Rule]) -> None:
        self._due.extend(rules)
        while self._due:
            self._running = self._due.popleft()
            for fact in self._running():
                self.add(fact)
        self._running = None

    def holds(self, fact: Fact) -> bool:
        """If it does not, the rule that asks runs again when it does."""
        if fact not in self.facts:
            self.wait_for(fact)
        return fact in self.facts

    def add(self, fact: Fact) -> None:
        if fact not in self.facts:
            self.facts.add(fact)
            self.wake(fact)

    def wait_for(self, change: Hashable) -> None:
        if self._running:
            self._waiting.setdefault(change, {})[self._running] = None

    def wake(self, change: Hashable) -> None:
        self._due.extend(self._waiting.pop(change, ()))
