"""Strings, numbers, words and constructors: from their text to their values."""

import math
import re
from base64 import b64decode

from farmtale_core import BadInput
from farmtale_core.api.data import shown, unknown
from farmtale_sim.editors.godot.values import Built, ExtResource, NodePath, SubResource, Value

WORDS: dict[str, Value] = {
    "true": True, "false": False, "null": None, "nil": None,
    "inf": math.inf, "inf_neg": -math.inf, "-inf": -math.inf, "nan": math.nan,
}  # fmt: skip
_SIZES = {
    "Vector2": 2, "Vector2i": 2, "Vector3": 3, "Vector3i": 3, "Vector4": 4, "Vector4i": 4,
    "Rect2": 4, "Rect2i": 4, "Plane": 4, "Quaternion": 4, "Color": 4, "AABB": 6,
    "Transform2D": 6, "Basis": 9, "Transform3D": 12, "Projection": 16,
}  # fmt: skip
_STRIDES = {
    "PackedByteArray": 1, "PackedInt32Array": 1, "PackedInt64Array": 1, "PackedFloat32Array": 1,
    "PackedFloat64Array": 1, "PackedVector2Array": 2, "PackedVector3Array": 3,
    "PackedVector4Array": 4, "PackedColorArray": 4,
}  # fmt: skip
_OTHERS = ("PackedStringArray", "Resource", "RID", "Callable", "Signal")
_NAMING = ("NodePath", "ExtResource", "SubResource")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{6}|.)", re.DOTALL)
_ESCAPED = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r"}


def read_string(token: str) -> str:
    def plain(found: re.Match[str]) -> str:
        code = found[1]
        if code in ("u", "U"):
            raise ValueError
        return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)

    if "\\" not in token:
        return token[1:-1]
    try:
        # The trip through UTF-16 joins the halves of a pair such as \ud83c\udf3e.
        return _ESCAPE.sub(plain, token[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16")
    except ValueError:
        raise BadInput("this string has a \\u escape that is no character") from None


def read_number(token: str) -> int | float:
    try:
        if not token.strip().removeprefix("-").isdigit():
            return float(token)
        if len(token) < 100 and -(2**63) <= (whole := int(token)) < 2**64:
            return whole
    except ValueError:
        raise BadInput(f"expected a number, not {shown(token.strip())}") from None
    raise BadInput("this number does not fit in 64 bits")


def read_word(word: str) -> Value:
    if word not in WORDS:
        raise BadInput(f"{unknown('word', word, WORDS)} (text goes in double quotes)")
    return WORDS[word]


def construct(name: str, args: list[Value]) -> Value:
    match name, args:
        case "NodePath", [str(text)]:
            return NodePath(text)
        case "ExtResource" | "SubResource", [str(text) | int(text)]:
            return (ExtResource if name == "ExtResource" else SubResource)(str(text))
        case "PackedByteArray", [str(text)]:
            try:
                return b64decode(text, validate=True)
            except ValueError:
                raise BadInput("this PackedByteArray is not valid base64") from None
    if name in _NAMING:
        raise BadInput(f"{name} takes one string")
    if name in _OTHERS:
        if not all(type(it) is str or (name == "RID" and type(it) is int) for it in args):
            raise BadInput(f"{name} takes only strings")
        return Built(name, tuple(args))
    if name not in _SIZES and name not in _STRIDES:
        raise BadInput(unknown("type", name, [*_SIZES, *_STRIDES, *_OTHERS, *_NAMING]))
    found = [it for it in args if isinstance(it, int | float) and not isinstance(it, bool)]
    if len(found) < len(args):
        raise BadInput(f"{name} takes only numbers")
    if len(args) != _SIZES.get(name, len(args)):
        raise BadInput(f"{name} takes {_SIZES[name]} numbers, not {len(args)}")
    if len(args) % _STRIDES.get(name, 1):
        raise BadInput(f"{name} takes numbers in sets of {_STRIDES[name]}, and has {len(args)}")
    if name != "PackedByteArray":
        return Built(name, tuple(args))
    if not all(type(it) is int and 0 <= it < 256 for it in found):
        raise BadInput("PackedByteArray takes whole numbers from 0 to 255")
    return bytes(map(int, found))
