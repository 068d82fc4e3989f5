"""What stands on a tile of a level, under the keys that an editor shows as properties."""

from typing import Any

from farmtale_core import Pack
from farmtale_core.api.data import Parts
from farmtale_core.api.packs import Prop, Standing
from farmtale_core.building import FurnitureMark, furnishing
from farmtale_core.farming import BrushMark
from farmtale_core.forestry import TreeMark


def standing_fields(
    tree: str | None = None,
    furniture: str | None = None,
    prop: str | None = None,
    brush: bool = False,
) -> dict[str, Any]:
    """The arguments that give a cell or a level's object these keys."""
    marks = TreeMark(tree), FurnitureMark(furniture), BrushMark(brush)
    return {"prop": prop, "parts": Parts.of(*marks)}


def size_of(pack: Pack, prop: str | None, furniture: str | None) -> Prop:
    """A prop with the footprint of either."""
    if furniture:
        return Prop(furnishing(pack, furniture).width, furnishing(pack, furniture).height)
    return pack.props.get(prop or "", Prop())


def tree_of(thing: Standing) -> str | None:
    return thing.parts[TreeMark].tree


def furniture_of(thing: Standing) -> str | None:
    return thing.parts[FurnitureMark].furniture


def is_brush(thing: Standing) -> bool:
    return thing.parts[BrushMark].brush
