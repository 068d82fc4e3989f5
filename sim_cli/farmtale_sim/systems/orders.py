"""Orders in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import (
    Decline,
    Deliver,
)
from farmtale_core.orders import board_of, orders_of, posted_in
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import given, go_to


def _answer_an_order(game: Game, pick: Random) -> Iterator[Command]:
    if (board := board_of(game.pack)) and (posted := sorted(posted_in(game.state).items())):
        name, item = pick.choice(posted)
        yield from (go_to(game, board.at), *given(game, item, orders_of(game.pack)[name].count))
        yield pick.choice([Deliver, Deliver, Decline])(name)


ADAPTER = Adapter(
    random_play=_answer_an_order,
    texts=lambda pack: ((("orders", it), f"order-{it}") for it in orders_of(pack)),
    sheet_tables=("orders",),
)
