"""Stops scripts that would set each other off for ever, naming the cycle."""

from farmtale_core.schema.errors import BadInput, Problem

MAX_STARTS = 1000


class StoryLoop(BadInput):
    """The pack's scripts never come to rest. The game that met it cannot go on."""


class LoopGuard:
    """Counts the scripts started since the player or the clock last had a turn."""

    __slots__ = ("starts", "trail")

    def __init__(self) -> None:
        self.starts: dict[tuple[str, str], int] = {}
        self.trail: list[tuple[str, str]] = []

    def reset(self) -> None:
        if self.trail:
            self.starts.clear()
            self.trail.clear()

    def note(self, table: str, name: str) -> None:
        script = table, name
        self.starts[script] = self.starts.get(script, 0) + 1
        if self.starts[script] > MAX_STARTS:
            since = self.trail[::-1].index(script) + 1
            cycle = " → ".join(name for _, name in (*self.trail[-since:], script))
            raise StoryLoop(Problem(f"these scripts set each other off for ever: {cycle}", script))
        self.trail.append(script)
