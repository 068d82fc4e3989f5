"""Families of classes that files tell apart by one key, such as steps and conditions."""

from typing import Any, ClassVar

import attrs

from farmtale_core.schema.keys import NameTaken, key_of


class Variant:
    """A direct subclass starts a family, and classes derived from that one are its members.

    The key that names a member is its first field.
    """

    __slots__ = ()
    members: ClassVar[dict[str, type[Any]]]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if Variant in cls.__bases__:
            cls.members = {}
            return
        key = next(key_of(field) for field in attrs.fields(cls) if not field.inherited)  # type: ignore[arg-type]
        if key in cls.members:
            raise NameTaken(f"{key!r} already names {cls.members[key].__name__}")
        cls.members[key] = cls
