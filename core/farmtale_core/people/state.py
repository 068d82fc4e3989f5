"""People who are not simply standing at their scheduled post."""

import attrs

from farmtale_core.people.tables import PersonId
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import DialogueId, LevelId, Natural, Tile
from farmtale_core.schema.quick_init import quickly_made
from farmtale_core.state.state import State


@frozen
class Station:
    """Where the story has sent someone."""

    level: LevelId
    tile: Tile


@quickly_made
@frozen
class Walk:
    """One level's part of a journey, a tile at a time from `start_tick`."""

    level: LevelId
    tiles: tuple[Tile, ...]
    start_tick: Natural


@quickly_made
@frozen
class PersonState:
    walk: Walk | None = None
    station: Station | None = None
    dialogue: DialogueId | None = None
    round: Natural | None = None
    """Which of their rounds they keep today, if not their usual schedule."""


AT_POST = PersonState()


@define
class PeopleState(Part):
    holder = State
    people: dict[PersonId, PersonState] = attrs.Factory(dict)


def person_states(state: State) -> dict[str, PersonState]:
    return state.parts[PeopleState].people


def state_of(state: State, name: str) -> PersonState:
    return state.parts[PeopleState].people.get(name, AT_POST)


def store(state: State, name: str, person: PersonState) -> None:
    if person.round is None and person == AT_POST:
        person_states(state).pop(name, None)
    else:
        person_states(state)[name] = person


# People set off all day long, and `attrs.evolve` takes three times as long as these.
def set_walk(state: State, name: str, walk: Walk | None) -> None:
    old = state_of(state, name)
    store(state, name, PersonState(walk, old.station, old.dialogue, old.round))


def set_round(state: State, name: str, index: int | None) -> None:
    old = state_of(state, name)
    store(state, name, PersonState(old.walk, old.station, old.dialogue, index))
