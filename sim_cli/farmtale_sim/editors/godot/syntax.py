"""The grammar of `.tscn` and `.tres`. Whatever is read keeps its place in the text."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args
from lark.lark import PostLex

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, shown
from farmtale_sim.editors.files import MAX_DEPTH
from farmtale_sim.editors.godot import literals
from farmtale_sim.editors.godot.values import Dictionary, Object, StringName, Typed, Value

MAX_VALUES = 500_000
_ONE_BITE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|Array\([-0-9][-+0-9.e, ]*+(?<=[0-9])\)', re.DOTALL)

# NUMBERS takes a long array of plain numbers in one bite. KEY looks ahead to its "=", as a key
# such as 1:2/0/flip_h could begin a number.
GRAMMAR = r"""
file: section*
section: OPEN NAME pairs CLOSE pairs
pairs: pair*
pair: (KEY | STRING) "=" value
value: STRING -> string
     | STRING_NAME -> string_name
     | NUMBER -> number
     | NAME -> word
     | NUMBERS -> numbers
     | NAME "(" values END -> built
     | OPEN values CLOSE -> array
     | BRACE entries UNBRACE -> dictionary
     | TYPED kind ("," kind)? CLOSE "(" value END -> typed
     | OBJECT NAME ("," entries)? END -> instance
kind: NAME | NAME "(" values END
values: (value ("," value)* ","?)?
entries: (value ":" value ("," value ":" value)* ","?)?

KEY: /[^\s="#;\[\](){},:][^\s=";\[\]]*+(?=\s*+=)/
STRING: /"(?:[^"\\]++|\\.)*+"/s
STRING_NAME: /&"(?:[^"\\]++|\\.)*+"/s
NUMBER: /-?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?/
NUMBERS.2: /Packed\w{1,12}Array\([-0-9][-+0-9.e, ]*+(?<=[0-9])\)/
TYPED.2: /(Array|Dictionary)\[/
OBJECT.2: "Object("
NAME: /-inf|[A-Za-z_][A-Za-z0-9_]*/
OPEN: "["
CLOSE: "]"
BRACE: "{"
UNBRACE: "}"
END: ")"
%ignore /[ \t\r\n]+/
%ignore /;[^\n]*/
"""
_DEEPER = {"OPEN": 1, "BRACE": 1, "TYPED": 1, "OBJECT": 1, "LPAR": 1}
_DEEPER |= {"CLOSE": -1, "UNBRACE": -1, "END": -1}


class Span(NamedTuple):
    value: Value
    start: int
    end: int


class Pair(NamedTuple):
    """`key = value`, which runs from `start` to the end of the value."""

    key: str
    start: int
    span: Span


class Parsed(NamedTuple):
    tag: str
    start: int
    heading_end: int
    attributes: list[Pair]
    properties: list[Pair]


class _Fault(Exception):
    def __init__(self, cause: object, token: Token) -> None:
        self.problem = Problem(str(cause), line=token.line)


def _span(first: Token, last: Token, read: Any, *given: object) -> Span:
    try:
        return Span(read(*given), first.start_pos or 0, last.end_pos or 0)
    except BadInput as error:
        raise _Fault(error, first) from None


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """One method for each rule of the grammar."""

    def file(self, *sections: Parsed) -> list[Parsed]:
        return list(sections)

    def section(
        self, first: Token, tag: Token, heading: list[Pair], last: Token, body: list[Pair]
    ) -> Parsed:
        return Parsed(str(tag), first.start_pos or 0, last.end_pos or 0, heading, body)

    def pairs(self, *pairs: Pair) -> list[Pair]:
        return list(pairs)

    def pair(self, key: Token, span: Span) -> Pair:
        name = _span(key, key, str if key.type == "KEY" else literals.read_string, key)
        return Pair(str(name.value), name.start, span)

    def string(self, token: Token) -> Span:
        return _span(token, token, literals.read_string, token)

    def string_name(self, token: Token) -> Span:
        return _span(token, token, lambda: StringName(literals.read_string(token[1:])))

    def number(self, token: Token) -> Span:
        return _span(token, token, literals.read_number, token)

    def word(self, token: Token) -> Span:
        return _span(token, token, literals.read_word, str(token))

    def numbers(self, token: Token) -> Span:
        name, _, inner = token[:-1].partition("(")
        found = map(literals.read_number, inner.split(","))
        return _span(token, token, lambda: literals.construct(name, list(found)))

    def built(self, name: Token, args: list[Value], last: Token) -> Span:
        return _span(name, last, literals.construct, str(name), args)

    def array(self, first: Token, values: list[Value], last: Token) -> Span:
        return _span(first, last, list, values)

    def dictionary(self, first: Token, entries: Dictionary, last: Token) -> Span:
        return _span(first, last, lambda: entries)

    def typed(self, first: Token, *rest: Any) -> Span:
        *types, _, inner, last = rest
        shape = (list, 1) if first == "Array[" else (Dictionary, 2)
        if (type(inner.value), len(types)) != shape:
            raise _Fault("expected Array[T]([…]) or Dictionary[K, V]({…})", first)
        return _span(first, last, Typed, tuple(types), inner.value)

    def instance(self, first: Token, name: Token, *rest: Any) -> Span:
        return _span(first, rest[-1], Object, str(name), *rest[:-1])

    def kind(self, name: Token, *call: Any) -> Value:
        return self.built(name, *call).value if call else str(name)

    def values(self, *spans: Span) -> list[Value]:
        return [span.value for span in spans]

    def entries(self, *spans: Span) -> Dictionary:
        flat = [span.value for span in spans]
        return Dictionary(tuple(zip(flat[::2], flat[1::2], strict=True)))


class _Limits(PostLex):
    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        depth = 0
        for token in stream:
            depth += _DEEPER.get(token.type, 0)
            if depth > MAX_DEPTH:
                raise _Fault(f"values may be nested {MAX_DEPTH} deep", token)
            yield token


@cache
def _parser() -> Lark:
    return Lark(
        GRAMMAR, parser="lalr", start=["file", "value"], transformer=_Builder(), postlex=_Limits()
    )


def _parse(text: str, start: str) -> Any:
    # Counting signs refuses at once what would take the parser minutes.
    if len(text) > MAX_VALUES and sum(map(_ONE_BITE.sub("", text).count, ",=[{;")) > MAX_VALUES:
        raise BadInput(f"a file may have {MAX_VALUES:,} values, a packed array counting as one")
    try:
        return _parser().parse(text, start=start)
    except _Fault as fault:
        raise BadInput(fault.problem) from None
    except UnexpectedInput as error:
        raise BadInput(Problem(_cause(error, text), line=max(error.line or 1, 1))) from None


def _cause(error: UnexpectedInput, text: str) -> str:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return "the text ends in the middle of a value or heading"
    rest = text[error.pos_in_stream or 0 :][:40].partition("\n")[0].strip()
    if rest.startswith("#"):
        return "comments start with ';': after a '#' line Godot loses the next property or fails"
    if rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "this is the mark of a merge conflict"
    if rest.startswith('"') and not isinstance(error, UnexpectedToken):
        return "this string is never closed"
    return f"did not expect {shown(rest)} at column {error.column}"


def parse_sections(text: str) -> list[Parsed]:
    found: list[Parsed] = _parse(text, "file")
    return found


def parse_value(text: str) -> Value:
    """One value as Godot writes it, such as `Vector2(8, 14)`."""
    span: Span = _parse(text, "value")
    return span.value
