"""The people whom a player sees, and can talk to."""

from collections.abc import Iterable
from typing import Self

import attrs

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.rounds import Whereabouts, whereabouts
from farmtale_core.people.state import away_from_post
from farmtale_core.people.tables import people_of
from farmtale_core.people.talking import Talk
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Cell, Sight, Window
from farmtale_core.rules.world import World


@attrs.define
class PersonSeen:
    id: str
    x: int
    y: int
    walking: bool


@attrs.define
class People(Sight):
    layers = ("person",)
    people: list[PersonSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        here = ((name, it.tile, it.walking) for name, it in people_here(world).items())
        return cls([PersonSeen(name, *at, walks) for name, at, walks in here if window.holds(*at)])

    def cells(self) -> Iterable[Cell]:
        return [(it.x, it.y, (it.id,)) for it in self.people]


def people_here(world: World) -> dict[str, Whereabouts]:
    """Those in the player's level, by id."""
    level = world.player.level
    names = _posted_in(world.pack).get(level, set())
    for name, state in away_from_post(world.state).items():
        if (place := state.walk or state.station) and place.level == level:
            names = names | {name}
    found = {}
    for name in sorted(names):
        if (where := whereabouts(world, name)).level == level:
            found[name] = where
    return found


@per_pack
def _posted_in(pack: Pack) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for name, person in people_of(pack).items():
        for post in (*person.posts(), *person.also_at):
            found.setdefault(post.level, set()).add(name)
    return found


def _listeners(world: World, near: Nearby) -> list[Command]:
    here, reach = near.once(people_here, world), world.pack.reach["talk"]
    return [Talk(name) for name, it in here.items() if world.reaches(*it.tile, reach)]


OFFERS: dict[type[Command], Offer] = {Talk: Offer(_listeners)}
