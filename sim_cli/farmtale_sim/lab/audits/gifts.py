"""Talk that pays again and again, since it always ends in a gift."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import count, islice

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.api.packs import Spot
from farmtale_core.people import people_of
from farmtale_core.storage.logs import Header
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.valuation import stock_worth
from farmtale_sim.lab.audits.finding import Demonstration, Finding

_REPEATS = 5
_MOST_ANSWERS = 500
"""Ways through one person's or thing's choices, those that differ in fewest answers first."""
Choices = tuple[int, ...]
Way = Callable[..., Errand]
"""Takes a game, and `choices`."""


def findings(header: Header, start: Game) -> Iterator[Finding]:
    """Try everyone and everything that can be looked at, several times in a row."""
    pack = start.pack
    ways: dict[str, Way] = {
        name: partial(errands.talk, person=name)
        for name in people_of(pack)
        if survey.posts(start, name)
    }
    for level in survey.open_levels(start):
        for tile, dialogue in pack.layout(level).looks.items():
            ways[dialogue] = partial(errands.examine, spot=Spot(level, *tile))
    for subject, way in ways.items():
        if found := _paying_answers(header, start, way):
            show, gain = found
            evidence = (
                f"it paid {_REPEATS} times in a row within a day, {gain:,} gold's worth in all"
            )
            yield Finding("runaway_gold", subject, evidence, show.proof)


def _paying_answers(header: Header, start: Game, way: Way) -> tuple[Demonstration, int] | None:
    plans: list[Choices] = [()]
    for choices in islice(plans, _MOST_ANSWERS):  # the list grows as questions are met
        others: list[Choices] = []
        if found := _repeat(header, start, partial(_noting_others, way, choices, others)):
            return found
        plans += [it for it in dict.fromkeys(others) if it not in plans]
    return None


def _noting_others(way: Way, choices: Choices, others: list[Choices], game: Game) -> Errand:
    """Plays the choices, and adds to `others` each other answer to a new question after them."""
    given: list[int] = []
    asked: list[object] = []
    begun = False
    for command in way(game, choices=choices):
        if begun and isinstance(command, c.Choose) and (scene := game.state.scene):
            last = len(scene.options) - 1
            if len(given) >= len(choices) and scene.showing not in asked:
                others += [(*given, option) for option in range(last)]
            given.append(choices[len(given)] if len(given) < len(choices) else last)
            asked.append(copy(scene.showing))
        begun |= isinstance(command, c.Talk | c.Examine)
        yield command
    return True


def _repeat(
    header: Header, start: Game, way: Callable[[Game], Errand]
) -> tuple[Demonstration, int] | None:
    """The first time need not pay, as it may only be a greeting."""
    show = Demonstration(header, game := start.fork())
    before, gains = _wealth(game), list[int]()
    for turn in count():
        show.play(way(game))
        gain = _wealth(game) - before
        if (gain <= 0 and turn) or game.state.tick > start.state.tick + DAY:
            break
        before += gain
        if gain > 0:
            show.expect("money", "items")
            gains.append(gain)
        if len(gains) == _REPEATS:
            return show, sum(gains)
    return None


def _wealth(game: Game) -> int:
    return game.state.player.money + stock_worth(game, everything=True)
