"""What play has changed in a level."""

import attrs

from farmtale_core.schema.classes import define
from farmtale_core.schema.keys import WRITTEN_APART, Parts
from farmtale_core.schema.kinds import Natural, Tile
from farmtale_core.state.goods import Pile
from farmtale_core.state.placed import Placed


@define
class Land:
    placed: dict[Tile, Placed] = attrs.field(factory=dict, metadata=WRITTEN_APART)
    """What was put here, and any of the level's own things that has changed. By top left tile."""
    cleared: set[Tile] = attrs.Factory(set)
    """Where something wild of the level's own is gone."""
    hits: dict[Tile, Natural] = attrs.Factory(dict)
    """The blows that the thing on a tile has taken."""
    ground: dict[Tile, tuple[Pile, ...]] = attrs.Factory(dict)
    """Oldest first."""
    parts: Parts = attrs.Factory(Parts)
