"""The people whom the player can befriend, and what scripts can ask and do about that."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition, DateParts
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.steps import Step
from farmtale_core.pack.validation import check_date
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
    """The month, from 1."""
    day: Count
    """The day of the month, from 1."""


@frozen
class Friend:
    birthday: Birthday
    """The day on which a gift counts for more."""
    gift_dialogue: DialogueId
    """What they say to a gift. It can ask what was given, with `gift` and `gift_of`."""
    loves: tuple[ItemQuery, ...] = ()
    """The items and tags that they love. An item's own id counts before a tag."""
    likes: tuple[ItemQuery, ...] = ()
    """The items and tags that they like."""
    dislikes: tuple[ItemQuery, ...] = ()
    """The items and tags that they dislike."""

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
    """The points that make one heart. Points are never lost."""
    most_hearts: Count = 10
    """The most hearts that a friend can have."""
    talk: Amount = 15
    """The points for the first talk of each day."""
    loved: Amount = 70
    """The points for a gift that they love."""
    liked: Amount = 40
    """The points for a gift that they like."""
    neutral: Amount = 15
    """The points for any other gift."""
    disliked: Amount = 0
    """The points for a gift that they dislike."""
    birthday_multiple: Count = 4
    """A gift on their birthday counts so many times."""


@frozen
class FriendTables(PackPart):
    friends: dict[PersonId, Friend] = attrs.Factory(dict)
    """By person, those who take gifts and grow fond of the player."""
    friendship: FriendshipRules = attrs.Factory(FriendshipRules)
    """The numbers that all friendships share."""

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        return ((it.gift_dialogue, ()) for it in self.friends.values())


@frozen
class HasHearts(Condition):
    """This friend has enough hearts."""

    friend: FriendId
    hearts: Count = 1
    """At least so many."""


@frozen
class IsBirthday(Condition):
    """It is this friend's birthday."""

    is_news = True
    birthday: FriendId


@frozen
class IsFirstTalk(Condition):
    """This is the day's first talk with this friend."""

    first_talk: FriendId


@frozen
class GiftWas(Condition):
    """The last gift that the player gave, to anyone, was to this taste."""

    gift: Taste


@frozen
class GiftOf(Condition):
    """The last gift that the player gave, to anyone, was this item or `#tag`."""

    is_news = True
    gift_of: ItemQuery


@frozen
class Befriend(Step):
    """Add to the friendship with this friend."""

    befriend: FriendId
    points: Count
    """How many points."""


@frozen
class TellTaste(Step):
    """The player learns what this friend thinks of an item, as by giving it."""

    tell_taste: FriendId
    item: ItemId
    """The item."""


def friends_of(pack: Pack) -> dict[str, Friend]:
    return pack.parts[FriendTables].friends


def rules_of(pack: Pack) -> FriendshipRules:
    return pack.parts[FriendTables].friendship


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, friend in friends_of(pack).items():
        date = DateParts(month=friend.birthday.month, day=friend.birthday.day)
        yield from check_date(pack, date, ("friends", name, "birthday"))
        queries = [*friend.loves, *friend.likes, *friend.dislikes]
        if twice := sorted(it for it in set(queries) if queries.count(it) > 1):
            yield Problem(f"{twice[0]!r} is named twice among their tastes", ("friends", name))
