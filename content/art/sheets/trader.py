"""The travelling trader."""

from art.entry import Entry
from art.people import villager


def sprites() -> dict[str, Entry]:
    return villager("trader")
