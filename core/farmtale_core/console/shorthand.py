"""Commands in short form, as people type them: `hoe 11 10`, `move 1 0 30 run`, `buy wood count=3`.

Values fill a command's fields in order, `name=value` names one, and a bare name switches it on.
Text with spaces goes in double quotes, as in JSON. Nothing typed is ever evaluated.
"""

import json
import re
from typing import Any, get_args, get_origin

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.schema.errors import BadInput, shown, unknown
from farmtale_core.schema.kinds import Names
from farmtale_core.schema.references import mark_of, required
from farmtale_core.systems.commands import parse_command
from farmtale_core.systems.loading import BY_NAME, systems_of

_QUOTED = r'"(?:[^"\\\x00-\x1f]|\\["\\])*"'
_WORD = re.compile(rf"(?:\w+=)?{_QUOTED}(?!\S)|\S+")


def short_form(command: Command) -> str:
    words = [command.cmd]
    for field in attrs.fields(type(command)):
        value = getattr(command, field.name)
        text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
        if field.type is str and not re.fullmatch(r"[\w-]+", text):
            text = json.dumps(text, ensure_ascii=False)
        if field.default is attrs.NOTHING:
            words.append(text or ",")
        elif value is True and not field.default:
            words.append(field.name)
        elif value != field.default:
            words.append(f"{field.name}={text.lower() if value is False else text}")
    return " ".join(words)


def parse_short_form(text: str) -> Command:
    name, *words = _WORD.findall(text) or [""]
    if (name := name.lower()) not in BY_NAME:
        raise BadInput(unknown("command", name, BY_NAME))
    kinds = {field.name: field.type for field in attrs.fields(BY_NAME[name])}
    data: dict[str, Any] = {}
    for word in words:
        key, named, value = (word, "", "") if word.startswith('"') else word.partition("=")
        if not named and kinds.get(word) is bool:
            value = "true"
        elif not named:
            key, value = next((key for key in kinds if key not in data), ""), word
            if not key:
                raise BadInput(f"{shown(word)} is one value too many: {usage(BY_NAME[name])}")
        data[key] = _value(value, kinds.get(key))
    return parse_command(data | {"cmd": name})


def usage(kind: type[Command]) -> str:
    words = [
        field.name.upper()
        if field.default is attrs.NOTHING
        else f"[{field.name}]"
        if field.type is bool and not field.default
        else f"[{field.name}=…]"
        for field in attrs.fields(kind)
    ]
    return " ".join([kind.cmd, *words])


def completions(text: str, pack: Pack) -> list[str]:
    """The words that could finish the last one in the text."""
    *before, word = text.lstrip().split(" ")
    if not before:
        return [name for name in systems_of(pack).commands if name.startswith(word)]
    kind, given = BY_NAME.get(before[0].lower()), [it for it in before[1:] if it]
    fields = {field.name: field for field in attrs.fields(kind)} if kind else {}
    key, named, _ = word.partition("=")
    free = [name for name in fields if not any(it.partition("=")[0] == name for it in given)]
    free = free[sum(it.partition("=")[0] not in fields for it in given) :]
    found = []
    if (field := fields.get(key if named else "".join(free[:1]))) is not None:
        mark = mark_of(field.type)
        ids = pack.ids(mark) if isinstance(mark, Names) else ()
        found += [f"{key}={it}" if named else it for it in sorted(ids)]
    if not named and all(fields[name].default is not attrs.NOTHING for name in free):
        found += [name if fields[name].type is bool else f"{name}=" for name in free]
    return [it for it in found if it.startswith(word)]


def _value(word: str, kind: Any) -> object:
    """A word that does not fit its field stays text, for the command to refuse."""
    kind = required(kind)
    if get_origin(kind) is tuple:
        return [_value(part, get_args(kind)[0]) for part in word.split(",") if part]
    if kind is str and re.fullmatch(_QUOTED, word):
        return json.loads(word)
    base = getattr(kind, "__origin__", kind)
    if base is int and re.fullmatch(r"[-+]?[0-9]{1,30}", word):
        return int(word)
    return {"true": True, "false": False}.get(word.lower(), word) if base is bool else word
