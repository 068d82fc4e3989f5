"""What happens to plots and crops."""

import attrs

from farmtale_core.farming.tables import CropId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId, LevelId


@attrs.define
class BrushCleared(Event):
    x: int
    y: int


@attrs.define
class PlotMade(Event):
    x: int
    y: int


@attrs.define
class PlotRemoved(Event):
    level: LevelId
    x: int
    y: int


@attrs.define
class PlotWatered(Event):
    x: int
    y: int
    moisture: int


@attrs.define
class PlotFertilised(Event):
    x: int
    y: int
    item: ItemId


@attrs.define
class RainWatered(Event):
    """Every plot in the level was soaked."""

    level: LevelId


@attrs.define
class Sprinkled(Event):
    """The thing on this tile soaked the plots in its reach."""

    level: LevelId
    x: int
    y: int


@attrs.define
class CropSown(Event):
    x: int
    y: int
    crop: CropId


@attrs.define
class CropGrew(Event):
    level: LevelId
    x: int
    y: int
    stage: int


@attrs.define
class CropHarvested(Event):
    x: int
    y: int
    crop: CropId
    ripe: bool


@attrs.define
class CropWithered(Event):
    level: LevelId
    x: int
    y: int
    crop: CropId
