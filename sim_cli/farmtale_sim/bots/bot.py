"""What a bot is, and how one is made to play."""

from collections.abc import Generator, Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from farmtale_core import Command, Game

Errand = Generator[Command, None, bool]
"""Commands, each applied before the next is asked for; then whether the errand succeeded."""


class Hindrance(StrEnum):
    """Why a bot could not get on with its work. Each value is what a report says."""

    NO_BED = "it cannot reach a bed"
    NO_TOOLS = "it lacks a hoe or a can, and cannot get one"
    NO_SHOP = "no shop that it can reach is open"
    ODD_HOURS = "the shops open only when it has to be in bed, or on its way there or back"
    LATE = "it got to a shop too late to trade"
    NO_CROPS = "the pack has no crops to grow"
    NO_SEED = "no seed that it can get would pay in time"
    NO_GOLD = "it has no gold for seeds"
    NO_ENERGY = "it has too little energy to tend all its plots"
    NO_LAND = "it has no soil to work"
    NO_PLAN = "it found no best plan"


class Setback(NamedTuple):
    """A reason that a bot gave with `note`, and when."""

    tick: int
    reason: str


class Bot:
    """Subclass it and write `play`. Draw all chance from `self.random`, so that runs repeat."""

    end_tick: int | None = None
    """When the run ends, if that is known. The lab sets it before play."""
    setbacks: tuple[Setback, ...] = ()

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)

    def play(self, game: Game) -> Iterator[Command]:
        """Yield commands. `game` is up to date each time the bot is resumed; only read it."""
        raise NotImplementedError

    def note(self, game: Game, reason: Hindrance | str) -> None:
        """Say why it is idle or blocked today. The report gives each reason with its days."""
        self.setbacks += (Setback(game.state.tick, str(reason)),)


def carry_out(game: Game, commands: Iterator[Command]) -> list[Command]:
    """Apply each command in turn, and return them all."""
    applied = []
    for command in commands:
        game.apply(command)
        applied.append(command)
    return applied
