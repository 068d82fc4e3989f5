"""The pack's people, and the steps and hints that name one."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.pack.steps import Step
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

PersonId = Annotated[str, Names("people", "person")]


@frozen
class Post(Spot):
    from_: TimeOfDay = 0
    """When the person sets off for here. They stay until their next post's hour."""
    indoors: bool = False
    """It is their doorstep, and they go in. They are not seen there, but answer a knock."""


@frozen
class ExtraPost(Spot):
    """A post where someone turns up whenever the player does, as a boatman will at any dock."""

    door: DoorId | None = None
    """They do so only while this is open."""


@frozen
class Round:
    """A schedule for the days on which its conditions hold at midnight, or after a jump to one."""

    when: tuple[Condition, ...]
    schedule: tuple[Post, ...]


@frozen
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

    def schedule_in(self, round_index: int | None) -> tuple[Post, ...]:
        return self.schedule if round_index is None else self.rounds[round_index].schedule

    def posts(self) -> list[Post]:
        return [post for _, schedule in self.schedules() for post in schedule]


@frozen
class Guest:
    x: int
    y: int
    dialogue: DialogueId | None = None
    """What they say there, in place of their own."""


@frozen
class Gathering:
    """Some hours of each year for which people leave their schedules and stand in one level."""

    level: LevelId
    month: Count
    day: Count
    opens: TimeOfDay
    closes: TimeOfDay
    when: tuple[Condition, ...] = ()
    guests: dict[PersonId, Guest] = attrs.Factory(dict)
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
    gatherings: dict[str, Gathering] = attrs.Factory(dict)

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


@frozen
class SetDialogue(Step):
    set_dialogue: PersonId
    to: DialogueId


@frozen
class Send(Step):
    """Have a person walk to a spot and stay there or, with none, go back to their schedule."""

    send: PersonId
    to: Spot | None = None
    at_once: bool = False


def people_of(pack: Pack) -> dict[str, Person]:
    return pack.parts[PeopleTables].people


def gatherings_of(pack: Pack) -> dict[str, Gathering]:
    return pack.parts[PeopleTables].gatherings


def check_pack(pack: Pack) -> Iterator[Problem]:
    months, dates = pack.calendar.month_days, set[tuple[int, int]]()
    for name, it in gatherings_of(pack).items():
        if it.month > len(months) or it.day > months[it.month - 1]:
            yield Problem("the year has no such day", ("gatherings", name, "day"))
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
