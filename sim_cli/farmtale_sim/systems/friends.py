"""Friends, their letters and orders, and bundles in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.packs import Spot
from farmtale_core.bundles import bundles_of
from farmtale_core.commands import (
    Contribute,
    Decline,
    Deliver,
    Gift,
    Give,
    ReadLetter,
    Talk,
    Teleport,
    WalkTo,
)
from farmtale_core.friends import friends_of
from farmtale_core.letters import mail_of
from farmtale_core.orders import board_of, orders_of, posted_in
from farmtale_core.people import whereabouts
from farmtale_sim.systems.adapter import Adapter


def _go(game: Game, spot: Spot) -> Command:
    x, y = game.world.location(spot.level).nearest_open(spot.x, spot.y)
    return (Teleport if game.state.debug else WalkTo)(level=spot.level, x=x, y=y)


def _give(game: Game, item: str, count: int = 1) -> list[Command]:
    return [Give(item, count)] if game.state.debug else []


def _visit(game: Game, pick: Random) -> Iterator[Command]:
    if friends := sorted(friends_of(game.pack)):
        name, item = pick.choice(friends), pick.choice(sorted(game.pack.items))
        at = whereabouts(game.world, name)
        yield from (_go(game, Spot(at.level, *at.tile)), *_give(game, item))
        yield pick.choice([Gift(name, item), Talk(name)])


def _fetch_mail(game: Game, _: Random) -> Iterator[Command]:
    if mail := mail_of(game.pack):
        yield from (_go(game, mail.box), ReadLetter())


def _answer_an_order(game: Game, pick: Random) -> Iterator[Command]:
    if (board := board_of(game.pack)) and (posted := sorted(posted_in(game.state).items())):
        name, item = pick.choice(posted)
        yield from (_go(game, board.at), *_give(game, item, orders_of(game.pack)[name].count))
        yield pick.choice([Deliver, Deliver, Decline])(name)


def _contribute(game: Game, pick: Random) -> Iterator[Command]:
    if bundles := sorted(bundles_of(game.pack).items()):
        name, bundle = pick.choice(bundles)
        want, count = pick.choice(sorted(bundle.wants.items()))
        yield from _give(game, pick.choice(game.pack.items_matching[want]), count)
        yield from (_go(game, bundle.at), Contribute(name, want))


def _antics(game: Game, pick: Random) -> Iterator[Command]:
    return pick.choice([_visit, _visit, _fetch_mail, _answer_an_order, _contribute])(game, pick)


ADAPTER = Adapter(
    likely={"signal": lambda _: ["ping"]},
    antics=_antics,
    texts=lambda pack: (
        *((("bundles", it), f"bundle-{it}") for it in bundles_of(pack)),
        *((("orders", it), f"order-{it}") for it in orders_of(pack)),
    ),
    sheet_tables=("friends", "friendship", "orders"),
)
