"""What happens to animals. `animal` is an id such as `hen_2`."""

import attrs

from farmtale_core.animals.tables import SpeciesId
from farmtale_core.rules.event import Event


@attrs.define
class AnimalJoined(Event):
    animal: str
    species: SpeciesId


@attrs.define
class AnimalLeft(Event):
    animal: str
    species: SpeciesId


@attrs.define
class AnimalRenamed(Event):
    animal: str


@attrs.define
class AnimalPetted(Event):
    """For the first time today."""

    animal: str
    species: SpeciesId


@attrs.define
class AnimalSlept(Event):
    """Its night passed."""

    animal: str
    fed: bool


@attrs.define
class AnimalGave(Event):
    animal: str
    species: SpeciesId
