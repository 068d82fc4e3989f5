"""Which of their rounds each person keeps for the day."""

from typing import NamedTuple

from farmtale_core.pack.conditions import Condition, WeekdayIs, leaves
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.people.events import RoundChanged
from farmtale_core.people.state import set_rounds
from farmtale_core.people.tables import Person, people_of
from farmtale_core.people.timetable import Timetables, keep_to, timetables_for
from farmtale_core.rules.calendar import weekday_at
from farmtale_core.rules.system import Systems
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import Poll, all_hold

_MOST_KNOWN = 256


class _Plan(NamedTuple):
    """For one kind of day."""

    rounds: dict[str, int | None]
    timetables: Timetables


def choose_rounds(world: World) -> dict[str, int | None]:
    """Give everyone today's. Returns those who have changed, each with the round that they had."""
    plan = _planner(world.pack, world.systems).today(world)
    changed, tick = set_rounds(world.state, plan.rounds), world.state.tick
    for name in changed:
        world.emit(RoundChanged(tick, name))
    keep_to(world, plan.timetables)
    return changed


class _Planner:
    """Scores of rounds ask about the same few things, such as the weekday and the weather. So
    those are read once, and the choices that follow from them are kept.

    Each question has a bit of its own, and a day's answers are the bits of those that hold.
    """

    def __init__(self, pack: Pack, systems: Systems) -> None:
        questions: dict[str, tuple[int, Condition]] = {}
        self._asked_by = {name: 0 for name, it in sorted(people_of(pack).items()) if it.rounds}
        for name in self._asked_by:
            for leaf in (leaf for it in people_of(pack)[name].rounds for leaf in leaves(it.when)):
                # By their text, since one that holds a table cannot be hashed.
                bit, _ = questions.setdefault(repr(leaf), (1 << len(questions), leaf))
                self._asked_by[name] |= bit
        self._weekdays: dict[str | None, int] = {
            it.weekday: bit for bit, it in questions.values() if isinstance(it, WeekdayIs)
        }
        others = ((bit, (it,)) for bit, it in questions.values() if not isinstance(it, WeekdayIs))
        self._others = Poll(systems, others)
        self._plans: dict[int, _Plan] = {}
        self._rounds: dict[tuple[str, int], int | None] = {}
        """Each person's, by the answers that concern them."""

    def today(self, world: World) -> _Plan:
        weekday = weekday_at(world.pack.calendar, world.state.second)
        answers = self._weekdays.get(weekday, 0) + sum(self._others.those_that_hold(world))
        if answers not in self._plans:
            if len(self._plans) >= _MOST_KNOWN:
                self._plans.clear()
                self._rounds.clear()
            self._plans[answers] = self._plan(world, answers)
        return self._plans[answers]

    def _plan(self, world: World, answers: int) -> _Plan:
        rounds = {}
        for name, asked in self._asked_by.items():
            if (key := (name, answers & asked)) not in self._rounds:
                self._rounds[key] = _first_round(world, people_of(world.pack)[name])
            rounds[name] = self._rounds[key]
        kept = frozenset((name, it) for name, it in rounds.items() if it is not None)
        return _Plan(rounds, timetables_for(world.pack)(kept))


def _first_round(world: World, person: Person) -> int | None:
    return next((n for n, it in enumerate(person.rounds) if all_hold(it.when, world)), None)


_planner = per_pack_and_args(_Planner)
