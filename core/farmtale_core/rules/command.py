"""What every command is: fields, a check that changes nothing, and an effect."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import TYPE_CHECKING, ClassVar

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema import plain
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Names, Refusal
from farmtale_core.schema.names import snake_case
from farmtale_core.schema.quick_init import quickly_made
from farmtale_core.schema.references import mark_of

if TYPE_CHECKING:
    from farmtale_core.rules.world import World

IN_THE_WORLD, ANY_ACTIVITY = "world", "any"
TimeToPass = int | Iterator[int] | None
"""The time that a command asks the game to pass: so many ticks, or one span after another."""


class Reason(StrEnum):
    """Why a command was refused, in the order of checking. A system may have an enum of its own."""

    DEBUG_ONLY = auto()
    IN_DIALOGUE = auto()
    WRONG_ACTIVITY = auto()
    IN_ENCOUNTER = auto()
    """Only one system gives it. It is here because programs know it as a `Reason`."""
    NO_TOOL = auto()
    NO_ITEM = auto()
    EXHAUSTED = auto()
    OUT_OF_REACH = auto()
    BAD_TARGET = auto()
    NOT_HUNGRY = auto()
    NO_MONEY = auto()
    BAG_FULL = auto()
    WOULD_TRAP = auto()


@define
class Refused(Event):
    reason: Refusal


@frozen
class Command:
    """Fields are checked against their annotations when a command is made."""

    cmd: ClassVar[str]
    """Its name in logs."""
    id_fields: ClassVar[tuple[tuple[str, Names], ...]] = ()
    aims_at_a_tile: ClassVar[bool] = False
    waits: ClassVar[bool] = False
    """Lets any busy time pass first, and is judged after it."""
    in_dialogue: ClassVar[bool] = False
    """Allowed while a dialogue is open."""
    activity: ClassVar[str] = IN_THE_WORLD
    """The name of the activity that it belongs to."""
    debug_only: ClassVar[bool] = False

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.cmd = snake_case(cls.__name__)
        then = None if cls.validate is Command.validate else cls.validate
        if cls.__attrs_post_init__ is Command.__attrs_post_init__:
            quickly_made(cls, then)
        cls.aims_at_a_tile = "x" in attrs.fields_dict(cls)
        marks = ((field.name, mark_of(field.type)) for field in attrs.fields(cls))
        cls.id_fields = tuple((name, mark) for name, mark in marks if isinstance(mark, Names))

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(type(self)):
            value = getattr(self, field.name)
            try:
                plain.read(list(value) if type(value) is tuple else value, field.type)
            except BadInput as error:
                raise error.under(field.name) from None
        self.validate()

    def validate(self) -> None:
        """Raise `BadInput` if the fields make no sense together."""

    def check(self, world: "World") -> Refusal | None:
        return None

    def perform(self, world: "World") -> TimeToPass:
        """Called only after `check` has passed."""
        raise NotImplementedError


@frozen
class DebugCommand(Command):
    debug_only = True
    in_dialogue = True
    activity = ANY_ACTIVITY
