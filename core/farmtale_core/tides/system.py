"""The tide, as the kernel sees it."""

from collections.abc import Iterator
from typing import Any

from farmtale_core.building.furniture import Furniture
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.clock import CalendarChanged
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import Listener, System
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.placed import Placed
from farmtale_core.tides import events, rescue, scripting
from farmtale_core.tides.flats import covers, flats_of
from farmtale_core.tides.tables import (
    Tidal,
    TideIs,
    TideIsRising,
    TideTables,
    TideWillBe,
    check_pack,
    tide_of,
)
from farmtale_core.tides.water import (
    height_at,
    is_at_height,
    read_ahead,
    read_direction,
    read_height,
)


class TideHooks(Hooks):
    __slots__ = ()

    def after_arrival(self, world: World) -> None:
        rescue.watch(world)

    def blocks_tile(self, location: Location, thing: Placed, tile: Tile) -> bool:
        pack = location.pack
        is_tidal = isinstance(thing, Furniture) and pack.items[thing.item].parts[Tidal].tidal
        return is_tidal != (tile in flats_of(pack).get(location.name, ()))


def _listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    if tide_of(pack):
        yield CalendarChanged.kind, lambda _, world: rescue.watch(world)


def _summarise(world: World) -> dict[str, Any]:
    return {"tide": height_at(world.pack, world.state.second)} if tide_of(world.pack) else {}


SYSTEM = System(
    "tides",
    parts=(TideTables, Tidal),
    sight=scripting.Tides,
    events=events_in(events),
    conditions={TideIs: read_height, TideWillBe: read_ahead, TideIsRising: read_direction},
    quick_tests={TideIs: is_at_height},
    set_timers=rescue.set_timers,
    covers=covers,
    hooks=TideHooks(),
    listeners=_listeners,
    check_pack=check_pack,
    summarise=_summarise,
)
