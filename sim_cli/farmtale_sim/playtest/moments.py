"""Moments of a player's log that are worth watching: stalls and refusals."""

import shlex
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.api.data import HOUR, TaskState, Tile
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.terminal.text import game_time

MOST_STALLS = 3
"""Of one player."""


class Line(NamedTuple):
    file: Path
    number: int


@attrs.frozen
class Moment:
    """The game just after a line."""

    line: Line
    time: str
    level: str
    tile: Tile

    @classmethod
    def of(cls, line: Line, game: Game) -> "Moment":
        return cls(line, game_time(game), game.state.player.level, game.state.player.tile)

    def watch(self, choice: PackChoice) -> str:
        """The command that opens the window there."""
        words = ["farmtale", "--watch", str(self.line.file), "--line", str(self.line.number)]
        return shlex.join([*words, *choice.words()])


@attrs.frozen
class Refusals:
    """All of one command for one reason."""

    count: int
    players: int
    example: Moment
    tried: str

    def __add__(self, other: "Refusals") -> "Refusals":
        count, players = self.count + other.count, self.players + other.players
        return attrs.evolve(self, count=count, players=players)


@attrs.frozen
class Stall:
    began: Moment
    hours: float
    mostly_in: str
    open_tasks: tuple[str, ...]
    ended: bool
    """False if the player stopped before anything new came."""


def longest(stalls: Iterable[Stall], most: int) -> list[Stall]:
    return sorted(stalls, key=lambda it: -it.hours)[:most]


class StallFinder:
    """Times the waking stretches between one piece of news and the next."""

    def __init__(self, least_hours: float, awake: Counter[str], line: Line, game: Game) -> None:
        """`awake` is the player's ticks by level, which someone else keeps up."""
        self.stalls: list[Stall] = []
        self.count = 0
        self._least_hours, self._awake = least_hours, awake
        self._begin(line, game)

    def news(self, line: Line, game: Game) -> None:
        self.close(ended=True)
        self._begin(line, game)

    def close(self, ended: bool) -> None:
        spent = self._awake - self._awake_before
        if spent and (hours := spent.total() / HOUR) >= self._least_hours:
            stall = Stall(self._began, hours, spent.most_common(1)[0][0], self._tasks, ended)
            self.stalls, self.count = longest([*self.stalls, stall], MOST_STALLS), self.count + 1

    def _begin(self, line: Line, game: Game) -> None:
        tasks = game.state.story.tasks
        self._began, self._awake_before = Moment.of(line, game), self._awake.copy()
        self._tasks = tuple(it for it in tasks if tasks[it] is not TaskState.FINISHED)
