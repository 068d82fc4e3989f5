"""The sums of a fight. Line and strain move at steady rates between one change and the next, so
any moment of it is worked out, and never stepped to."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from farmtale_core.fishing.state import Fight, Line
from farmtale_core.fishing.tables import SNAP, Fish, FishMove, fishing_tables
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import number

FINE = 100
"""Line and strain are kept in hundredths, so that a percentage of a small rate is not lost."""


class Rates(NamedTuple):
    """Each tick's change."""

    out: int
    strain: int


def move_of(pack: Pack, fish: Fish, turn: int) -> str:
    turns = fishing_tables(pack).manners[fish.manner]
    return turns[turn % len(turns)].move


def ticks_of(pack: Pack, fish: Fish, luck: int, turn: int) -> int:
    turns = fishing_tables(pack).manners[fish.manner]
    it = turns[turn % len(turns)]
    return it.ticks + (number(luck, "turns", turn, it.spread + 1) if it.spread else 0)


def turns_of(pack: Pack, fish: Fish, luck: int) -> Iterator[tuple[FishMove, int]]:
    """Each move from the strike on, with its ticks. It never ends."""
    moves = fishing_tables(pack).fish_moves
    return ((moves[move_of(pack, fish, n)], ticks_of(pack, fish, luck, n)) for n in count())


def faultless_ticks(pack: Pack, fish: Fish, luck: int, line: int, reel_percent: int = 100) -> int:
    """How long it takes to reel in so much, for one who eases exactly while the fish takes line,
    and otherwise only for as long as keeps the strain out of the red."""
    angling, out, spent, strain = fishing_tables(pack).angling, line * FINE, 0, 0
    red, easing = angling.red * FINE, angling.easing * FINE
    for move, ticks in turns_of(pack, fish, luck):
        if move.takes:
            out = min(line * FINE, out + move.takes * FINE * ticks)
            strain = max(0, strain - easing * ticks)
        else:
            gain, rate = move.gain * reel_percent, move.strain * fish.power
            eased = max(0, strain + rate * ticks - red) // (rate + easing)
            if gain * (ticks - eased) >= out:
                needed = -(-out // gain)
                eased = max(0, strain + rate * needed - red) // easing
                return min(angling.most_ticks, spent + needed + eased)
            out, strain = out - gain * (ticks - eased), min(red, strain + rate * ticks)
        if (spent := spent + ticks) >= angling.most_ticks:
            break
    return angling.most_ticks


def par_ticks(pack: Pack, fish: Fish, luck: int) -> int:
    line = max(1, fish.line * fishing_tables(pack).angling.par_percent // 100)
    return faultless_ticks(pack, fish, luck, line)


def rates(pack: Pack, line: Line, fight: Fight) -> Rates:
    tables = fishing_tables(pack)
    fish = tables.fishes[line.fish]
    move = tables.fish_moves[move_of(pack, fish, fight.turn)]
    if fight.slack:
        return Rates(move.takes * FINE, -tables.angling.easing * FINE)
    return Rates(-move.gain * fight.reel_percent, move.strain * fight.strain_percent)


def line_and_strain(pack: Pack, line: Line, fight: Fight, tick: int) -> tuple[int, int]:
    """The line that is out, and the strain, at a tick no later than the next change."""
    rate, ticks = rates(pack, line, fight), tick - fight.since_tick
    full = fishing_tables(pack).fishes[line.fish].line * FINE
    out, strain = fight.out + rate.out * ticks, fight.strain + rate.strain * ticks
    return max(0, min(full, out)), max(0, min(SNAP * FINE, strain))


def next_change(pack: Pack, line: Line) -> int:
    """The tick at which something next happens, if the player does nothing."""
    angling = fishing_tables(pack).angling
    if not (fight := line.fight):
        if not line.biting:
            return min((*line.nibble_ticks, line.bite_tick))
        percent = angling.easy_bite_percent if line.easy else 100
        return line.bite_tick + max(1, angling.bite_ticks * percent // 100)
    rate, ends = rates(pack, line, fight), fight.hooked_tick + angling.most_ticks
    due = min(fight.turn_ends_tick, ends)
    if rate.out < 0:
        due = min(due, fight.since_tick - fight.out // rate.out)
    if rate.strain > 0 and not (fight.strained and line.easy):
        room = (SNAP if fight.strained else angling.red) * FINE - fight.strain
        due = min(due, fight.since_tick - -room // rate.strain)
    return due
