"""Making a failing list of commands as short and plain as it will go."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

import attrs

from farmtale_core import BadInput, Command, Game, Timeline
from farmtale_core import commands as c
from farmtale_core.api.events import ItemsGained
from farmtale_core.api.tools import Entry, merged, refusal

Judge = Callable[[list[Entry]], int | None]
"""How many of these entries it takes to show the same failure, or None if they do not."""

_AMOUNTS = ("count", "ticks", "minutes", "hours", "days", "gold")


def shrink(start: Game, entries: list[Entry], judge: Judge) -> list[Entry]:
    """The result fails, and no single entry can be taken out of it."""
    best = entries

    def accept(candidate: list[Entry]) -> bool:
        nonlocal best
        if (needed := judge(candidate)) is not None:
            best = candidate[:needed]
        return needed is not None

    accept(best)
    accept(_without_refusals(start, best))
    while True:
        before = best
        size = max(2, len(best))
        while size := size // 2:
            for at in reversed(range(0, len(best), size)):
                if at < len(best):
                    accept(best[:at] + best[at + size :])
        while any(accept(shorter) for shorter in _shortcuts(start, best)):
            pass
        while any(accept(shorter) for shorter in _joined(best)):
            pass
        while any(accept(plainer) for plainer in _smaller_amounts(best)):
            pass
        if best == before:
            return best


def _played(start: Game, entries: list[Entry]) -> Iterator[tuple[Game, list[object]]]:
    timeline = Timeline(start.fork())
    with suppress(Exception):  # the failure being shrunk may well be an exception
        for entry in entries:
            events = timeline.play(entry)
            yield timeline.game, [*events, refusal(events)]


def _without_refusals(start: Game, entries: list[Entry]) -> list[Entry]:
    refused = {n for n, (_, events) in enumerate(_played(start, entries[:-1])) if events[-1]}
    return [entry for n, entry in enumerate(entries) if n not in refused]


def _shortcuts(start: Game, entries: list[Entry]) -> Iterator[list[Entry]]:
    """Runs of entries replaced by one that goes straight to where they led, or to what they got."""
    ends: list[list[Command]] = []
    for game, events in _played(start, entries[:-1]):
        level, (x, y) = game.state.player.level, game.state.player.tile
        gains = [c.Give(it.item, it.count) for it in events if isinstance(it, ItemsGained)]
        ends.append(
            [c.Teleport(level, x, y), *gains] if start.state.debug else [c.WalkTo(x, y, level)]
        )
    for last, stand_ins in enumerate(ends):
        for first in range(max(0, last - 12), last):
            for stand_in in stand_ins:
                yield [*entries[:first], stand_in, *entries[last + 1 :]]


def _joined(entries: list[Entry]) -> Iterator[list[Entry]]:
    """Two waits, or two moves one way, as one."""
    for at, pair in enumerate(pairwise(entries)):
        if both := merged(*pair):
            yield [*entries[:at], both, *entries[at + 2 :]]


def _smaller_amounts(entries: list[Entry]) -> Iterator[list[Entry]]:
    for index, entry in enumerate(entries):
        for name in _AMOUNTS:
            amount = getattr(entry, name, 0)
            for smaller in sorted({0, 1, amount // 2, amount * 7 // 8}):
                if smaller < amount:
                    with suppress(BadInput):
                        plainer = attrs.evolve(entry, **{name: smaller})  # type: ignore[arg-type]
                        yield [*entries[:index], plainer, *entries[index + 1 :]]
