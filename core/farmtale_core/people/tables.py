"""The pack's people, and the steps and hints that name one."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition, DateParts
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.pack.steps import Step
from farmtale_core.pack.validation import check_date
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.keys import Part, Parts
from farmtale_core.schema.kinds import (
    MINUTE,
    Amount,
    Count,
    DialogueId,
    DoorId,
    LevelId,
    Names,
    TimeOfDay,
)
from farmtale_core.schema.names import Facing

PersonId = Annotated[str, Names("people", "person")]


@frozen
class Post(Spot):
    from_: TimeOfDay = 0
    """When the person sets off for here. They stay until their next post's hour."""
    indoors: bool = False
    """It is their doorstep, and they go in. They are not seen there, but answer a knock."""


@frozen
class ExtraPost(Spot):
    door: DoorId | None = None
    """They turn up there only while this is open."""


@frozen
class Round:
    when: tuple[Condition, ...]
    """It applies on the days on which these hold at midnight."""
    schedule: tuple[Post, ...]
    """Their posts on such a day."""


@frozen
class Person:
    schedule: tuple[Post, ...]
    """Their posts through the day."""
    also_at: tuple[ExtraPost, ...] = ()
    """Posts where they turn up whenever the player does, as a boatman will at any dock."""
    dialogue: DialogueId | None = None
    """What plays when the player talks to them."""
    ticks_per_tile: Count = 24
    """How long they take to cross a tile."""
    rounds: tuple[Round, ...] = ()
    """Schedules for certain days. The first that applies takes the place of `schedule`."""
    parts: Parts = attrs.Factory(Parts)

    def schedules(self) -> Iterator[tuple[KeyPath, tuple[Post, ...]]]:
        yield ("schedule",), self.schedule
        yield from ((("rounds", n, "schedule"), it.schedule) for n, it in enumerate(self.rounds))

    def schedule_in(self, round_index: int | None) -> tuple[Post, ...]:
        return self.schedule if round_index is None else self.rounds[round_index].schedule

    def posts(self) -> list[Post]:
        return [post for _, schedule in self.schedules() for post in schedule]


@frozen
class Guest:
    x: int
    """The column of the tile where they stand."""
    y: int
    """The row of the tile where they stand."""
    dialogue: DialogueId | None = None
    """What they say there, in place of their own."""
    faces: tuple[Facing, ...] = ()
    """The ways that they look, each for a few seconds in turn. With none, they look down."""


@frozen
class Gathering:
    level: LevelId
    """Where it is held."""
    month: Count
    """Its month, from 1."""
    day: Count
    """Its day of the month, from 1."""
    opens: TimeOfDay
    """When it begins."""
    closes: TimeOfDay
    """When it ends."""
    when: tuple[Condition, ...] = ()
    """It is held only if these hold."""
    guests: dict[PersonId, Guest] = attrs.Factory(dict)
    """By person, who comes, unless the story has sent them somewhere."""
    walk_minutes: Amount = 60
    """The guests set off this long before it opens."""

    @property
    def sets_off(self) -> int:
        return self.opens - self.walk_minutes * MINUTE

    def spot_of(self, guest: str) -> Spot:
        return Spot(self.level, self.guests[guest].x, self.guests[guest].y)


@frozen
class PeopleTables(PackPart):
    cast_tables = ("people",)
    people: dict[str, Person] = attrs.Factory(dict)
    """Those who live in the world. Each needs the text `speaker-ID` and the sprites `person.ID`."""
    gatherings: dict[str, Gathering] = attrs.Factory(dict)
    """Some hours of each year for which people leave their schedules and stand in one level."""

    def spots(self) -> Iterator[tuple[KeyPath, Spot]]:
        for name, person in self.people.items():
            lists: list[tuple[KeyPath, tuple[Spot, ...]]] = [*person.schedules()]
            for keys, posts in (*lists, (("also_at",), person.also_at)):
                for index, post in enumerate(posts):
                    yield ("people", name, *keys, index), post
        for name, it in self.gatherings.items():
            yield from ((("gatherings", name, "guests", who), it.spot_of(who)) for who in it.guests)

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        for name, person in self.people.items():
            for index, it in enumerate(person.rounds):
                yield ("people", name, "rounds", index), it.when
        yield from ((("gatherings", name), it.when) for name, it in self.gatherings.items())

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        for it in self.gatherings.values():
            yield from ((who.dialogue, it.when) for who in it.guests.values() if who.dialogue)


@frozen
class HintedPerson(Part):
    holder = Hint
    person: PersonId | None = None
    """The person that arrows lead to."""


@frozen
class SetDialogue(Step):
    """Change what this person says when they are talked to."""

    set_dialogue: PersonId
    to: DialogueId
    """Their new dialogue."""


@frozen
class Send(Step):
    """Have this person walk to a spot and stay there."""

    send: PersonId
    to: Spot | None = None
    """The spot. With none, they go back to their schedule."""
    at_once: bool = False
    """They are there at once, with no walk."""


def people_of(pack: Pack) -> dict[str, Person]:
    return pack.parts[PeopleTables].people


def gatherings_of(pack: Pack) -> dict[str, Gathering]:
    return pack.parts[PeopleTables].gatherings


def check_pack(pack: Pack) -> Iterator[Problem]:
    dates = set[tuple[int, int]]()
    for name, it in gatherings_of(pack).items():
        yield from check_date(pack, DateParts(month=it.month, day=it.day), ("gatherings", name))
        if (it.month, it.day) in dates:
            yield Problem("another gathering has that day", ("gatherings", name, "day"))
        if not 0 < it.sets_off <= it.opens < it.closes:
            yield Problem("the walk there and its hours must lie in one day", ("gatherings", name))
        dates.add((it.month, it.day))
    for name, person in people_of(pack).items():
        for keys, schedule in person.schedules():
            hours = [post.from_ for post in schedule]
            if not hours or len(set(hours)) < len(hours):
                cause = "needs at least one post, and another `from` for each"
                yield Problem(cause, ("people", name, *keys))
