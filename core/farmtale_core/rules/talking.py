"""Talking to people and examining things. The story answers the events."""

import attrs

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.people import distance_to
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import PersonId


@attrs.define(repr=False)
class Talked(Event):
    person: str


@attrs.define(repr=False)
class Examined(Event):
    x: int
    y: int
    dialogue: str


@attrs.frozen(repr=False)
class Talk(Command):
    """Speak to someone who is near and standing still."""

    waits = True
    npc: PersonId

    def check(self, world: World) -> Reason | None:
        near = distance_to(world, self.npc)
        return None if near is not None and near <= world.pack.reach.talk else Reason.OUT_OF_REACH

    def perform(self, world: World) -> None:
        world.emit(Talked(world.tick, self.npc))


@attrs.frozen(repr=False)
class Examine(Command):
    """Look closely at something that has a tale to tell."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not world.reaches(self.x, self.y, world.pack.reach.talk):
            return Reason.OUT_OF_REACH
        return None if (self.x, self.y) in world.here.layout.looks else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        world.emit(Examined(world.tick, self.x, self.y, world.here.layout.looks[self.x, self.y]))
