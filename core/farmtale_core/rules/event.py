"""Events announce every discrete change, with its tick. They hold ids, never prose."""

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import ClassVar, NamedTuple

from farmtale_core.schema.classes import define
from farmtale_core.schema.names import snake_case

GOLD = ("purse", "gold")
PLACED = "placed"
"""The account of all that placed things hold."""


class Transfer(NamedTuple):
    """A line of the ledger: so many of an item came into an account or, below 0, left it."""

    account: str
    item: str
    change: int
    cause: str | None = None
    """Where that is one of the moving causes, another account has the opposite change."""


@define
class Event:
    """Not frozen, since that would double the cost of making one. Nobody changes an event."""

    kind: ClassVar[str]
    """Its name in baselines and packs."""

    tick: int

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.kind = snake_case(cls.__name__)

    def has(self, values: Mapping[str, object]) -> bool:
        """Whether these fields hold these values."""
        for field in values:  # noqa: SIM110 (all() takes four times as long)
            if getattr(self, field) != values[field]:
                return False
        return True

    def transfers(self) -> Sequence[Transfer]:
        """The items and gold that it accounts for."""
        return ()


def events_in(*modules: ModuleType) -> tuple[type[Event], ...]:
    """The events that these modules define."""
    return tuple(
        it
        for module in modules
        for it in vars(module).values()
        if isinstance(it, type) and issubclass(it, Event) and it.__module__ == module.__name__
    )
