"""What happens to animals. `animal` is an id such as `hen_2`."""

from farmtale_core.animals.tables import SpeciesId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define


@define
class AnimalJoined(Event):
    animal: str
    species: SpeciesId


@define
class AnimalLeft(Event):
    animal: str
    species: SpeciesId


@define
class AnimalRenamed(Event):
    animal: str


@define
class AnimalPetted(Event):
    """For the first time today."""

    animal: str
    species: SpeciesId


@define
class AnimalSlept(Event):
    """Its night passed."""

    animal: str
    fed: bool


@define
class AnimalGave(Event):
    animal: str
    species: SpeciesId
