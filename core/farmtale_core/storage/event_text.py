"""Events as a baseline holds them: as JSON data, and as the text of that.

Replay writes out every event, so each class gets a function that goes straight to the text:

    lambda it: f'{head}{it.tick},"busy_ticks":{it.busy_ticks}{action_texts[it.action]}}}'

Values other than plain numbers mostly repeat, so their text is looked up.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema import plain
from farmtale_core.schema.classes import compiled
from farmtale_core.schema.keys import is_inline, key_of

_MOST_KNOWN = 1024

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


def event_data(event: Event) -> dict[str, Any]:
    return {"event": event.kind, **plain.write(event)}


def events_text(events: list[Event]) -> str:
    """With commas between them."""
    texts = []
    for event in events:
        try:
            texts.append(_writers[type(event)](event))
        except TypeError:  # it holds a list or a table
            texts.append(_plainly(event))
    return ",".join(texts)


def _plainly(event: Event) -> str:
    return encode(event_data(event))


class _FieldTexts(dict[object, str]):
    """By value, what one field adds to its event's text."""

    def __init__(self, key: str, kind: Any, default: object) -> None:
        self._key, self._write, self._default = key, plain.writer(kind), default

    def __missing__(self, value: object) -> str:
        if len(self) >= _MOST_KNOWN:
            self.clear()
        data = self._write(value)
        text = f',"{self._key}":{data if type(data) is int else encode(data)}'
        return self.setdefault(value, "" if value == self._default else text)


_field_texts = lru_cache(maxsize=None, typed=True)(_FieldTexts)
"""Many classes have the same fields, such as a `level`."""


def _writer_of(kind: type[Event]) -> Callable[[Event], str]:
    _tick, *fields = plain.required_first(kind)
    if any(is_inline(it) or hasattr(it.default, "factory") for it in fields):
        return _plainly
    text, scope = "{head}{it.tick}", dict[str, object](head=f'{{"event":"{kind.kind}","tick":')
    for it in fields:
        if it.type is int and it.default is attrs.NOTHING:
            text += f',"{key_of(it)}":{{it.{it.name}}}'
        else:
            text += f"{{{it.name}_texts[it.{it.name}]}}"
            scope[f"{it.name}_texts"] = _field_texts(key_of(it), it.type, it.default)
    write: Callable[[Event], str] = eval(compiled(f"lambda it: f'{text}}}}}'", "eval"), scope)
    return write


class _Writers(dict[type[Event], Callable[[Event], str]]):
    def __missing__(self, kind: type[Event]) -> Callable[[Event], str]:
        return self.setdefault(kind, _writer_of(kind))


_writers = _Writers()
