"""Containers, as the kernel sees them."""

from collections.abc import Iterator

from farmtale_core.containers import events, scripting
from farmtale_core.containers import gestures as g
from farmtale_core.containers.chests import (
    Capacity,
    Chest,
    ChestReason,
    OpenChest,
    OpenedChest,
    Store,
    opened_tile,
    shut_chest,
)
from farmtale_core.containers.fetching import Fetch
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import Problem
from farmtale_core.state.land import Land
from farmtale_core.state.state import State


class ContainerHooks(Hooks):
    __slots__ = ()

    def before_arrival(self, world: World, level: str) -> None:
        shut_chest(world)


def _has_lost_its_chest(pack: Pack, state: State) -> bool:
    level, tile = state.player.level, opened_tile(state.player)
    here = Location(pack, level, state.levels.get(level, Land()))
    return tile is not None and not (
        here.anchor_of(*tile) == tile and isinstance(here.thing_at(*tile), Chest)
    )


def _check_state(pack: Pack, state: State) -> Iterator[Problem]:
    for level, land in state.levels.items():
        for (x, y), it in land.placed.items():
            if isinstance(it, Chest) and not all(0 <= n < it.capacity(pack) for n in it.slots):
                path = ("levels", level, "chests", f"{x},{y}")
                yield Problem("has a slot that no chest there does", path)
    if _has_lost_its_chest(pack, state):
        yield Problem("is not a chest", ("player", "open_chest"))


def _fit(refit: Refit) -> None:
    if _has_lost_its_chest(refit.pack, refit.state):
        refit.state.player.parts[OpenedChest].open_chest = None


SYSTEM = System(
    "containers",
    parts=(Capacity, OpenedChest),
    placed=(Chest,),
    commands=(
        g.Select,
        OpenChest,
        g.Close,
        g.Lift,
        g.Place,
        g.Spread,
        g.Gather,
        g.QuickMove,
        g.Sort,
        g.StoreMatching,
        Store,
        Fetch,
    ),
    offers=scripting.OFFERS,
    events=events_in(events),
    timing_events=(events.SlotChosen,),
    timing_state=("player.chosen_slot", "player.lifted_from_slot"),
    terms=Terms(moving_causes=(events.CHEST,), reaches={"chest": None}, reasons=tuple(ChestReason)),
    hooks=ContainerHooks(),
    check_state=_check_state,
    fit=_fit,
)
