"""Gifts, letters, orders and bundles, which random play seldom reaches."""

from farmtale_core import commands as c
from farmtale_core.bundles import Bundles, bundles_of
from farmtale_core.friends import friends_of
from farmtale_core.letters import MailWaiting, mail_of
from farmtale_core.orders import Orders, board_of, orders_of, posted_in
from farmtale_core.people import whereabouts
from tests.benchmarks.late_farm import do
from tests.core.play import holding
from tests.scripting.wandering import check_the_list


def go(game, level, x, y):
    do(game, c.Teleport(level, *game.world.location(level).nearest_open(x, y)))
    return check_the_list(game)


def test_a_gift_is_listed_beside_a_friend():
    game = holding()
    do(game, c.Give("apple"))
    where = whereabouts(game.world, next(iter(friends_of(game.pack))))
    assert "gift" in go(game, where.level, *where.tile)


def test_a_letter_is_seen_and_listed_at_the_mailbox():
    game = holding()
    do(game, c.AdvanceTime(days=3))
    box = mail_of(game.pack).box
    assert "read_letter" in go(game, box.level, box.x, box.y)
    assert game.observe().part(MailWaiting).mail_at == (box.x, box.y)


def test_an_order_is_seen_and_listed_at_the_board():
    game = holding()
    name, order = next(iter(orders_of(game.pack).items()))
    posted_in(game.state)[name] = item = game.pack.items_matching[order.wants][0]
    do(game, c.Give(item, order.count))
    at = board_of(game.pack).at
    assert {"deliver", "decline"} <= go(game, at.level, at.x, at.y)
    assert [(it.item, it.count) for it in game.observe().part(Orders).orders] == [
        (item, order.count)
    ]


def test_a_bundle_is_seen_and_listed_at_its_place():
    game = holding()
    name, bundle = next(it for it in bundles_of(game.pack).items() if not it[1].when)
    want, count = next(iter(bundle.wants.items()))
    do(game, c.Give(game.pack.items_matching[want][0], count))
    assert "contribute" in go(game, bundle.at.level, bundle.at.x, bundle.at.y)
    assert {it.id: it.wants for it in game.observe().part(Bundles).bundles}[name] == bundle.wants
