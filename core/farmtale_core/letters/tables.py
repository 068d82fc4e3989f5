"""The pack's letters, and where they come to."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import Count, DialogueId, Names, SpeakerId, TimeOfDay

LetterId = Annotated[str, Names("letters", "letter")]


@frozen
class Mail:
    box: Spot
    """Where letters are read."""
    comes_at: TimeOfDay
    """When they come."""
    per_day: Count = 1
    """The most that come in a day."""


@frozen
class Letter:
    from_: SpeakerId
    """Who wrote it."""
    dialogue: DialogueId
    """Its words, and any steps that hand over what it encloses."""
    when: tuple[Condition, ...] = ()
    """It comes on a morning when these hold."""


@frozen
class MailTables(PackPart):
    mail: Mail | None = None
    """The letter box."""
    letters: dict[str, Letter] = attrs.Factory(dict)
    """The post. Each comes once, in the order of the ids."""

    def landmarks(self) -> Iterator[tuple[KeyPath, Spot]]:
        return iter([(("mail", "box"), self.mail.box)] if self.mail else [])

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        return ((("letters", name), it.when) for name, it in self.letters.items())

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        return ((it.dialogue, it.when) for it in self.letters.values())


def mail_of(pack: Pack) -> Mail | None:
    return pack.parts[MailTables].mail


def letters_of(pack: Pack) -> dict[str, Letter]:
    return pack.parts[MailTables].letters


def check_pack(pack: Pack) -> Iterator[Problem]:
    if letters_of(pack) and not mail_of(pack):
        yield Problem("the pack needs `mail`, to say where and when they come", ("letters",))
