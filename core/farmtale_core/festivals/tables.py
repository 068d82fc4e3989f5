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
    """The item that can be shared there."""
    points: Amount = 60
    """The friendship that sharing it earns."""


@frozen
class Kite:
    rings: Few
    """How many rings there are to fly through."""
    beat_ticks: Beat
    """The time between them."""
    winds: tuple[Annotated[int, Range(-80, 80)], ...] = ()
    """What lifts the kite or drops it, each for an equal part of the flight."""


@frozen
class Leg:
    strokes: str
    """A letter to a beat: `L`, `R`, or `.` for a rest."""
    beat_ticks: Beat
    """The length of a beat."""


@frozen
class Riddles:
    asks: Few
    """How many are asked in one go."""
    answers: dict[str, Annotated[int, Range(1, ANSWERS)]]
    """For each riddle, which of its three answers is right. Each needs the text `riddle-ID` with
    `.a`, `.b` and `.c`."""


@frozen
class Show:
    takes: ItemQuery
    """The item or `#tag` that can be entered."""
    asks: Few
    """How many classes are judged in one go."""
    classes: dict[str, tuple[ItemQuery, ...]]
    """The items and tags that suit each class. Each needs the text `class-ID`."""


@frozen
class Prize:
    percent: Percent
    """The score that wins it."""
    dialogue: DialogueId
    """The dialogue that hands it over."""


@frozen
class Contest:
    """It has one of `kite`, `race`, `pleats`, `riddles` and `show`, which says what is played."""

    festival: FestivalId
    """The festival at which it is held."""
    at: Spot
    """Where its stall is."""
    host: PersonId | None = None
    """Who is seen behind the table."""
    prizes: tuple[Prize, ...] = ()
    """What can be won, each once a year."""
    kite: Kite | None = None
    """The game is to fly a kite through rings."""
    race: tuple[Leg, ...] = ()
    """The game is to paddle to a drum, over these legs."""
    pleats: tuple[Few, ...] = ()
    """The game is to fold dumplings, with so many pleats in each."""
    riddles: Riddles | None = None
    """The game is to answer riddles."""
    show: Show | None = None
    """The game is to enter produce in a show."""


@frozen
class IsFestival(Condition):
    """This festival is on now."""

    is_news = True
    festival: FestivalId


@frozen
class FestivalSoon(Condition):
    """It is this festival's day, or nearly."""

    is_news = True
    festival_soon: FestivalId
    days: Amount = 0
    """It also holds for so many days before."""


@frozen
class CanShare(Condition):
    """This friend is at a festival with the player, who has its dish, and has had none yet."""

    can_share: FriendId


@frozen
class Share(Step):
    """Share the festival's dish with this friend."""

    share: FriendId


@frozen
class FestivalTables(PackPart):
    festivals: dict[GatheringId, Festival] = attrs.Factory(dict)
    """By gathering, those that are festivals. Each needs the text `festival-ID`, and its music is
    the tune `ID`."""
    contests: dict[str, Contest] = attrs.Factory(dict)
    """The games at festivals. Each needs the text `contest-ID` with a `.how`."""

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
