"""Plays a festival's contests as a person of some skill would, from what is on show."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import AdvanceTime, LetGo, Press
from farmtale_core.festivals import (
    ContestGame,
    KiteGame,
    PleatsGame,
    RaceGame,
    RiddlesGame,
    ShowGame,
    game_of,
)
from farmtale_sim.bots.skill import MIDDLING, Skilled

_THINKING_TICKS, _PLEAT_TICKS, _LOOK_AHEAD_TICKS = 200, 22, 14


class Contestant(Skilled):
    def slips(self, percent: int) -> bool:
        """Whether it makes a mistake: that often at skill 0, and never at 100."""
        return self.chance.random() * 10_000 < percent * (100 - self.skill)


def play_middlingly(game: Game, chance: Random) -> Iterator[Command]:
    return play_contest(game, Contestant(MIDDLING, chance))


def play_contest(game: Game, who: Contestant) -> Iterator[Command]:
    while it := game_of(game.world):
        now = game.state.tick
        if it.turn == it.turns or now < it.bout.turn_tick:
            yield AdvanceTime(it.bout.turn_tick - now)
            continue
        for command in _turn(it, now, who):
            if not game_of(game.world):
                return
            yield command


def _turn(it: ContestGame, now: int, who: Contestant) -> list[Command]:
    match it:
        case KiteGame():
            return _fly(it, now, who)
        case RaceGame():
            wait = max(1, it.cue_tick(it.turn) + who.error() - now)
            side = it.strokes[it.turn].side ^ who.slips(12)
            return [AdvanceTime(min(wait, it.lapse_tick() - now - 1)), Press(side), AdvanceTime(1)]
        case PleatsGame():
            index = len(it.bout.choices)
            side = it.pattern(it.turn)[index] ^ who.slips(10 * index)
            return [AdvanceTime(max(0, it.your_tick - now) + _PLEAT_TICKS), Press(side)]
        case RiddlesGame():
            guess = who.chance.choice(it.choices(now)) if who.slips(80) else None
            choice = it.right_choice(it.turn) if guess is None else guess
        case ShowGame():
            left = it.choices(now)
            fitting = [n for n in left if it.fits(it.turn, it.bout.basket[n].item)]
            choice = fitting[0] if fitting and not who.slips(50) else left[-1]
        case _:
            return [AdvanceTime(it.due_tick - now)]
    return [AdvanceTime(min(_THINKING_TICKS, it.due_tick - now - 1)), Press(choice)]


def _fly(it: KiteGame, now: int, who: Contestant) -> list[Command]:
    """It glances at the kite a few times a second, and less often with less skill."""
    flight, ring = it.flight_at(now), it.rings()[it.turn]
    hold = flight.height + flight.climb * _LOOK_AHEAD_TICKS < ring + 60 * who.error()
    wait = AdvanceTime(max(4, 22 - who.skill // 7 + who.error() // 2))
    return [wait] if hold == flight.held else [Press() if hold else LetGo(), wait]
