"""Which of their rounds each person keeps for the day."""

from farmtale_core.pack.conditions import Condition, leaves
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.events import RoundChanged
from farmtale_core.people.state import AT_POST, person_states, set_round
from farmtale_core.people.tables import Person, people_of
from farmtale_core.people.timetable import forget_timetables
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import all_hold, those_that_hold

_MOST_KNOWN = 512
_Question = tuple[int, tuple[Condition]]
_Choices = dict[str, int | None]


def choose_rounds(world: World) -> _Choices:
    """Give everyone today's. Returns those who have changed, each with the round that they had."""
    changed, people = {}, person_states(world.state)
    for name, today in _todays(world).items():
        if (old := people.get(name, AT_POST)).round != today:
            changed[name] = old.round
            set_round(world.state, name, today)
            world.emit(RoundChanged(world.state.tick, name))
    forget_timetables(world)
    return changed


def _todays(world: World) -> _Choices:
    """Scores of rounds ask about the same few things, such as the weekday and the weather. So
    those are read once, and the choices that follow from them are kept."""
    questions, asked_by = _questions(world.pack)
    answers = sum(those_that_hold(questions, world))
    for_all, for_each = _known_choices(world.pack)
    if answers not in for_all:
        if len(for_all) >= _MOST_KNOWN:
            for_all.clear()
            for_each.clear()
        choices = {}
        for name, asked in asked_by.items():
            if (key := (name, answers & asked)) not in for_each:
                for_each[key] = _first_round(world, people_of(world.pack)[name])
            choices[name] = for_each[key]
        for_all[answers] = choices
    return for_all[answers]


def _first_round(world: World, person: Person) -> int | None:
    return next((n for n, it in enumerate(person.rounds) if all_hold(it.when, world)), None)


@per_pack
def _questions(pack: Pack) -> tuple[list[_Question], dict[str, int]]:
    """Each with a bit of its own, and the bits of those that each person's rounds ask."""
    questions: dict[str, _Question] = {}
    asked_by = {name: 0 for name, it in sorted(people_of(pack).items()) if it.rounds}
    for name in asked_by:
        for leaf in (leaf for it in people_of(pack)[name].rounds for leaf in leaves(it.when)):
            # By their text, since one that holds a table cannot be hashed.
            asked_by[name] |= questions.setdefault(repr(leaf), (1 << len(questions), (leaf,)))[0]
    return list(questions.values()), asked_by


@per_pack
def _known_choices(_: Pack) -> tuple[dict[int, _Choices], dict[tuple[str, int], int | None]]:
    """Everyone's by all the answers, and each person's by those that concern them."""
    return {}, {}
