"""What happens to plots and crops."""

from farmtale_core.farming.tables import CropId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId, LevelId


@define
class BrushCleared(Event):
    x: int
    y: int


@define
class PlotMade(Event):
    x: int
    y: int


@define
class PlotRemoved(Event):
    level: LevelId
    x: int
    y: int


@define
class PlotWatered(Event):
    x: int
    y: int
    moisture: int


@define
class PlotFertilised(Event):
    x: int
    y: int
    item: ItemId


@define
class RainWatered(Event):
    """Every plot in the level was soaked."""

    level: LevelId


@define
class Sprinkled(Event):
    """The thing on this tile soaked the plots in its reach."""

    level: LevelId
    x: int
    y: int


@define
class CropSown(Event):
    x: int
    y: int
    crop: CropId


@define
class CropGrew(Event):
    level: LevelId
    x: int
    y: int
    stage: int


@define
class CropHarvested(Event):
    x: int
    y: int
    crop: CropId
    ripe: bool


@define
class CropWithered(Event):
    level: LevelId
    x: int
    y: int
    crop: CropId
