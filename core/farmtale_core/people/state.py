"""People who are not simply standing at their scheduled post."""

from collections.abc import Mapping
from functools import lru_cache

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
    if person == AT_POST:
        person_states(state).pop(name, None)
    else:
        person_states(state)[name] = person


# People set off all day long, and `attrs.evolve` takes three times as long as these.
def set_walk(state: State, name: str, walk: Walk | None) -> None:
    people = state.parts[PeopleState].people
    old = people.get(name, AT_POST)
    if walk or old.station or old.dialogue:
        people[name] = PersonState(walk, old.station, old.dialogue, old.round)
    elif old.round is None:
        people.pop(name, None)
    else:
        people[name] = _on_round(old.round)


def set_rounds(state: State, rounds: Mapping[str, int | None]) -> dict[str, int | None]:
    """Returns those who have changed, each with the round that they had."""
    people, changed = state.parts[PeopleState].people, {}
    for name, index in rounds.items():
        if (old := people.get(name, AT_POST)).round != index:
            changed[name] = old.round
            if old.walk or old.station or old.dialogue:
                people[name] = PersonState(old.walk, old.station, old.dialogue, index)
            elif index is None:
                del people[name]
            else:
                people[name] = _on_round(index)
    return changed


@lru_cache(maxsize=64)
def _on_round(index: int) -> PersonState:
    return PersonState(round=index)
