"""Building: furniture that is put down, moved, slept in and broken up again."""

from farmtale_core.building.buildings import Building, buildings_in, insides_of
from farmtale_core.building.commands import Build, check_piece
from farmtale_core.building.furniture import Furniture, FurnitureMark, Passable, furniture_of
from farmtale_core.building.tables import SpawnFurniture, furnishing

__all__ = [
    "Build", "Building", "Furniture", "FurnitureMark", "Passable", "SpawnFurniture", "buildings_in",
    "check_piece", "furnishing", "furniture_of", "insides_of",
]  # fmt: skip
