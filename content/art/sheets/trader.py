"""The travelling trader."""

from art.people import villager
from art.sheet import Entry


def sprites() -> dict[str, Entry]:
    return villager("trader")
