"""What stands on a tile of a level, under the keys that an editor shows as properties."""

from typing import Any

from farmtale_core.building.furniture import FurnitureMark
from farmtale_core.building.tables import furnishing
from farmtale_core.farming.state import BrushMark
from farmtale_core.forestry.trees import TreeMark
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Standing
from farmtale_core.pack.things import Prop
from farmtale_core.schema.keys import Parts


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
