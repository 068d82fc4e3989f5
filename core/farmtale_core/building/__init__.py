"""Building: furniture that is put down, slept in and broken up again."""

from farmtale_core.building.commands import Build
from farmtale_core.building.furniture import Furniture, FurnitureMark, furniture_of
from farmtale_core.building.tables import SpawnFurniture, furnishing

__all__ = [
    "Build", "Furniture", "FurnitureMark", "SpawnFurniture", "furnishing", "furniture_of",
]  # fmt: skip
