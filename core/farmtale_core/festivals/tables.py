"""The pack's festivals and contests, and what scripts can ask and do about them."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.friends.tables import FriendId
from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.people.tables import PersonId
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import Amount, DialogueId, ItemId, ItemQuery, Names, Percent, Range

FestivalId = Annotated[str, Names("festivals", "festival")]
ContestId = Annotated[str, Names("contests", "contest")]
GatheringId = Annotated[str, Names("gatherings", "gathering")]
ANSWERS, MOST_CHOICES = 3, 8
Choice = Annotated[int, Range(0, MOST_CHOICES - 1)]
Few = Annotated[int, Range(1, 200)]
Beat = Annotated[int, Range(20, 600)]


@frozen
class Festival:
    dish: ItemId
    points: Amount = 60
    """Of friendship, for sharing the dish."""


@frozen
class Kite:
    rings: Few
    beat_ticks: Beat
    winds: tuple[Annotated[int, Range(-80, 80)], ...] = ()
    """What lifts the kite or drops it, each for an equal part of the flight."""


@frozen
class Leg:
    strokes: str
    """A letter to a beat: `L`, `R`, or `.` for a rest."""
    beat_ticks: Beat


@frozen
class Riddles:
    asks: Few
    answers: dict[str, Annotated[int, Range(1, ANSWERS)]]
    """For each riddle, which of its three answers is right."""


@frozen
class Show:
    takes: ItemQuery
    asks: Few
    classes: dict[str, tuple[ItemQuery, ...]]
    """What the judge hopes to see in each."""


@frozen
class Prize:
    percent: Percent
    dialogue: DialogueId
    """It hands the prize over."""


@frozen
class Contest:
    """It has one of the last five keys, which says what is played."""

    festival: FestivalId
    at: Spot
    host: PersonId | None = None
    """Who is seen behind the table."""
    prizes: tuple[Prize, ...] = ()
    kite: Kite | None = None
    race: tuple[Leg, ...] = ()
    pleats: tuple[Few, ...] = ()
    """How many each dumpling has."""
    riddles: Riddles | None = None
    show: Show | None = None


@frozen
class IsFestival(Condition):
    is_news = True
    festival: FestivalId


@frozen
class FestivalSoon(Condition):
    """It is its day, or at most so many days before."""

    is_news = True
    festival_soon: FestivalId
    days: Amount = 0


@frozen
class CanShare(Condition):
    """They are at a festival with the player, who has its dish, and have had none of it yet."""

    can_share: FriendId


@frozen
class Share(Step):
    share: FriendId


@frozen
class FestivalTables(PackPart):
    festivals: dict[GatheringId, Festival] = attrs.Factory(dict)
    contests: dict[str, Contest] = attrs.Factory(dict)

    def spots(self) -> Iterator[tuple[KeyPath, Spot]]:
        return ((("contests", name, "at"), it.at) for name, it in self.contests.items())

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        for it in self.contests.values():
            yield from ((prize.dialogue, (IsFestival(it.festival),)) for prize in it.prizes)


def festivals_of(pack: Pack) -> dict[str, Festival]:
    return pack.parts[FestivalTables].festivals


def contests_of(pack: Pack) -> dict[str, Contest]:
    return pack.parts[FestivalTables].contests


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, it in contests_of(pack).items():
        at, strokes = ("contests", name), "".join(leg.strokes for leg in it.race)
        if sum(map(bool, (it.kite, it.race, it.pleats, it.riddles, it.show))) != 1:
            yield Problem("needs just one of kite, race, pleats, riddles and show", at)
        if it.race and (set(strokes) - set("LR.") or not strokes.strip(".")):
            yield Problem("needs strokes, written with L, R and . alone", (*at, "race"))
        if it.riddles and it.riddles.asks > len(it.riddles.answers):
            yield Problem("asks more riddles than it has", (*at, "riddles", "asks"))
        if it.show and it.show.asks > len(it.show.classes):
            yield Problem("asks for more classes than it has", (*at, "show", "asks"))
