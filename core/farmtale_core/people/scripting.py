"""The people whom a player sees, and can talk to."""

from collections.abc import Iterable
from typing import Self

from farmtale_core.people.locating import Whereabouts, might_be_near, whereabouts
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
    """By id."""
    level, found = world.player.level, {}
    for name in sorted(might_be_near(world, reach)):
        if (where := whereabouts(world, name)).level == level and world.reaches(*where.tile, reach):
            found[name] = where
    return found


def _listeners(world: World, near: Nearby) -> list[Command]:
    people = near.once(people_near, world, world.pack.reach["talk"])
    return [Talk(name) for name, it in people.items() if not it.walking]


OFFERS: dict[type[Command], Offer] = {Talk: Offer(_listeners, sure=True)}
