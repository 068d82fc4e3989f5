"""What every command is: fields, a check that changes nothing, and an effect."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, cast

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Names
from farmtale_core.schema.names import snake_case
from farmtale_core.schema.references import mark_of

if TYPE_CHECKING:
    from farmtale_core.rules.world import World

Passage = int | Iterator[int] | None
"""The time that a command asks the game to pass: so many ticks, or one span after another."""


class Reason(StrEnum):
    """Why a command was refused, in the order in which reasons are checked."""

    DEBUG_ONLY = auto()
    IN_DIALOGUE = auto()
    WRONG_ACTIVITY = auto()
    IN_ENCOUNTER = auto()
    NO_TOOL = auto()
    NO_ITEM = auto()
    EXHAUSTED = auto()
    OUT_OF_REACH = auto()
    BAD_TARGET = auto()
    NOT_HUNGRY = auto()
    NO_MONEY = auto()
    BAG_FULL = auto()
    WOULD_TRAP = auto()


@attrs.define(repr=False)
class Refused(Event):
    reason: Reason


@attrs.frozen(repr=False)
class Command(plain.Spelt):
    """Fields are checked against their annotations when a command is made."""

    cmd: ClassVar[str]
    """Its name in logs."""
    id_fields: ClassVar[tuple[tuple[str, Names], ...]] = ()
    waits: ClassVar[bool] = False
    """Lets any busy time pass first, and is judged after it."""
    in_dialogue: ClassVar[bool] = False
    """Allowed while a dialogue is open."""
    in_forest: ClassVar[bool] = False
    """Allowed during an expedition."""
    debug_only: ClassVar[bool] = False

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.cmd = snake_case(cls.__name__)
        marks = ((field.name, mark_of(field.type)) for field in attrs.fields(cls))
        cls.id_fields = tuple((name, mark) for name, mark in marks if isinstance(mark, Names))

    def __attrs_post_init__(self) -> None:
        for name, kind, read in _readers(cast(Any, type(self))):
            value = getattr(self, name)
            try:
                read(list(value) if type(value) is tuple else value, kind)
            except BadInput as error:
                raise error.under(name) from None
        self.validate()

    def validate(self) -> None:
        """Raise `BadInput` if the fields make no sense together."""

    def check(self, world: "World") -> Reason | None:
        return None

    def perform(self, world: "World") -> Passage:
        """Called only after `check` has passed."""
        raise NotImplementedError


@attrs.frozen(repr=False)
class DebugCommand(Command):
    debug_only = True
    in_dialogue = True
    in_forest = True


@cache
def _readers(command: type[Command]) -> list[tuple[str, Any, plain.Hook]]:
    return [(field.name, field.type, plain.reader(field.type)) for field in attrs.fields(command)]
