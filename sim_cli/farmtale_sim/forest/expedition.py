"""One expedition played by a bot, and its figures."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from farmtale_core import BadInput, Command, Event, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import unknown
from farmtale_core.api.events import FoeDefeated
from farmtale_core.api.tools import refusal
from farmtale_core.farming import crops_of
from farmtale_core.forest import Difficulty, ForestState, Mode, Outcome, forest_tables, screen
from farmtale_core.forest.events import ExpeditionEnded
from farmtale_core.forest.opponents import DICE
from farmtale_core.trade import sell_price
from farmtale_sim.forest.packing import pack_sensibly
from farmtale_sim.forest.strategies import STRATEGIES

SCENARIO = "forest"
TICKS_PER_REAL_MINUTE = 3600
THOUGHT_TICKS = (60, 420)
"""A bot takes from one to seven real seconds over each decision."""
HURRIED_TICKS = (1, 60)
"""Or at most one, if it is hasty or face to face with a foe whose own clock is running."""
Apply = Callable[[Command], list[Event]]


class Metrics(NamedTuple):
    outcome: str
    survived: bool
    stages: int
    ticks: int
    """In the forest; 60 make a real second."""
    farm_minutes: int
    loot_gold: int
    """What a shop would pay for the finds that came home."""
    worth_gold: int
    """The same, with each seed at what it grows into."""
    finds: dict[str, int]
    kills: int
    health: int
    digest: str


def play_expedition(
    pack: Pack,
    mode: Mode = Mode.POLLING,
    difficulty: Difficulty = Difficulty.NORMAL,
    strategy: str = "careful",
    map_seed: int = 0,
    seed: int = 0,
    scenario: str = SCENARIO,
    leader: str | None = None,
    hasty: bool = False,
) -> Metrics:
    """The same arguments always give the same figures. Mode and difficulty may be text."""
    game = Game.new(pack, scenario, seed, debug=True)
    return play_to_end(
        game, c.Embark(mode, difficulty, map_seed, seed, leader=leader), strategy, hasty=hasty
    )


def set_out(game: Game, embark: c.Embark, apply: Apply | None = None) -> list[Event]:
    if not forest_tables(game.pack).forest:
        raise BadInput("the pack has no [forest]")
    if refused := refusal(events := (apply or game.apply)(embark)):
        raise BadInput(f"no expedition can start from this scenario: {refused.reason}")
    return events


def play_to_end(
    game: Game, embark: c.Embark, strategy: str, apply: Apply | None = None, hasty: bool = False
) -> Metrics:
    """`apply` stands in for `game.apply`, for whoever records or checks the play."""
    apply, began = apply or game.apply, game.state.tick
    events = set_out(game, embark, apply)
    for command in explorer(game, strategy, Random(embark.seed), hasty):
        events += apply(command)
    home = game.state.parts[ForestState].homecoming
    assert home is not None
    survived = home.outcome is Outcome.ESCAPED
    finds = dict(sorted(home.finds.items())) if survived else {}
    return Metrics(
        home.outcome.value,
        survived,
        home.stages,
        next(event.tick for event in events if type(event) is ExpeditionEnded) - began,
        home.minutes,
        sum(sell_price(game.pack, item) * count for item, count in finds.items()),
        sum(worth_of(game.pack, item) * count for item, count in finds.items()),
        finds,
        sum(type(event) is FoeDefeated for event in events),
        game.pack.health.max - game.state.player.wounds,
        game.digest(),
    )


def worth_of(pack: Pack, item: str) -> int:
    """What a shop pays for it or, for a seed, for its first harvest."""
    crops = (it for it in crops_of(pack).values() if it.seed == item)
    return max(sell_price(pack, item), *(sell_price(pack, it.fruit) * it.yield_ for it in crops), 0)


def play_carefully(game: Game, random: Random) -> Iterator[Command]:
    return explorer(game, "careful", random)


def explorer(game: Game, strategy: str, random: Random, hasty: bool = False) -> Iterator[Command]:
    """Commands until the expedition under way is over; apply each before asking for the next."""
    if strategy not in STRATEGIES:
        raise BadInput(unknown("strategy", strategy, STRATEGIES))
    if (start := screen.view(game.world)) and start.packing:
        yield from pack_sensibly(game)
    while before := screen.view(game.world):
        hurried = hasty or (before.mode is Mode.OWN_CLOCK and before.others)
        thought = random.randint(*(HURRIED_TICKS if hurried else THOUGHT_TICKS))
        if before.timed:
            yield c.AdvanceTime(min(thought, before.ticks_left - 1))
        # A stage that ended meanwhile is thought about afresh.
        if (view := screen.view(game.world)) and view.stage == before.stage:
            yield STRATEGIES[strategy](view, random.randrange(DICE))
