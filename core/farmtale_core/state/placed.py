"""Things that stand on tiles. Each kind is a system's subclass, and says how it behaves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

import attrs

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Box, Tile
from farmtale_core.state.goods import Stack

if TYPE_CHECKING:
    from farmtale_core.pack.pack import Pack
    from farmtale_core.rules.command import Command
    from farmtale_core.rules.location import Location
    from farmtale_core.rules.world import World


@frozen
class Placed:
    """It is frozen, so a change to one is `Location.update` with another.

    In a snapshot each field is a table of the level, by tile, so no two kinds may define the same
    key. A kind that derives from another gives its own fields defaults, and says in `suits` which
    of those things are of its kind.
    """

    is_family: ClassVar[bool] = True
    solid: ClassVar[bool] = True
    wild: ClassVar[bool] = False
    """One that the level begins with can be cleared away."""

    fixed: bool = attrs.field(default=False, kw_only=True)
    """It is the level's own."""

    def suits(self, pack: "Pack") -> bool:
        """Whether the pack makes this kind of thing of the id that it holds."""
        return True

    def specialised(self, pack: "Pack") -> Self:
        """The same thing as the most particular kind that suits it."""
        values: dict[str, Any] = attrs.asdict(self, recurse=False)
        kinds = (kind for kind in reversed(pack.placed_kinds) if issubclass(kind, type(self)))
        return next((it for kind in kinds if (it := kind(**values)).suits(pack)), self)

    def size(self, pack: "Pack") -> tuple[int, int]:
        """Its footprint, which runs right and down from its tile."""
        return 1, 1

    def tiles(self, pack: "Pack", x: int, y: int) -> list[Tile]:
        width, height = self.size(pack)
        if width == height == 1:
            return [(x, y)]
        return [(x + dx, y + dy) for dy in range(height) for dx in range(width)]

    def surroundings(self, pack: "Pack", x: int, y: int, reach: int) -> Box:
        """Its footprint, with so many tiles on every side."""
        width, height = self.size(pack)
        return x - reach, y - reach, x + width - 1 + reach, y + height - 1 + reach

    def fits(self, location: "Location", x: int, y: int) -> bool:
        """Whether that tile is one that it can cover."""
        return location.is_open(x, y)

    def is_needed(self, pack: "Pack") -> bool:
        """Whether the player may not wall it off, if it is the level's own."""
        return False

    def begin(self, world: "World", level: str, x: int, y: int) -> None:
        """It has just been put there."""

    def shown_as(self) -> str | None:
        """The id by which a player knows it, if its kind does not say all."""
        return None

    def due_second(self, world: "World") -> int | None:
        """When it will be ready, by the calendar, if a player can tell."""
        return None

    def use(self, world: "World", x: int, y: int) -> "Command | None":
        """The obvious thing to do with it."""
        return None

    def offer(self, world: "World", x: int, y: int, held: Stack) -> "Command | None":
        """The obvious thing to do to it with what is in the hand."""
        return None

    def yields_to(self, world: "World", use: str) -> bool:
        """Whether the player carries a tool of this use that can harm it."""
        return True

    def can_be_struck(self) -> bool:
        return False

    def strike(self, world: "World", x: int, y: int, cause: str) -> None:
        """Take a blow, which `Land.hits` already counts."""
        raise NotImplementedError

    def contents(self) -> Sequence[Stack]:
        """What it holds, which spills if it is broken. Announce changes with `ContentsChanged`."""
        return ()

    def remains(self, pack: "Pack") -> Sequence[Stack]:
        """What it becomes if a changed pack leaves it no place, besides its contents."""
        return ()

    def fitted(self, pack: "Pack") -> tuple["Placed | None", Sequence[Stack]]:
        """What it is under a changed pack, if anything, and what it can no longer hold."""
        return (self, ()) if self.suits(pack) else (None, [*self.remains(pack), *self.contents()])
