"""Things that pay again and again: buying to sell, and talk that always ends in a gift."""

from collections.abc import Callable, Iterator
from functools import partial

import attrs

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.pack.places import Spot
from farmtale_core.pack.staging import Ask
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.trade import sell_price
from farmtale_core.schema.kinds import DAY
from farmtale_core.storage.logs import Header
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.almanac import stock_worth
from farmtale_sim.bots.bot import Errand
from farmtale_sim.content.reach import Reach
from farmtale_sim.lab.audits.finding import Demonstration, Finding

_REPEATS = 5


def arbitrage(header: Header, start: Game, reach: Reach) -> Iterator[Finding]:
    pack = start.pack
    for name, item in pack.items.items():
        if (paid := sell_price(pack, name)) <= item.price or not _ever_stocked(reach, name):
            continue
        evidence = f"a shop sells it for {item.price:,} gold and buys it back for {paid:,}"
        game = start.fork()
        if game.state.player.money < item.price:
            game.state.player.money = item.price
        show = Demonstration(attrs.evolve(header, snapshot=game.snapshot()), game)
        show.play(errands.visit_shop(game, name))
        works = not game.check(c.Buy(name))
        for command in (c.Buy(name), c.Sell(name)) * 3:
            show.play(errands.send(game, command))
            show.expect("money")
        yield Finding("arbitrage", name, evidence, show.proof if works else None)


def _ever_stocked(reach: Reach, item: str) -> bool:
    pack = reach.pack
    met = [it.shop for name, it in pack.people.items() if ("person", name) in reach.facts]
    shops = [pack.shops[name] for name in met if name]
    return any(item in it.stock or pack.items[item].kind in it.stock_kinds for it in shops) or any(
        getattr(step, "add_stock", None) == item for _, step in all_steps(pack)
    )


def endless_gifts(header: Header, start: Game) -> Iterator[Finding]:
    """Try everyone and everything that can be looked at, several times in a row."""
    pack = start.pack
    options = max((len(it.options) for _, it in all_steps(pack) if isinstance(it, Ask)), default=1)
    tries: dict[str, list[Callable[[Game], Errand]]] = {
        name: [partial(errands.talk, person=name, choices=[n]) for n in range(options)]
        for name in pack.people
        if survey.posts(start, name)
    }
    for level in survey.open_levels(start):
        for tile, dialogue in pack.layout(level).looks.items():
            tries[dialogue] = [partial(errands.examine, spot=Spot(level, *tile))]
    for subject, ways in tries.items():
        shows = (_repeat(header, start, way) for way in ways)
        if found := next(filter(None, shows), None):
            show, gain = found
            evidence = (
                f"it paid {_REPEATS} times in a row within a day, {gain:,} gold's worth in all"
            )
            yield Finding("runaway_gold", subject, evidence, show.proof)


def _repeat(
    header: Header, start: Game, way: Callable[[Game], Errand]
) -> tuple[Demonstration, int] | None:
    show = Demonstration(header, game := start.fork())
    first = before = _wealth(game)
    for _ in range(_REPEATS):
        show.play(way(game))
        if (now := _wealth(game)) <= before or game.state.tick > start.state.tick + DAY:
            return None
        show.expect("money", "items")
        before = now
    return show, before - first


def _wealth(game: Game) -> int:
    return game.state.player.money + stock_worth(game, everything=True)
