"""People, as the kernel sees them."""

from collections.abc import Iterable, Iterator

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.people import events, scripting, walking
from farmtale_core.people.locating import whereabouts
from farmtale_core.people.rounds import choose_rounds
from farmtale_core.people.state import PeopleState, Station, person_states
from farmtale_core.people.tables import (
    HintedPerson,
    PeopleTables,
    Send,
    SetDialogue,
    check_pack,
    people_of,
)
from farmtale_core.people.talking import Talk, Talked, set_dialogue
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import System
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.state import State


class PeopleHooks(Hooks):
    __slots__ = ()

    def game_began(self, world: World) -> None:
        choose_rounds(world)

    def jumped_to_another_day(self, world: World) -> None:
        choose_rounds(world)

    def before_arrival(self, world: World, level: str) -> None:
        walking.watch_level(world, level)

    def tiles_filled(self, world: World, location: Location, tiles: list[Tile]) -> None:
        walking.reroute(world, location, tiles)

    def kept_clear(self, world: World, level: str) -> Iterable[Tile]:
        people = person_states(world.state).values()
        return [at.tile for it in people if (at := it.station) and at.level == level]

    def hint_spot(self, world: World, hint: Hint) -> Spot | None:
        if not (name := hint.parts[HintedPerson].person):
            return None
        where = whereabouts(world, name)
        return Spot(where.level, *where.tile)

    def whereabouts(self, world: World) -> Iterator[tuple[str, Spot, bool]]:
        for name in sorted(people_of(world.pack)):
            where = whereabouts(world, name)
            yield name, Spot(where.level, *where.tile), where.walking

    def before_ids_are_checked(self, refit: Refit) -> None:
        people = person_states(refit.state)
        for name, person in people.items():
            if person.dialogue not in refit.pack.dialogues:
                people[name] = attrs.evolve(person, dialogue=None)


def _is_inside(pack: Pack, level: str, *tiles: Tile) -> bool:
    return all(pack.layout(level).holds(*tile) for tile in tiles)


def _check_state(pack: Pack, state: State) -> Iterator[Problem]:
    for name, person in person_states(state).items():
        if (station := person.station) and not _is_inside(pack, station.level, station.tile):
            yield Problem("is outside the level", ("people", name, "station"))
        if person.round is not None and person.round >= len(people_of(pack)[name].rounds):
            yield Problem("is not one of their rounds", ("people", name, "round"))
        if walk := person.walk:
            if not walk.tiles or walk.start_tick > state.tick:
                yield Problem("is not a walk under way", ("people", name, "walk"))
            if not _is_inside(pack, walk.level, *walk.tiles):
                yield Problem("is outside the level", ("people", name, "walk"))


def _fit(refit: Refit) -> None:
    people = person_states(refit.state)
    for name, person in people.items():
        if (walk := person.walk) and not _is_inside(refit.pack, walk.level, *walk.tiles):
            person = attrs.evolve(person, walk=None)
        if (person.round or 0) >= len(people_of(refit.pack)[name].rounds):
            person = attrs.evolve(person, round=None)
        if at := person.station:
            tile = refit.location(at.level).nearest_open(*at.tile)
            person = attrs.evolve(person, station=Station(at.level, tile))
        people[name] = person


SYSTEM = System(
    "people",
    parts=(PeopleTables, HintedPerson, PeopleState),
    commands=(Talk,),
    offers=scripting.OFFERS,
    sight=scripting.People,
    events=(*events_in(events), Talked),
    timing_events=(events.PersonSetOff, events.PersonArrived, events.RoundChanged),
    timing_state=("people.*.walk", "people.*.round"),
    steps={SetDialogue: set_dialogue, Send: walking.send},
    set_timers=walking.set_timers,
    hooks=PeopleHooks(),
    check_pack=check_pack,
    check_state=_check_state,
    fit=_fit,
)
