"""Events announce every discrete change, with its tick. They hold ids, never prose."""

from typing import ClassVar

import attrs

from farmtale_core.schema.names import snake_case
from farmtale_core.schema.plain import Spelt


@attrs.define(repr=False)
class Event(Spelt):
    """Not frozen, since that would double the cost of making one. Nobody changes an event."""

    kind: ClassVar[str]
    """Its name in baselines and packs."""
    kinds: ClassVar[dict[str, type["Event"]]] = {}

    tick: int

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.kind = snake_case(cls.__name__)
        Event.kinds[cls.kind] = cls
