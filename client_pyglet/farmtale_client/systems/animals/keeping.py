"""Animals in the world: letting one loose, petting it, and its name."""

from collections.abc import Iterable, Iterator

from farmtale_client.framework.drawing import Character, Effects, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.animals.figures import Figures
from farmtale_client.systems.animals.names import name_of
from farmtale_client.systems.animals.sightings import sightings
from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.animals import AnimalReason, herd_in, species_by_item, species_of
from farmtale_core.animals.events import AnimalJoined, AnimalSlept
from farmtale_core.api.data import Refusal, Tile
from farmtale_core.api.game import World
from farmtale_presentation.words import Words

ROOM = Rect(-9, -16, 18, 19)


class Keeping(ClientSystem):
    def __init__(self) -> None:
        self._sighted: object = None
        self._characters: list[Character] = []

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Figures(atlas, effects)

    def characters(self, world: World) -> Iterable[Character]:
        if (seen := sightings(world)) is not self._sighted:
            self._sighted = seen
            self._characters = [
                Character(name, at.x, at.y, at.tile, at.facing, at.walking, c.Pet(name), ROOM)
                for name, at in seen.items()
            ]
        return self._characters

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        return c.Release(item) if item in species_by_item(world.pack) else None

    def verb_of(self, world: World, command: Command) -> str | None:
        animal = herd_in(world.state).get(command.animal) if isinstance(command, c.Pet) else None
        return "collect" if animal and animal.ready else None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        if isinstance(command, c.Release) and reason is AnimalReason.NOT_ITS_HOME:
            home = species_of(world.pack)[species_by_item(world.pack)[command.item]].home
            return words.say("notice-lives-in", home=words.name("level", home))
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, AnimalJoined):
            return words.say("notice-moved-in", name=_name(words, world, event.animal))
        if isinstance(event, AnimalSlept) and not event.fed:
            if animal := herd_in(world.state).get(event.animal):
                home = species_of(world.pack)[animal.species].home
                return words.say("notice-hungry", home=words.name("level", home))
        return None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        return next(self._names_on(words, world, aim), None)

    def _names_on(self, words: Words, world: World, tile: Tile) -> Iterator[str]:
        return (_name(words, world, it.name) for it in self.characters(world) if it.tile == tile)


def _name(words: Words, world: World, animal: str) -> str:
    return name_of(words, herd_in(world.state)[animal])
