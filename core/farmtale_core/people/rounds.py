"""Which of their rounds each person keeps for the day."""

from farmtale_core.pack.conditions import Condition, leaves
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.events import RoundChanged
from farmtale_core.people.state import AT_POST, person_states, set_round
from farmtale_core.people.tables import Person, people_of
from farmtale_core.people.timetable import forget_timetables
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import all_hold, read

_MOST_KNOWN = 512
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
    answers = tuple([read(it, world).holds for it in _questions(world.pack)])
    if answers not in (known := _known_choices(world.pack)):
        if len(known) >= _MOST_KNOWN:
            known.clear()
        people = sorted(people_of(world.pack).items())
        known[answers] = {name: _first_round(world, it) for name, it in people if it.rounds}
    return known[answers]


def _first_round(world: World, person: Person) -> int | None:
    return next((n for n, it in enumerate(person.rounds) if all_hold(it.when, world)), None)


@per_pack
def _questions(pack: Pack) -> list[Condition]:
    rounds = (it for person in people_of(pack).values() for it in person.rounds)
    # By their text, since one that holds a table cannot be hashed.
    return list({repr(leaf): leaf for it in rounds for leaf in leaves(it.when)}.values())


@per_pack
def _known_choices(_: Pack) -> dict[tuple[bool, ...], _Choices]:
    return {}
