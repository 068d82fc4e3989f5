"""The moments at which the kernel turns to the systems, in their order."""

from collections.abc import Collection, Iterable, Mapping

from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Exit, Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.location import Location
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.state.state import State


class Hooks:
    """A system overrides those that concern it."""

    __slots__ = ()

    def game_began(self, world: World) -> None:
        """A new game has its opening state, and no timer is set yet."""

    def before_arrival(self, world: World, level: str) -> None:
        """The player is about to be put somewhere, perhaps in the same level."""

    def after_arrival(self, world: World) -> None:
        """They have been put there, and it has been announced."""

    def before_calendar_goes_back(self, world: World, second: int) -> None:
        """A script is setting the calendar to this earlier second."""

    def jumped_to_another_day(self, world: World) -> None:
        """The calendar was set, so no midnight has rung. The timers are about to be reset."""

    def tiles_filled(self, world: World, location: Location, tiles: list[Tile]) -> None:
        """Something was put on them."""

    def tiles_in_use(self, land: Land) -> Collection[Tile]:
        """Where the player has worked the ground for it, so that nothing wild may come back."""
        return ()

    def blocks_tile(self, location: Location, thing: Placed, tile: Tile) -> bool:
        """Whether it will not have that thing put on that tile."""
        return False

    def kept_clear(self, world: World, level: str) -> Iterable[Tile]:
        """Where someone must be able to stand, besides the spots in the pack."""
        return ()

    def exits(self, pack: Pack, state: State) -> Iterable[tuple[str, str, Exit]]:
        """Those that it adds or replaces, by level and name. It calls `World.refresh_exits`."""
        return ()

    def modifiers(self, pack: Pack, state: State) -> Iterable[Modifier]:
        """What it does to the player's stats. When that changes, it calls `stats_changed`."""
        return ()

    def holdings(self, state: State) -> Mapping[tuple[str, str], int]:
        """The goods in its own accounts, by account and item. Its events must add up to them."""
        return {}

    def hint_spot(self, world: World, hint: Hint) -> Spot | None:
        """Where a hint points, if that is at something of this system's."""
        return None

    def whereabouts(self, world: World) -> Iterable[tuple[str, Spot, bool]]:
        """For a console: each of its people, where they are, and whether they are walking."""
        return ()

    def before_ids_are_checked(self, refit: Refit) -> None:
        """An old save is being fitted: let go of whatever may vanish with its id."""
