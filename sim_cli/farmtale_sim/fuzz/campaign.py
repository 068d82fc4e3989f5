"""A fuzzing run: independent episodes of random play, shared among processes.

An episode depends only on the seed and its number, so any count of workers finds the same faults.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from random import Random

import attrs

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.packs import Step, all_steps, systems_of
from farmtale_core.api.story import Thread, Trail
from farmtale_core.api.tools import Entry, refusal
from farmtale_core.storage.logs import Header
from farmtale_sim.bots.random_player import RandomPlayer
from farmtale_sim.fuzz.law_checker import LawBroken, LawChecker
from farmtale_sim.fuzz.shrinking import Judge, shrink
from farmtale_sim.parallel.pool import DIED, Pool, by_number

EPISODE_COMMANDS = 2000
DEEP_SHARE = 0.06
"""How often the game is saved and restored, and the costly laws are checked."""

Reached = set[tuple[str, str]]


@attrs.frozen
class Fault:
    law: str
    detail: str
    header: Header
    entries: list[Entry]


@attrs.frozen
class Episode:
    commands: int
    reached: Reached
    fault: Fault | None


@attrs.frozen
class _Job:
    number: int
    commands: int


def run_episodes(
    pack: Pack, header: Header, seed: int, commands: int, workers: int
) -> Iterator[Episode]:
    starts = enumerate(range(0, commands, EPISODE_COMMANDS))
    jobs = [_Job(number, min(EPISODE_COMMANDS, commands - done)) for number, done in starts]
    work = partial(_episode, pack, header, seed)
    if min(workers, len(jobs)) == 1:
        yield from map(work, jobs)
        return
    with closing(Pool(min(workers, len(jobs)), work, _give_up)) as pool:
        yield from by_number(pool.as_finished(enumerate(jobs)))


def _give_up(job: _Job) -> Episode:
    raise BadInput(f"episode {job.number}: {DIED}")


def _episode(pack: Pack, header: Header, seed: int, job: _Job) -> Episode:
    """Every other one may use debug commands, which reach in a step what play takes days to."""
    number, size = job.number, job.commands
    dice, reached, played = Random(f"{seed}/{number}"), Reached(), list[Entry]()
    debug = number % 2 == 0
    if header.snapshot is None:
        header = attrs.evolve(header, seed=dice.getrandbits(31), debug=debug)
    elif debug:
        header = attrs.evolve(header, snapshot=header.snapshot | {"debug": True})

    def trace(_: int, thread: Thread, step: Step | None, what: Trail) -> None:
        if step and what is Trail.RAN:
            at = thread.calls[-1] if thread.calls else None
            script = f"dialogues.{at.dialogue}" if at else f"chains.{thread.chain}"
            reached.add(("steps", f"{script}.steps.{at.step if at else thread.step}"))

    checker = LawChecker(header.start(pack, trace), rewinds=False)
    # The player tries commands out on a twin, so that nothing but its log touches the judged game.
    twin = checker.game.fork()
    try:
        for command in islice(RandomPlayer(dice.getrandbits(31)).play(twin), size):
            played.append(command)
            events = checker.play(command, deep=dice.random() < DEEP_SHARE or len(played) == size)
            with suppress(Exception):  # it follows only a fault that the checker will meet too
                twin.apply(command)
            refused = refusal(events)
            reached.add(
                ("refusals", refused.reason.value) if refused else ("commands", command.cmd)
            )
            reached.update([("events", event.kind) for event in events])
    except LawBroken as broken:
        return Episode(len(played), reached, Fault(broken.law, broken.detail, header, played))
    return Episode(len(played), reached, None)


def first_broken(
    start: Game, entries: list[Entry], deep: bool = True
) -> tuple[int, LawBroken] | None:
    """Unless `deep`, the costly laws are checked only at the last entry."""
    checker = LawChecker(start.fork())
    for count, entry in enumerate(entries, 1):
        try:
            checker.play(entry, deep or count == len(entries))
        except LawBroken as broken:
            return count, broken
    return None


def breaks(start: Game, law: str, deep: bool) -> Judge:
    def judge(entries: list[Entry]) -> int | None:
        try:
            found = first_broken(start, entries, deep)
        except BadInput:  # a `back` that has lost its dialogue
            return None
        return found[0] if found and found[1].law == law else None

    return judge


def shrunk(pack: Pack, fault: Fault) -> Fault:
    start = fault.header.start(pack)
    if not (found := first_broken(start, fault.entries)):
        return fault
    entries = fault.entries[: found[0]]
    # Most of the cutting can be done by the quick judge, which leaves little for the thorough one.
    for deep in (False, True):
        if (judge := breaks(start, found[1].law, deep))(entries):
            entries = shrink(start, entries, judge)
    broken = (first_broken(start, entries) or found)[1]
    return Fault(broken.law, broken.detail, fault.header, entries)


def never_reached(pack: Pack, reached: Reached) -> dict[str, list[str]]:
    systems = systems_of(pack)
    everything = {
        "commands": list(systems.commands),
        "refusals": list(systems.reasons),
        "events": sorted(systems.events),
        "steps": [".".join(map(str, path)) for path, _ in all_steps(pack)],
    }
    return {
        kind: [it for it in names if (kind, it) not in reached]
        for kind, names in everything.items()
    }
