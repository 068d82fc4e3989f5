"""The people whom the player can befriend, and what scripts can ask and do about that."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.steps import Step
from farmtale_core.people.tables import PersonId
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Amount, Count, DialogueId, ItemId, ItemQuery, Names

FriendId = Annotated[str, Names("friends", "friend")]


class Taste(StrEnum):
    LOVED = auto()
    LIKED = auto()
    NEUTRAL = auto()
    DISLIKED = auto()


@frozen
class Birthday:
    month: Count
    day: Count


@frozen
class Friend:
    birthday: Birthday
    gift_dialogue: DialogueId
    loves: tuple[ItemQuery, ...] = ()
    likes: tuple[ItemQuery, ...] = ()
    dislikes: tuple[ItemQuery, ...] = ()

    def taste_for(self, pack: Pack, item: str) -> Taste:
        """An item's own id counts before any tag of it."""
        lists = (
            (Taste.LOVED, self.loves),
            (Taste.DISLIKED, self.dislikes),
            (Taste.LIKED, self.likes),
        )
        named = [taste for taste, queries in lists if item in queries]
        tagged = (t for t, queries in lists for it in queries if item in pack.items_matching[it])
        return next(iter(named or tagged), Taste.NEUTRAL)


@frozen
class FriendshipRules:
    points_per_heart: Count = 100
    most_hearts: Count = 10
    talk: Amount = 15
    """For the first of each day."""
    loved: Amount = 70
    liked: Amount = 40
    neutral: Amount = 15
    disliked: Amount = 0
    birthday_multiple: Count = 4


@frozen
class FriendTables(PackPart):
    friends: dict[PersonId, Friend] = attrs.Factory(dict)
    friendship: FriendshipRules = attrs.Factory(FriendshipRules)

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        return ((it.gift_dialogue, ()) for it in self.friends.values())


@frozen
class HasHearts(Condition):
    friend: FriendId
    hearts: Count = 1


@frozen
class IsBirthday(Condition):
    is_news = True
    birthday: FriendId


@frozen
class IsFirstTalk(Condition):
    """The player has spoken to them at most once today, so this talk is the first."""

    first_talk: FriendId


@frozen
class GiftWas(Condition):
    """The last gift that the player gave, to anyone, was to this taste."""

    gift: Taste


@frozen
class GiftOf(Condition):
    is_news = True
    gift_of: ItemQuery


@frozen
class Befriend(Step):
    befriend: FriendId
    points: Count


@frozen
class TellTaste(Step):
    """The player hears what that friend thinks of an item."""

    tell_taste: FriendId
    item: ItemId


def friends_of(pack: Pack) -> dict[str, Friend]:
    return pack.parts[FriendTables].friends


def rules_of(pack: Pack) -> FriendshipRules:
    return pack.parts[FriendTables].friendship


def check_pack(pack: Pack) -> Iterator[Problem]:
    months = pack.calendar.month_days
    for name, friend in friends_of(pack).items():
        month, day = friend.birthday.month, friend.birthday.day
        if month > len(months) or day > months[month - 1]:
            yield Problem("the year has no such day", ("friends", name, "birthday"))
        queries = [*friend.loves, *friend.likes, *friend.dislikes]
        if twice := sorted(it for it in set(queries) if queries.count(it) > 1):
            yield Problem(f"{twice[0]!r} is named twice among their tastes", ("friends", name))
