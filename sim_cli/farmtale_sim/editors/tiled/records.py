"""Both of Tiled's syntaxes as one kind of record, shaped like its JSON, with typed fields."""

import json
import re
from pathlib import Path
from typing import Any
from xml.parsers import expat

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, shown
from farmtale_sim.editors.files import MAX_COORDINATE, MAX_DEPTH, decode, read_bytes

MAX_TAGS = 1_000_000
_LINE, _TAG = "#line", "#tag"
_COLOUR = re.compile("#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_LAYER_TYPES = {"layer": "tilelayer"} | {it: it for it in ("objectgroup", "imagelayer", "group")}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}
_LISTS |= {"frame": "animation"}


@attrs.frozen
class Record:
    fields: dict[str, Any]
    file: Path

    def error(self, cause: str) -> BadInput:
        line, name = self.fields.get(_LINE), self.fields.get("name")
        path = (name[:60],) if name and isinstance(name, str) else ()
        return BadInput(Problem(cause, path, str(self.file), line if type(line) is int else None))

    def text(self, key: str, default: str = "") -> str:
        if not isinstance(value := self.fields.get(key, default), str):
            raise self.error(f"{key} must be text, not {shown(value)}")
        return value

    def number(self, key: str, default: float | None = 0) -> float:
        if (value := self.fields.get(key, default)) is None:
            raise self.error(f"{key} is missing")
        try:
            if abs(found := float(value)) <= MAX_COORDINATE:
                return found
        except (TypeError, ValueError, OverflowError):
            pass
        raise self.error(f"{key} must be a number of ordinary size, not {shown(value)}")

    def whole(self, key: str, default: int | None = 0, least: int = 0) -> int:
        if (found := self.number(key, default)) % 1 or found < least:
            raise self.error(f"{key} must be a whole number from {least}, not {found:g}")
        return int(found)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.fields.get(key, default) not in (False, "0", "false", "")

    def colour(self, key: str) -> tuple[float, ...]:
        """Red, green, blue and alpha from 0 to 1; white if it is absent."""
        if not (found := _COLOUR.fullmatch(text := self.text(key) or "#ffffff")):
            raise self.error(f"{key} must be #RRGGBB or #AARRGGBB, not {shown(text)}")
        return tuple(n / 255 for n in bytes.fromhex(found[2] + (found[1] or "ff")))

    def one(self, key: str) -> "Record":
        """An empty record if it is absent."""
        if not isinstance(value := self.fields.get(key, {}), dict):
            raise self.error(f"{key} must be a table, not {shown(value)}")
        return Record(value, self.file)

    def each(self, key: str) -> "list[Record]":
        held = self.fields.get(key, [])
        if not isinstance(held, list) or not all(isinstance(it, dict) for it in held):
            raise self.error(f"{key} must be a list of tables")
        return [Record(it, self.file) for it in held]


def read_record(file: Path, kind: str) -> Record:
    """A whole file, which must be a `map`, `tileset`, `template` or `project`."""
    if not (text := decode(read_bytes(file), file)).strip():
        raise BadInput("is empty").at(file)
    fields = _from_xml(text, file) if text.lstrip().startswith("<") else _from_json(text, file)
    if (found := fields.get(_TAG, fields.get("type", kind))) != kind:
        raise BadInput(f"expected a Tiled {kind}, not {shown(found)}").at(file)
    return Record(fields, file)


def _from_json(text: str, file: Path) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"neither XML nor valid JSON: {error.msg} at column {error.colno}"
        raise BadInput(cause).at(file, error.lineno) from None
    except RecursionError:
        raise BadInput(f"tables may be nested {MAX_DEPTH} deep").at(file) from None
    except ValueError:
        raise BadInput("a number has too many digits").at(file) from None
    if not isinstance(data, dict):
        raise BadInput("expected one JSON object, in { and }").at(file)
    return data


def _from_xml(text: str, file: Path) -> dict[str, Any]:
    if text.count("<") > MAX_TAGS:
        raise BadInput(f"a file may have {MAX_TAGS:,} XML tags; save layers as CSV").at(file)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    top: dict[str, Any] = {}
    open_: list[tuple[dict[str, Any], list[str]]] = []

    def refuse(cause: str) -> None:
        raise BadInput(cause).at(file, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_) > 2 * MAX_DEPTH:
            refuse(f"groups and properties may be nested {MAX_DEPTH} deep")
        open_.append(({**attributes, _LINE: parser.CurrentLineNumber, _TAG: tag}, []))

    def end(_: str) -> None:
        fields, pieces = open_.pop()
        if not open_:
            top.update(fields)
        elif not _attach(open_[-1][0], fields, "".join(pieces)):
            refuse(f"<{fields[_TAG]}> clashes with an attribute of the element that holds it")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda piece: open_[-1][1].append(piece)
    parser.EntityDeclHandler = lambda *_: refuse("XML entities are not read; Tiled writes none")
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"not valid XML: {expat.ErrorString(error.code)}"
        raise BadInput(cause).at(file, error.lineno) from None
    return top


def _attach(parent: dict[str, Any], child: dict[str, Any], text: str) -> bool:
    """Put an element where the JSON form has it."""
    tag, outer, list_key = child[_TAG], parent[_TAG], None
    if tag in _LAYER_TYPES and outer != "tile":
        child["type"], list_key = _LAYER_TYPES[tag], "layers"
    elif tag == "property":
        child.setdefault("value", text)
        list_key = "properties"
    elif tag in _LISTS and outer != "template":
        list_key = _LISTS[tag]
    if tag in ("data", "chunk"):
        child["data"] = text

    if list_key:
        if isinstance(held := parent.setdefault(list_key, []), list):
            held.append(child)
        return isinstance(held, list)
    if tag in ("properties", "animation"):
        parent[tag] = child.get(tag, [])
    elif tag == "data":
        parent |= {key: it for key, it in child.items() if key != _TAG}
    elif tag == "image":
        names = {"source": "image", "width": "imagewidth", "height": "imageheight"}
        names["trans"] = "transparentcolor"
        parent |= {new: child[old] for old, new in names.items() if old in child}
    elif tag in ("polygon", "polyline"):
        pairs = (pair.partition(",") for pair in child.get("points", "").split())
        parent[tag] = [{"x": x, "y": y, _LINE: child[_LINE]} for x, _, y in pairs]
    else:
        parent[tag] = child
    return True
