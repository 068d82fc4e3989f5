"""What can be done in the forest. Rivals and monsters choose among the same commands."""

from typing import ClassVar

import attrs

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Count, Difficulty, Direction, ItemId, Mode, Seed
from farmtale_core.schema.names import snake_case
from farmtale_core.state.expedition import PLAYER


class Action(Command):
    """Takes the player's turn, and so ends the stage.

    Those with no fields are plain classes, as making an attrs class slows every start-up.
    """

    __slots__ = ()
    in_forest: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        cls.cmd = snake_case(cls.__name__)

    def check(self, world: World) -> Reason | None:
        if not world.state.expedition:
            return Reason.WRONG_ACTIVITY
        from farmtale_core.forest import checks, senses, woods

        return checks.why_not(senses.view_of(woods.Woods(world), PLAYER), self)

    def perform(self, world: World) -> None:
        from farmtale_core.forest import stages, woods

        stages.play(woods.Woods(world), self)


@attrs.frozen(repr=False)
class Go(Action):
    """In the forest, step into the next room: north, south, east or west."""

    dx: Direction
    dy: Direction


class Explore(Action):
    """In the forest, search the room and take what fits. It is noisy."""


class Lurk(Action):
    """In the forest, hide: whoever comes in will probably pass by."""


class Ambush(Action):
    """In the forest, lie in wait, and strike whoever comes in."""


@attrs.frozen(repr=False)
class Equip(Action):
    """In the forest, take up a weapon, fit a silencer or light a lamp; or undo that."""

    item: ItemId


class Reload(Action):
    """In the forest, fill the gun in hand."""


class Bandage(Action):
    """In the forest, dress a wound."""


@attrs.frozen(repr=False)
class Discard(Action):
    """In the forest, put things on the floor."""

    item: ItemId
    count: Count = 1


class Attack(Action):
    """In the forest, strike whoever is in the room."""


class FallBack(Action):
    """In the forest, break off an encounter and go back one room."""


class Leave(Action):
    """Get out of the forest through a starting room, with the finds."""


@attrs.frozen(repr=False)
class Embark(Command):
    """Start an expedition from anywhere. Seeds that are not given are drawn."""

    debug_only = True
    mode: Mode = Mode.POLLING
    difficulty: Difficulty = Difficulty.NORMAL
    map_seed: Seed | None = None
    seed: Seed | None = None

    def validate(self) -> None:
        # A log gives these as text.
        object.__setattr__(self, "mode", Mode(self.mode))
        object.__setattr__(self, "difficulty", Difficulty(self.difficulty))

    def check(self, world: World) -> Reason | None:
        return None if world.pack.forest else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        from farmtale_core.forest import stages

        stages.begin(world, self.mode, self.difficulty, self.map_seed, self.seed)
