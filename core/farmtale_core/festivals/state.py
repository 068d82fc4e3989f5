"""The contest that is being played, and what the player has done at each festival this year."""

import attrs

from farmtale_core.festivals.tables import Choice, ContestId, FestivalId
from farmtale_core.friends.tables import FriendId
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Amount, Count, ItemId, Natural, Percent, Quality
from farmtale_core.state.player import Player
from farmtale_core.state.state import State


@frozen
class Flight:
    """A kite, as it was at a tick."""

    tick: Natural
    height: Amount
    climb: int = 0
    held: bool = False


@frozen
class Exhibit:
    item: ItemId
    quality: Quality = 0


@define
class Bout:
    """One go at a contest: a row of turns, each of which gets a mark."""

    contest: ContestId
    luck: Natural
    start_tick: Natural
    turn_tick: Natural
    """When this turn begins or, after the last, when the bout ends."""
    marks: tuple[Amount, ...] = ()
    choices: tuple[Choice, ...] = ()
    flight: Flight | None = None
    basket: tuple[Exhibit, ...] = ()


@frozen
class Visit:
    year: Count
    bests: dict[ContestId, Percent] = attrs.Factory(dict)
    shared_with: tuple[FriendId, ...] = ()


@define
class FestivalState(Part):
    holder = Player
    bout: Bout | None = None
    festivals: dict[FestivalId, Visit] = attrs.Factory(dict)


def bout_in(state: State) -> Bout | None:
    return state.player.parts[FestivalState].bout


def this_year(world: World, festival: str, second: int | None = None) -> Visit:
    """The player's record at this festival in the present year, or in the year of `second`."""
    year = date_at(world.pack.calendar, world.state.second if second is None else second).year
    last = world.player.parts[FestivalState].festivals.get(festival)
    return last if last and last.year == year else Visit(year)
