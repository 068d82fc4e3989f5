"""Activities: stretches of play with commands of their own, in place of life in the world."""

from typing import TYPE_CHECKING, ClassVar

from farmtale_core.rules.command import Command, TimeToPass
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Refusal
from farmtale_core.state.state import State

if TYPE_CHECKING:
    from farmtale_core.rules.world import World


@frozen
class Activity:
    """At most one is on. Meanwhile only its own commands are allowed, and no dialogue opens.

    Whatever begins or ends one calls `World.refresh_activity`.
    """

    in_world: ClassVar[bool] = False
    """The player stays where they stand, so they can doze off. Being moved must end it."""

    name: str

    def is_on(self, state: State) -> bool:
        raise NotImplementedError

    def check(self, world: "World", command: Command) -> Refusal | None:
        """Judge an `ActivityCommand`."""
        return None

    def perform(self, world: "World", command: Command) -> TimeToPass:
        raise NotImplementedError

    def defer_hold(self, world: "World", held: bool) -> bool:
        """A script holds or frees the calendar. True if that is put off until the activity ends."""
        return False


@frozen
class ActivityCommand(Command):
    """Only data, which its activity judges and carries out. Its rules can then choose among the
    same commands for opponents, without importing each other in a circle."""

    def check(self, world: "World") -> Refusal | None:
        assert world.activity
        return world.activity.check(world, self)

    def perform(self, world: "World") -> TimeToPass:
        assert world.activity
        return world.activity.perform(world, self)
