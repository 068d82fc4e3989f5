"""Keeping animals: letting them loose, petting them, and what their nights bring."""

from enum import StrEnum, auto
from itertools import count

from farmtale_core.animals.events import (
    AnimalGave,
    AnimalJoined,
    AnimalLeft,
    AnimalPetted,
    AnimalRenamed,
    AnimalSlept,
)
from farmtale_core.animals.state import Animal, Herd, herd_in, living_in
from farmtale_core.animals.tables import husbandry, species_by_item, species_of
from farmtale_core.animals.wandering import nest_of, whereabouts
from farmtale_core.containers.chests import Chest
from farmtale_core.containers.fetching import withdraw
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import gathered, give, let_fall
from farmtale_core.rules.inventory import carries, room_for, stow, take
from farmtale_core.rules.location import Location
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import ItemId, Refusal
from farmtale_core.state.goods import Goods

ANIMAL, FEED = "animal", "feed"
LONGEST_NAME = 20


class AnimalReason(StrEnum):
    NOT_ITS_HOME = auto()
    HOME_FULL = auto()
    NO_SUCH_ANIMAL = auto()
    ALREADY_PETTED = auto()


def _is_at(world: World, home: str) -> bool:
    here, doors = world.here.name, world.exits.of(world.here.name).values()
    open_doors = (it for it in doors if it.to.level == home and not it.door)
    return here == home or any(world.is_near(Spot(here, it.x, it.y), 1) for it in open_doors)


@frozen
class Release(Command):
    """Let a carried animal loose in its home, from inside or at the door. It stays in all day."""

    item: ItemId

    def check(self, world: World) -> Refusal | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if not (species := species_by_item(world.pack).get(self.item)):
            return Reason.BAD_TARGET
        if not _is_at(world, home := species_of(world.pack)[species].home):
            return AnimalReason.NOT_ITS_HOME
        full = len(living_in(world, home)) >= husbandry(world.pack).room[home]
        return AnimalReason.HOME_FULL if full else None

    def perform(self, world: World) -> None:
        herd, species = herd_in(world.state), species_by_item(world.pack)[self.item]
        number = next(n for n in count(1) if f"{species}_{n}" not in herd)
        take(world, self.item, 1, ANIMAL)
        herd[f"{species}_{number}"] = animal = Animal(species, number, is_new=True)
        # Without this, rehoming and releasing an animal would allow a second petting.
        if world.state.parts[Herd].petted_one_left_on_day == world.state.today:
            animal.petted_second = world.state.second
        world.emit(AnimalJoined(world.tick, f"{species}_{number}", species))


@frozen
class Pet(Command):
    """Pet an animal, once a day, and collect whatever it has for the player."""

    waits = True
    animal: str

    def check(self, world: World) -> Refusal | None:
        if not (animal := herd_in(world.state).get(self.animal)):
            return AnimalReason.NO_SUCH_ANIMAL
        if (where := whereabouts(world, self.animal)).level != world.player.level:
            return Reason.OUT_OF_REACH
        if reason := check_work(world, "pet", *where.tile):
            return reason
        done = animal.petted_second is not None and not animal.ready
        return AnimalReason.ALREADY_PETTED if done else None

    def perform(self, world: World) -> None:
        animal = herd_in(world.state)[self.animal]
        if animal.petted_second is None:
            animal.petted_second = world.state.second
            animal.fondness = min(animal.fondness + 1, husbandry(world.pack).most_fondness)
            world.emit(AnimalPetted(world.tick, self.animal, animal.species))
        if animal.ready:
            animal.ready = False
            for goods, number in _produce(world, self.animal):
                give(world, goods, number, ANIMAL)
        spend_effort(world, "pet")


@frozen
class Rename(Command):
    """Give an animal a name or, with none, the one that it came with."""

    animal: str
    name: str = ""

    def validate(self) -> None:
        if len(self.name) > LONGEST_NAME or not self.name.isprintable():
            raise BadInput(f"a name is one line of at most {LONGEST_NAME} letters")

    def check(self, world: World) -> Refusal | None:
        return None if self.animal in herd_in(world.state) else AnimalReason.NO_SUCH_ANIMAL

    def perform(self, world: World) -> None:
        herd_in(world.state)[self.animal].name = self.name.strip()
        world.emit(AnimalRenamed(world.tick, self.animal))


@frozen
class Rehome(Command):
    """Put an animal back in its basket, to be sold. It forgets the player."""

    animal: str

    def check(self, world: World) -> Refusal | None:
        if not (animal := herd_in(world.state).get(self.animal)):
            return AnimalReason.NO_SUCH_ANIMAL
        basket = Goods(species_of(world.pack)[animal.species].item)
        return None if room_for(world, basket) else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        produce = _produce(world, self.animal) if herd_in(world.state)[self.animal].ready else []
        animal = herd_in(world.state).pop(self.animal)
        species = animal.species
        if animal.petted_second is not None:
            world.state.parts[Herd].petted_one_left_on_day = world.state.today
        world.emit(AnimalLeft(world.tick, self.animal, species))
        stow(world, Goods(species_of(world.pack)[species].item), 1, ANIMAL)
        for goods, number in produce:
            give(world, goods, number, ANIMAL)


def care_percent(pack: Pack, animal: Animal) -> int | None:
    """What its keeping adds to `quality_percent`, or None if it gives only plain goods."""
    herd = husbandry(pack)
    petted = herd.petted_percent if animal.petted_second is not None else 0
    return animal.fondness * herd.fondness_percent + petted if animal.fed else None


def overnight(world: World, location: Location) -> None:
    for name in living_in(world, location.name):
        animal = herd_in(world.state)[name]
        species = species_of(world.pack)[animal.species]
        animal.fed = not species.eats or _eat(world, location, species.eats)
        world.emit(AnimalSlept(world.tick, name, animal.fed))
        animal.half_days += 0 if animal.ready or not species.gives else 1 + animal.fed
        if animal.half_days >= 2 * species.days:
            animal.half_days, animal.ready = 0, not species.lays
            for goods, number in _produce(world, name) if species.lays else ():
                let_fall(world, *_laying_place(world, name), goods, number, ANIMAL)
        animal.petted_second, animal.is_new = None, False


def _laying_place(world: World, name: str) -> tuple[Location, int, int]:
    animal = herd_in(world.state)[name]
    species = species_of(world.pack)[animal.species]
    if not species.nests:
        return world.location(species.home), *nest_of(world, name)
    nest = species.nests[animal.number % len(species.nests)]
    return (location := world.location(nest.level)), *location.nearest_open(nest.x, nest.y)


def _eat(world: World, location: Location, food: str) -> bool:
    wanted = world.pack.items_matching[food]
    for tile, chest in location.things(Chest).items():
        if item := next((it.item for it in chest.contents() if it.item in wanted), None):
            return bool(withdraw(world, location, tile, item, 1, FEED))
    return False


def _produce(world: World, name: str) -> list[tuple[Goods, int]]:
    animal = herd_in(world.state)[name]
    table = species_of(world.pack)[animal.species].gives
    if found := gathered(world, table, ANIMAL, care_percent(world.pack, animal)):
        world.emit(AnimalGave(world.tick, name, animal.species))
    return found
