"""What play has changed in a level."""

import attrs

from farmtale_core.schema.kinds import CropId, ItemId, Natural, Tile, TreeId
from farmtale_core.state.player import Slots


@attrs.define
class Plot:
    """Moisture and growth are as they stood at `since_second` of the calendar."""

    crop: CropId | None = None
    stage: Natural = 0
    growth: int = 0
    """Below 0 after a harvest of a crop that regrows more slowly than it first grew."""
    moisture: Natural = 0
    since_second: int = 0


@attrs.frozen
class Pile:
    item: ItemId
    count: Natural
    dropped: bool = False
    """The player put it down on purpose."""
    spilt: bool = False
    """It fell out of a chest, so the player has had it before."""


@attrs.define
class Land:
    plots: dict[Tile, Plot] = attrs.Factory(dict)
    ground: dict[Tile, tuple[Pile, ...]] = attrs.Factory(dict)
    """Oldest first."""
    cleared: set[Tile] = attrs.Factory(set)
    """Where the level's own tree or brush is gone."""
    trees: dict[Tile, TreeId] = attrs.Factory(dict)
    built: dict[Tile, ItemId] = attrs.Factory(dict)
    hits: dict[Tile, Natural] = attrs.Factory(dict)
    chests: dict[Tile, Slots] = attrs.Factory(dict)
    regrow_on_day: dict[Tile, Natural] = attrs.Factory(dict)

    def copy(self) -> "Land":
        return Land(
            {
                tile: Plot(p.crop, p.stage, p.growth, p.moisture, p.since_second)
                for tile, p in self.plots.items()
            },
            self.ground.copy(),
            self.cleared.copy(),
            self.trees.copy(),
            self.built.copy(),
            self.hits.copy(),
            {tile: slots.copy() for tile, slots in self.chests.items()},
            self.regrow_on_day.copy(),
        )
