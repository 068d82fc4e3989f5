"""Farming, as the kernel sees it."""

from collections.abc import Collection, Iterator
from typing import Any

from farmtale_core.farming import events, overnight, scripting, soil
from farmtale_core.farming.areas import DEPTH, SIDE
from farmtale_core.farming.commands import FERTILISE, SOW, FarmReason, Fertilise, Hoe, Sow, Water
from farmtale_core.farming.conversions import conversions
from farmtale_core.farming.harvest import HARVEST
from farmtale_core.farming.state import Brush, BrushMark, FarmLand, Trellis, plots_in
from farmtale_core.farming.tables import FarmTables, FarmUses, check_pack, crops_of
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.goods import Goods, Stack
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.state.state import State


class FarmHooks(Hooks):
    __slots__ = ()

    def before_calendar_goes_back(self, world: World, second: int) -> None:
        """Crops grow through a jump forward, and keep their growth through a jump back."""
        for land in world.state.levels.values():
            for plot in plots_in(land).values():
                soil.catch_up(world, plot)
                plot.since_second = second

    def tiles_filled(self, world: World, location: Location, tiles: list[Tile]) -> None:
        for tile in tiles:
            if isinstance(location.thing_at(*tile), Trellis):
                continue
            if plots_in(location.land).pop(tile, None):
                world.emit(events.PlotRemoved(world.tick, location.name, *tile))

    def tiles_in_use(self, land: Land) -> Collection[Tile]:
        return plots_in(land)

    def blocks_tile(self, location: Location, thing: Placed, tile: Tile) -> bool:
        return bool((plot := plots_in(location.land).get(tile)) and plot.crop)


def _check_state(pack: Pack, state: State) -> Iterator[Problem]:
    for level, land in state.levels.items():
        for (x, y), plot in plots_in(land).items():
            if plot.since_second > state.second:
                path = ("levels", level, "plots", f"{x},{y}")
                yield Problem("was last tended in the future", path)
        for x, y in _idle_trellises(pack, land):
            yield Problem("has no climbing crop", ("levels", level, "trellises", f"{x},{y}"))


def _idle_trellises(pack: Pack, land: Land) -> list[Tile]:
    plots = plots_in(land).items()
    climbing = {tile for tile, it in plots if it.crop and crops_of(pack)[it.crop].trellis}
    return [t for t, it in land.placed.items() if isinstance(it, Trellis) and t not in climbing]


def _fit(refit: Refit) -> None:
    """A plot that has lost its ground gives back its seed."""
    farm = refit.pack.parts[FarmTables]
    for level, land in sorted(refit.state.levels.items()):
        for tile in _idle_trellises(refit.pack, land):
            del land.placed[tile]
        location, plots = refit.location(level), plots_in(land)
        for tile, plot in sorted(plots.items()):
            crop = farm.crops[plot.crop] if plot.crop else None
            if not (location.is_open(*tile) or isinstance(land.placed.get(tile), Trellis)):
                del plots[tile]
                refit.gone += 1
                refit.spill(level, tile, [Stack(Goods(crop.seed), 1)] if crop else [])
            elif crop:
                plot.growth = min(plot.growth, crop.stages[-1])
            plot.moisture = min(plot.moisture, farm.soil.soaked)


def _achievements(world: World) -> dict[str, Any]:
    plots = _summarise(world)["plots"]
    return {"plots": [{key: it[key] for key in ("x", "y", "crop")} for it in plots]}


def _summarise(world: World) -> dict[str, Any]:
    found = []
    for (x, y), plot in sorted(plots_in(world.here.land).items(), key=lambda it: it[0][::-1]):
        moisture, growth = soil.moisture_and_growth(world, plot)
        found.append(
            {"x": x, "y": y, "crop": plot.crop, "stage": plot.stage}
            | {"growth": growth, "moisture": moisture}
        )
    return {"plots": found}


SYSTEM = System(
    "farming",
    parts=(FarmTables, FarmUses, BrushMark, FarmLand),
    placed=(Brush, Trellis),
    commands=(Hoe, Sow, Water, Fertilise),
    offers=scripting.OFFERS,
    sight=scripting.Plots,
    events=events_in(events),
    timing_events=(events.CropGrew, events.RainWatered),
    timing_state=("levels.*.plots.*.growth", "levels.*.plots.*.stage", "levels.*.plots.*.moisture"),
    terms=Terms(
        actions={"hoe": None, "water": None, "sow": None, FERTILISE: Work(busy_ticks=18, reach=1)},
        uses=("hoe", "water"),
        causes=(HARVEST, SOW, FERTILISE),
        reasons=tuple(FarmReason),
        stats=(*SIDE.values(), *DEPTH.values()),
    ),
    set_timers=soil.set_timers,
    overnight=Overnight(overnight.step, overnight.applies, overnight.levels),
    hooks=FarmHooks(),
    check_pack=check_pack,
    check_state=_check_state,
    fit=_fit,
    summarise=_summarise,
    achievements=_achievements,
    conversions=conversions,
)
