"""Animals: they live in a level, wander by day, and give more when fed and petted."""

from farmtale_core.animals.care import LONGEST_NAME, AnimalReason
from farmtale_core.animals.scripting import Animals, AnimalSeen
from farmtale_core.animals.state import Animal, herd_in, living_in
from farmtale_core.animals.tables import Species, husbandry, species_by_item, species_of
from farmtale_core.animals.wandering import Whereabouts, whereabouts

__all__ = [
    "LONGEST_NAME", "Animal", "AnimalReason", "AnimalSeen", "Animals", "Species", "Whereabouts",
    "herd_in", "husbandry", "living_in", "species_by_item", "species_of", "whereabouts",
]  # fmt: skip
