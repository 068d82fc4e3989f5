"""An observation as text: a few lines of status, a map, and a line for each kind of thing."""

import string
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import attrs
from gymnasium import spaces

from farmtale_core.api.data import clock_time
from farmtale_core.api.game import Stack
from farmtale_core.api.scripting import Observation, ThingSeen
from farmtale_core.storage.files import read_text
from farmtale_presentation.languages import find_locale_files
from farmtale_presentation.words import Words, script_texts

_LEAST_LETTERS, _LETTERS_A_TILE = 16_000, 100
_GROUND = bytes.maketrans(b"\0\1\2\3", b":.##")
"""By twice `solid`, plus `tillable`."""
_FACING = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


class TextView:
    """Things go by their ids. Dialogue and the goal are in the chosen language."""

    parts = None
    """It shows those of every system."""

    def __init__(self, folders: Sequence[Path], language: str, radius: int) -> None:
        words = Words(folders, language)
        self._say: Callable[[str], str] = cache(words.say)
        self._most = _LEAST_LETTERS + _LETTERS_A_TILE * (2 * radius + 1) ** 2
        letters = frozenset(string.printable).union(
            *(read_text(it) for its, tag in words.order for it in find_locale_files(its, tag)),
            *(text for its, tag in words.order for text in script_texts(its, tag).values()),
        )
        self.space = spaces.Text(self._most, charset=letters)

    def __call__(self, it: Observation) -> str:
        day = f"{it.weekday} " if it.weekday else ""
        lines = [
            f"{day}{it.season}, year {it.year} month {it.month} day {it.day}, "
            f"{clock_time(it.second_of_day)}, {it.weather or 'no weather'}",
            f"{it.level} at {it.x},{it.y} facing {_FACING.get(it.facing) or _text(it.facing)}",
            f"energy {it.energy:.0f}/{it.max_energy:.0f}, health {it.health}, gold {it.gold}",
            f"bag ({len(it.bag)}/{it.bag_slots}): " + ", ".join(map(_stack, it.bag.values())),
        ]
        if it.activity:
            lines.append(f"activity: {it.activity}")
        if talk := it.dialogue:
            lines.append(f"{talk.speaker or 'narrator'} says: {self._say(talk.line)}")
            lines += [f"choose {n}: {self._say(option)}" for n, option in enumerate(talk.options)]
        if goal := it.goal:
            at = f" ({goal.spot.level} {goal.spot.x},{goal.spot.y})" if goal.spot else ""
            counts = "".join([f" {p.name or p.kind} {p.have}/{p.need}" for p in goal.progress])
            lines.append(f"goal: {self._say(f'hint-{goal.hint}')}{at}{counts}")
        lines += _map(it)
        places: dict[str, str] = {}
        for thing in it.things:
            name = _thing(thing)
            places[name] = f"{places.get(name, '')} {thing.x},{thing.y}"
        lines += [f"{name} at{tiles}" for name, tiles in places.items()]
        for way in it.exits:
            to = f" to {way.to}" if way.to else ""
            lines.append(f"{way.kind}{to} at {way.x},{way.y}{'' if way.is_open else ' (shut)'}")
        if it.piles:
            lines.append(
                "piles: " + "; ".join([f"{p.x},{p.y} {_stack(p.stack)}" for p in it.piles])
            )
        for kind, part in it.parts.items():
            for name in _fields(kind):
                if value := getattr(part, name):
                    lines.append(f"{name}: {_text(value)}")
        return "\n".join(lines)[: self._most]


def _map(seen: Observation) -> list[str]:
    shown, width = seen.map, len(seen.map.solid[0])
    # Each byte is 0 or 1, so whole grids add up as numbers without carrying.
    solid, tillable = (int.from_bytes(b"".join(it)) for it in (shown.solid, shown.tillable))
    tiles = bytearray((2 * solid + tillable).to_bytes(width * len(shown.solid)).translate(_GROUND))
    tiles[(seen.y - shown.top) * width + seen.x - shown.left] = ord("@")
    text = tiles.decode()
    return [
        f"map from {shown.left},{shown.top} (@ you, # solid, . tillable, : other ground)",
        *[text[start : start + width] for start in range(0, len(text), width)],
    ]


def _thing(it: ThingSeen) -> str:
    text = f"{it.kind} {it.name}" if it.name else it.kind
    if it.width > 1 or it.height > 1:
        text += f" {it.width}x{it.height}"
    if it.holds:
        text += f" holding [{', '.join(map(_stack, it.holds))}]"
    if it.hits:
        text += f" hit {it.hits} times"
    if it.ready_in_seconds is not None:
        text += f" ready in {-(-it.ready_in_seconds // 60)} minutes"
    return text


def _stack(it: Stack) -> str:
    goods = it.goods
    quality = f" quality {goods.quality}" if goods.quality else ""
    return f"{it.count} {goods.item}{f' of {goods.made_of}' if goods.made_of else ''}{quality}"


def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(attrs.fields_dict(kind)) if attrs.has(kind) else getattr(kind, "_fields", ())


_fields: Callable[[type], tuple[str, ...]] = cache(_field_names)


def _text(value: object) -> str:
    """A value's own `__str__` if it has one, and otherwise its fields by name."""
    kind: Any = type(value)
    if kind.__str__ is not object.__str__ or isinstance(value, int | float):
        return str(value)
    if names := _fields(kind):
        pairs = ((name, getattr(value, name)) for name in names)
        return " ".join([f"{n}={_text(it)}" for n, it in pairs if it or type(it) is int])
    if isinstance(value, dict):
        return ", ".join([f"{key} {_text(it)}" for key, it in value.items()])
    if isinstance(value, list | tuple):
        return ("," if value and type(value[0]) is int else "; ").join(map(_text, value))
    return str(value)
