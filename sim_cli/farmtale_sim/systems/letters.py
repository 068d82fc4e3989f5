"""Letters in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import (
    ReadLetter,
)
from farmtale_core.letters import mail_of
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import go_to


def _fetch_mail(game: Game, _: Random) -> Iterator[Command]:
    if mail := mail_of(game.pack):
        yield from (go_to(game, mail.box), ReadLetter())


ADAPTER = Adapter(
    random_play=_fetch_mail,
)
