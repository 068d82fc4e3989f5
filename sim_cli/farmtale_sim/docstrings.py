"""The text that stands under a field in its class. Python drops it, so it is read from source."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any


def class_text(kind: type[Any]) -> str:
    return _texts(kind.__module__).get((kind.__name__, ""), "")


def field_text(kind: type[Any], field: str) -> str:
    """From the class that declares the field. Empty if it has none."""
    owner = next(it for it in kind.__mro__ if field in inspect.get_annotations(it))
    return _texts(owner.__module__).get((owner.__name__, field), "")


@cache
def _texts(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    try:
        source = inspect.getsource(sys.modules[module])
    except (OSError, TypeError):  # another package may be installed without its source
        return {}
    found = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef):
            found[node.name, ""] = ast.get_docstring(node) or ""
            for field, after in pairwise(node.body):
                match field, after:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[node.name, name] = text
    return {key: " ".join(text.split()) for key, text in found.items()}
