"""Friends: talk and gifts, birthdays, and tastes that the player learns."""

from farmtale_core.friends.friendship import friendship_with, hearts, is_a_gift, is_birthday
from farmtale_core.friends.scripting import Friends
from farmtale_core.friends.tables import Friend, Taste, friends_of, rules_of

__all__ = [
    "Friend", "Friends", "Taste", "friends_of", "friendship_with", "hearts", "is_a_gift",
    "is_birthday", "rules_of",
]  # fmt: skip
