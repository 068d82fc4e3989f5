"""People on screen."""

from collections.abc import Iterator

from farmtale_client.framework.drawing import Character
from farmtale_client.framework.system import ClientSystem
from farmtale_core.api.game import World
from farmtale_core.commands import Talk
from farmtale_core.people import people_of, whereabouts


class People(ClientSystem):
    def characters(self, world: World) -> Iterator[Character]:
        for name in people_of(world.pack):
            if (at := whereabouts(world, name)).level == world.here.name:
                yield Character(name, at.x, at.y, at.tile, at.facing, at.walking, Talk(name))
