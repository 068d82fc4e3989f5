"""Plays a line as a person of some skill would: it acts only on what it has seen, and late."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import AdvanceTime, Reel, Slacken
from farmtale_core.fishing import FightSeen, fishing_tables, sight_of, still_ticks
from farmtale_sim.bots.skill import MIDDLING, Skilled

WARNING_TICKS = 30
"""A move that is always this short, or shorter, is taken for a warning."""
PUMP_TICKS, STRAIN_MARGIN = 24, 0.12


class Angler(Skilled):
    """At skill 0 a reaction takes 500 ms give or take 150, and at 100 it takes 200 give or take 30.
    The skill is also the chance in percent of remembering a fish's manner in time."""

    def reaction(self) -> int:
        return max(9, round(30 - 0.18 * self.skill) + self.error())

    def remembers(self) -> bool:
        return self.chance.random() * 100 < self.skill

    def is_fooled(self) -> bool:
        """Whether it takes a nibble for a bite: one time in five at skill 0, and never at 100."""
        return self.chance.random() * 500 < 100 - self.skill


def play_middlingly(game: Game, chance: Random) -> Iterator[Command]:
    return play_line(game, Angler(MIDDLING, chance))


def play_line(game: Game, angler: Angler) -> Iterator[Command]:
    """Play from the cast until the line is in."""
    while (sight := sight_of(game.world)) and not sight.fight:
        if not sight.biting:
            yield AdvanceTime(still_ticks(game.world))
        if (sight := sight_of(game.world)) and (sight.biting or angler.is_fooled()):
            yield AdvanceTime(angler.reaction())
            if sight_of(game.world):
                yield Reel()
    yield from _fight(game, angler)


def _fight(game: Game, angler: Angler) -> Iterator[Command]:
    meant: list[tuple[int, bool]] = []  # when it will press, or let go
    turn = -1
    while (sight := sight_of(game.world)) and (fight := sight.fight):
        now = game.state.tick
        if fight.turn != turn:
            turn, answer = fight.turn, _answer(game, fight, angler)
            meant = sorted([it for it in meant if it[0] < answer[0][0]] + answer)
        if meant and meant[0][0] <= now:
            if meant.pop(0)[1] != fight.reeling:
                yield Slacken() if fight.reeling else Reel()
            continue
        wait = still_ticks(game.world)
        if not fight.pulling and fight.rising > 0 and all(press for _, press in meant):
            room = (fight.red - STRAIN_MARGIN - fight.strain) / fight.rising
            if room < wait:
                eases = now + max(1, round(room) + angler.error())
                meant = [(eases, False), (eases + PUMP_TICKS, True)]
        changes = (tick for tick, press in meant if press != fight.reeling)
        yield AdvanceTime(min(wait, next(changes, now + wait) - now))


def _answer(game: Game, fight: FightSeen, angler: Angler) -> list[tuple[int, bool]]:
    """What it means to do about a move that it has just seen begin."""
    tables, now = fishing_tables(game.pack), game.state.tick
    turns, soonest = tables.manners[fight.manner], now + angler.reaction()
    if fight.pulling:
        return [(soonest, False)]
    this, following = (turns[(fight.turn + n) % len(turns)] for n in (0, 1))
    is_warning = this.ticks <= WARNING_TICKS and not this.spread
    if not angler.remembers():
        return [(soonest, not is_warning)]
    if not tables.fish_moves[following.move].takes:
        return [(soonest, True)]
    lets_go = max(soonest, now + this.ticks + angler.error())
    return [(lets_go, False)] if is_warning else [(soonest, True), (lets_go + 1, False)]
