"""Ids for the levels, people and places that an import makes."""

import re
from collections.abc import Collection
from itertools import chain, count

from farmtale_core import BadInput
from farmtale_core.api.data import shown

ASCII_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def slug(name: str, fallback: str) -> str:
    """An id that Fluent can name too."""
    return re.sub(r"[^a-z0-9_-]+", "_", name.lower()).strip("_")[:50] or fallback


def unused(name: str, taken: Collection[str]) -> str:
    return next(it for it in chain([name], (f"{name}_{n}" for n in count(2))) if it not in taken)


def check_id(name: str) -> str:
    if not ASCII_ID.fullmatch(name):
        raise BadInput(f"{shown(name)} is no id: use 1 to 64 of a-z, digits, '_' and '-'")
    return name
