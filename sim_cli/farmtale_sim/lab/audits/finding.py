"""What an audit reports, and the short logs that show it."""

from collections.abc import Iterable

import attrs

from farmtale_core import Command, Game
from farmtale_core.storage.logs import Expect, Header
from farmtale_sim.bots import errands

KINDS = (
    "dominated_crop",
    "arbitrage",
    "machine_loop",
    "runaway_gold",
    "runaway_energy",
    "never_pays",
    "losing_recipe",
    "useless_item",
    "unobtainable_item",
    "dead_end",
)


@attrs.frozen
class Proof:
    header: Header
    lines: list[Command | Expect]


@attrs.frozen
class Finding:
    kind: str
    subject: str
    evidence: str
    proof: Proof | None = attrs.field(default=None)
    accepted: str | None = None
    """The pack's reason for leaving it be."""


class Demonstration:
    """Plays and writes down, so that a proof's `expect` lines are what really happened."""

    def __init__(self, header: Header, game: Game) -> None:
        self.game, self.proof = game, Proof(header, [])
        self.play(errands.answer(game))

    def play(self, commands: Iterable[Command]) -> None:
        for command in commands:
            self.game.apply(command)
            self.proof.lines.append(command)

    def expect(self, *keys: str) -> None:
        summary = self.game.summary()
        self.proof.lines.append(Expect({key: summary[key] for key in keys}))
