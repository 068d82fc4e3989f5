"""The pack's people, and the steps and hints that name one."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.pack.steps import Step
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.keys import Part, Parts
from farmtale_core.schema.kinds import Count, DialogueId, DoorId, Names, TimeOfDay

PersonId = Annotated[str, Names("people", "person")]


@attrs.frozen
class Post(Spot):
    from_: TimeOfDay = 0
    """When the person sets off for here. They stay until their next post's hour."""
    indoors: bool = False
    """It is their doorstep, and they go in. They are not seen there, but answer a knock."""


@attrs.frozen
class ExtraPost(Spot):
    """A post where someone turns up whenever the player does, as a boatman will at any dock."""

    door: DoorId | None = None
    """They do so only while this is open."""


@attrs.frozen
class Round:
    """A schedule for the days on which its conditions hold at midnight."""

    when: tuple[Condition, ...]
    schedule: tuple[Post, ...]


@attrs.frozen
class Person:
    schedule: tuple[Post, ...]
    also_at: tuple[ExtraPost, ...] = ()
    dialogue: DialogueId | None = None
    ticks_per_tile: Count = 24
    rounds: tuple[Round, ...] = ()
    """The first that applies takes the place of `schedule`."""
    parts: Parts = attrs.Factory(Parts)

    def schedules(self) -> Iterator[tuple[KeyPath, tuple[Post, ...]]]:
        yield ("schedule",), self.schedule
        yield from ((("rounds", n, "schedule"), it.schedule) for n, it in enumerate(self.rounds))

    def posts(self) -> list[Post]:
        return [post for _, schedule in self.schedules() for post in schedule]


@attrs.frozen
class PeopleTables(PackPart):
    cast_tables = ("people",)
    people: dict[str, Person] = attrs.Factory(dict)

    def spots(self) -> Iterator[tuple[KeyPath, Spot]]:
        for name, person in self.people.items():
            lists: list[tuple[KeyPath, tuple[Spot, ...]]] = [*person.schedules()]
            for keys, posts in (*lists, (("also_at",), person.also_at)):
                for index, post in enumerate(posts):
                    yield ("people", name, *keys, index), post

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        for name, person in self.people.items():
            for index, it in enumerate(person.rounds):
                yield ("people", name, "rounds", index), it.when


@attrs.frozen
class HintedPerson(Part):
    holder = Hint
    person: PersonId | None = None


@attrs.frozen
class SetDialogue(Step):
    set_dialogue: PersonId
    to: DialogueId


@attrs.frozen
class Send(Step):
    """Have a person walk to a spot and stay there or, with none, go back to their schedule."""

    send: PersonId
    to: Spot | None = None
    at_once: bool = False


def people_of(pack: Pack) -> dict[str, Person]:
    return pack.parts[PeopleTables].people


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, person in people_of(pack).items():
        for keys, schedule in person.schedules():
            hours = [post.from_ for post in schedule]
            if not hours or len(set(hours)) < len(hours):
                cause = "needs at least one post, and another `from` for each"
                yield Problem(cause, ("people", name, *keys))
