"""The people whom a player sees, and can talk to."""

from collections.abc import Iterable
from typing import Self

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.rounds import Whereabouts, whereabouts
from farmtale_core.people.state import away_from_post
from farmtale_core.people.tables import gatherings_of, people_of
from farmtale_core.people.talking import Talk
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Cell, Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class PersonSeen:
    id: str
    x: int
    y: int
    walking: bool


@define
class People(Sight):
    layers = ("person",)
    people: list[PersonSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        found = []
        for name, where in window.once(people_near, world, window.radius).items():
            found.append(PersonSeen(name, *where.tile, where.walking))
        return cls(found)

    def cells(self) -> Iterable[Cell]:
        return [(it.x, it.y, (it.id,)) for it in self.people]


def people_near(world: World, reach: int) -> dict[str, Whereabouts]:
    """By id. In the player's level, anyone who is not walking or stationed is at a post."""
    level, (from_x, from_y) = world.player.level, world.player.tile
    names = {
        name
        for name, x, y in _posts(world.pack).get(level, ())
        if -reach <= x - from_x <= reach and -reach <= y - from_y <= reach
    }
    for name, state in away_from_post(world.state).items():
        if (place := state.walk or state.station) and place.level == level:
            names.add(name)
    found = {}
    for name in sorted(names):
        if (where := whereabouts(world, name)).level == level and world.reaches(*where.tile, reach):
            found[name] = where
    return found


@per_pack
def _posts(pack: Pack) -> dict[str, set[tuple[str, int, int]]]:
    found: dict[str, set[tuple[str, int, int]]] = {}
    for name, person in people_of(pack).items():
        for post in (*person.posts(), *person.also_at):
            found.setdefault(post.level, set()).add((name, post.x, post.y))
    for it in gatherings_of(pack).values():
        found.setdefault(it.level, set()).update((n, at.x, at.y) for n, at in it.guests.items())
    return found


def _listeners(world: World, near: Nearby) -> list[Command]:
    people = near.once(people_near, world, world.pack.reach["talk"])
    return [Talk(name) for name, it in people.items() if not it.walking]


OFFERS: dict[type[Command], Offer] = {Talk: Offer(_listeners, sure=True)}
