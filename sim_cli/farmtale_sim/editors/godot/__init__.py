"""Godot 4 text scenes and resources. Nothing in them is ever run."""

from farmtale_sim.editors.godot.checks import problems
from farmtale_sim.editors.godot.document import Document
from farmtale_sim.editors.godot.project import Project
from farmtale_sim.editors.godot.sections import Section
from farmtale_sim.editors.godot.syntax import parse_value
from farmtale_sim.editors.godot.tiles import Cell, decode_cells, encode_cells, layers_of
from farmtale_sim.editors.godot.tree import Node, instantiate
from farmtale_sim.editors.godot.values import (
    Built,
    Dictionary,
    ExtResource,
    NodePath,
    Object,
    StringName,
    SubResource,
    Typed,
    Value,
    text_of,
)

__all__ = [
    "Built", "Cell", "Dictionary", "Document", "ExtResource", "Node", "NodePath", "Object",
    "Project", "Section", "StringName", "SubResource", "Typed", "Value", "decode_cells",
    "encode_cells", "instantiate", "layers_of", "parse_value", "problems", "text_of",
]  # fmt: skip
