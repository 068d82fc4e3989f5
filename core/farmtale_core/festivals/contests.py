"""A contest from joining to its end. It always ends by itself, and costs nothing."""

from collections.abc import Iterator
from enum import StrEnum, auto

import attrs

from farmtale_core.festivals import events as e
from farmtale_core.festivals.days import festival_on
from farmtale_core.festivals.game import ContestGame
from farmtale_core.festivals.kite import KiteGame
from farmtale_core.festivals.pleats import PleatsGame
from farmtale_core.festivals.race import RaceGame
from farmtale_core.festivals.riddles import RiddlesGame
from farmtale_core.festivals.show import ShowGame, basket_for
from farmtale_core.festivals.state import Bout, FestivalState, bout_in, this_year
from farmtale_core.festivals.tables import Choice, ContestId, contests_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import draw
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Refusal
from farmtale_core.state.state import State

CONTEST = "contest"
FINISH_TICKS = 45
"""At least this long passes between the last turn and the end."""
_DUE = Alarm(Phase.ACTIVITY, "contest")


class ContestReason(StrEnum):
    NO_FESTIVAL = auto()
    NOTHING_TO_SHOW = auto()
    NOT_A_CHOICE = auto()


def _game(pack: Pack, bout: Bout) -> ContestGame:
    it = contests_of(pack)[bout.contest]
    kinds = (KiteGame, it.kite), (RaceGame, it.race), (PleatsGame, it.pleats), (ShowGame, it.show)
    return next((kind for kind, table in kinds if table), RiddlesGame)(pack, it, bout)


def game_of(world: World) -> ContestGame | None:
    bout = bout_in(world.state)
    return _game(world.pack, bout) if bout else None


def choices_now(world: World) -> list[int]:
    game = game_of(world)
    is_open = game and game.turn < game.turns and world.tick >= game.bout.turn_tick
    return list(game.choices(world.tick)) if game and is_open else []


@frozen
class Join(Command):
    """Have a go at a festival's contest, from beside its stall."""

    waits = True
    contest: ContestId

    def check(self, world: World) -> Refusal | None:
        it = contests_of(world.pack)[self.contest]
        if not world.is_near(it.at, world.pack.reach["talk"]):
            return Reason.OUT_OF_REACH
        if festival_on(world) != it.festival:
            return ContestReason.NO_FESTIVAL
        empty_handed = it.show and not basket_for(world, it.show)
        return ContestReason.NOTHING_TO_SHOW if empty_handed else None

    def perform(self, world: World) -> None:
        show, tick = contests_of(world.pack)[self.contest].show, world.tick
        bout = Bout(self.contest, draw(world.state, "contests", 2**32), tick, tick)
        bout.basket = basket_for(world, show) if show else ()
        bout.turn_tick += _game(world.pack, bout).count_in_ticks
        world.player.parts[FestivalState].bout = bout
        world.emit(e.ContestBegan(tick, self.contest))
        world.refresh_activity()
        set_timers(world)


@frozen
class Press(Command):
    """Hold a kite's string; paddle or pleat left (0) or right (1); or pick an answer or exhibit."""

    activity = CONTEST
    choice: Choice = 0

    def check(self, world: World) -> Refusal | None:
        return None if self.choice in choices_now(world) else ContestReason.NOT_A_CHOICE

    def perform(self, world: World) -> None:
        game = game_of(world)
        assert game
        world.emit(e.ContestPressed(world.tick, self.choice))
        if (points := game.press(self.choice, world.tick)) is not None:
            _mark(world, game, points)


@frozen
class LetGo(Command):
    """Give a kite's string some slack."""

    activity = CONTEST

    def perform(self, world: World) -> None:
        game = game_of(world)
        assert game
        game.let_go(world.tick)


@frozen
class Withdraw(Command):
    """Stop playing a contest. The points so far count."""

    activity = CONTEST

    def perform(self, world: World) -> None:
        finish(world)


def set_timers(world: World) -> None:
    if game := game_of(world):
        world.set_timer(game.due_tick, _DUE, _lapse)


def _lapse(world: World) -> None:
    if (game := game_of(world)) and game.due_tick <= world.tick:
        if game.turn < game.turns:
            _mark(world, game, game.lapse(world.tick))
        else:
            finish(world)


def _mark(world: World, game: ContestGame, points: int) -> None:
    game.bout.marks += (points,)
    last = game.turn == game.turns
    game.bout.turn_tick = world.tick + max(game.pause_ticks, FINISH_TICKS * last)
    world.emit(e.TurnMarked(world.tick, game.bout.contest, points))
    set_timers(world)


def finish(world: World) -> None:
    """A prize comes the first time in the year that its share of the points is reached."""
    if not (game := game_of(world)):
        return
    name, own, percent = game.bout.contest, world.player.parts[FestivalState], game.percent
    began = world.state.second - (world.tick - game.bout.start_tick)  # it may run past New Year
    visit = this_year(world, game.contest.festival, max(0, began))
    before = visit.bests.get(name, -1)
    bests = {**visit.bests, name: max(before, percent)}
    own.bout, own.festivals[game.contest.festival] = None, attrs.evolve(visit, bests=bests)
    world.emit(e.ContestEnded(world.tick, name, percent))
    for prize in game.contest.prizes:
        if before < prize.percent <= percent:
            world.emit(e.PrizeWon(world.tick, name, prize.dialogue))
    world.refresh_activity()


def check_state(pack: Pack, state: State) -> Iterator[Problem]:
    if not (bout := bout_in(state)):
        return
    if bout.contest not in contests_of(pack) or any(
        it.item not in pack.items for it in bout.basket
    ):
        yield Problem("names something that the pack lacks", ("player", "bout"))
        return
    game, since = _game(pack, bout), bout.flight.tick if bout.flight else bout.start_tick
    begun = bout.start_tick <= since <= state.tick
    if not begun or not game.turns or game.turn > game.turns or game.due_tick <= state.tick:
        yield Problem("is not a bout under way", ("player", "bout"))
