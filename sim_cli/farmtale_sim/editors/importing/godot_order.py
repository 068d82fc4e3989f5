"""The order in which Godot draws a scene: by `z_index`, and then by the tree or by y."""

from collections.abc import Callable

import attrs

from farmtale_sim.editors.drawing import Rank
from farmtale_sim.editors.godot import Node, tiles
from farmtale_sim.editors.godot.values import Value, number


@attrs.frozen
class Depth:
    """Where a node or a tile lies in the pile."""

    z: float = 0
    place: Rank = ()
    """Among all of its z."""
    inside: Rank = ()
    """What the places of its children begin with."""
    sorts: bool = False
    """Whether its children go by y, along with those of a parent that sorts too."""
    turn: float = 0
    """Its number in the order of the tree, which settles ties."""

    @property
    def rank(self) -> Rank:
        return self.z, *self.place

    def child(self, get: Callable[[str], Value], y: float, turn: float) -> "Depth":
        z = number(get("z_index")) + (0 if get("z_as_relative") is False else self.z)
        side = -1 if get("show_behind_parent") is True else 1
        slot = (*self.inside, y if self.sorts else side, turn)
        if get("y_sort_enabled") is not True:
            return Depth(z, (*slot, 0), slot, False, turn)
        group = self.inside if self.sorts else slot
        return Depth(z, (*group, y, turn), group, True, turn)

    def of_layer(self, layer: tiles.Layer, index: int) -> "Depth":
        """The layers of an old `TileMap` are like children that come before its others."""
        if not layer.prefix:
            return self
        return self.child(layer.get, _y(layer.node), self.turn + 1 - 1 / (index + 2))

    def of_tile(self, z_index: Value, y: float) -> "Depth":
        return self.child({"z_index": z_index}.get, y, self.turn)


def depths_of(root: Node) -> dict[Node, Depth]:
    turns = {node: turn for turn, node in enumerate(root.walk())}
    canvas = Depth()
    found = {root: canvas.child(root.get, _y(root), 0)}
    for parent in turns:
        for node in parent.children:
            alone = parent.type == "Node" or node.get("top_level") is True
            found[node] = (canvas if alone else found[parent]).child(
                node.get, _y(node), turns[node]
            )
    return found


def in_drawing_order(layer: tiles.Layer) -> list[tiles.Cell]:
    """Unless it sorts by y, a layer is drawn a square at a time, and each square by columns."""
    if layer.get("y_sort_enabled") is True:
        return layer.cells[::-1] if layer.get("x_draw_order_reversed") is True else layer.cells
    side = max(1, number(layer.node.get("rendering_quadrant_size"), 16))
    return sorted(layer.cells, key=lambda it: (it.y // side, -(it.x // side), it.x, it.y))


def _y(node: Node) -> float:
    return node.global_transform.origin[1] if node.global_transform else 0
