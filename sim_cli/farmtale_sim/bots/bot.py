"""What a bot is, and how one is made to play."""

from collections.abc import Generator, Iterator
from random import Random

from farmtale_core import Command, Game

Errand = Generator[Command, None, bool]
"""Commands, each applied before the next is asked for; then whether the errand succeeded."""


class Bot:
    """Subclass it and write `play`. Draw all chance from `self.random`, so that runs repeat."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def play(self, game: Game) -> Iterator[Command]:
        """Yield commands. `game` is up to date each time the bot is resumed; only read it."""
        raise NotImplementedError


def carry_out(game: Game, commands: Iterator[Command]) -> list[Command]:
    """Apply each command in turn, and return them all."""
    applied = []
    for command in commands:
        game.apply(command)
        applied.append(command)
    return applied
