"""Events that open a dialogue, and the plainest cause of one: looking at something."""

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import DialogueId


@define
class Prompt(Event):
    """The story answers an event of any kind derived from this one with a dialogue."""

    def answer(self, world: World) -> str | None:
        raise NotImplementedError


@define
class Examined(Prompt):
    x: int
    y: int
    dialogue: DialogueId

    def answer(self, world: World) -> str:
        return self.dialogue


@frozen
class Examine(Command):
    """Look closely at something that has a tale to tell."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not world.reaches(self.x, self.y, world.pack.reach["talk"]):
            return Reason.OUT_OF_REACH
        return None if (self.x, self.y) in world.here.layout.looks else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        world.emit(Examined(world.tick, self.x, self.y, world.here.layout.looks[self.x, self.y]))
