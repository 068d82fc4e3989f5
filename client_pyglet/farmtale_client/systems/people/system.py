"""People, as the client sees them."""

from collections.abc import Iterator

from farmtale_client.framework.drawing import Character, Effects, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.systems.people.doorways import Doorways, answering
from farmtale_client.systems.people.sightings import Sightings
from farmtale_client.world.figures import FIGURE
from farmtale_core import Command
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.commands import Talk
from farmtale_core.friends import friends_of, is_birthday
from farmtale_core.people import whereabouts
from farmtale_presentation.words import Words


class People(ClientSystem):
    def __init__(self) -> None:
        self._doorways: Doorways | None = None
        self._sightings = Sightings()

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        self._doorways = Doorways(atlas, effects)
        return self._doorways

    def characters(self, world: World) -> Iterator[Character]:
        crossing = self._doorways.crossing if self._doorways else {}
        for name, at in self._sightings.in_level(world).items():
            if not at.indoors:
                room = FIGURE if name in crossing else None
                yield Character(name, at.x, at.y, at.tile, at.facing, at.walking, Talk(name), room)

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        for tile, name in answering(world).items():
            if world.reaches(*whereabouts(world, name).tile, world.pack.reach["talk"]):
                yield tile, Talk(name)

    def verb_of(self, world: World, command: Command) -> str | None:
        knocks = isinstance(command, Talk) and whereabouts(world, command.npc).indoors
        return "knock" if knocks else None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        """Only friends have names of their own."""
        if not (friends := friends_of(world.pack)):
            return None
        outside = (it.name for it in self.characters(world) if it.tile == aim)
        who = next(outside, None) or answering(world).get(aim)
        if who is None or who not in friends:
            return None
        name = words.name("speaker", who)
        return words.say("hud-birthday", name=name) if is_birthday(world, who) else name
