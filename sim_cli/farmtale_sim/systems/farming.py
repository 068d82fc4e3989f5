"""Farming in the CLI."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from farmtale_core import Command, Event, Game, Pack
from farmtale_core.api.data import KeyPath, Problem, Tile
from farmtale_core.api.game import World, carries
from farmtale_core.api.packs import ItemKind
from farmtale_core.commands import AdvanceTime, Build, Fertilise, Give, Hoe, WalkTo
from farmtale_core.farming import (
    Brush,
    Trellis,
    crops_of,
    farm_uses,
    is_ripe,
    is_tillable,
    is_wet,
    moisture_and_growth,
    plots_in,
    soil_of,
    sprinklers_of,
)
from farmtale_core.farming.events import CropHarvested
from farmtale_sim.systems.adapter import Adapter, Covered
from farmtale_sim.systems.random_play import go_to, soil_in


def _crops(world: World) -> dict[Tile, str]:
    return {
        tile: "R" if is_ripe(world.pack, plot) else str(min(plot.stage, 9))
        for tile, plot in plots_in(world.here.land).items()
        if plot.crop
    }


def _ground(world: World, x: int, y: int) -> str | None:
    if plot := plots_in(world.here.land).get((x, y)):
        return "=" if is_wet(world, plot) else "_"
    if isinstance(world.here.thing_at(x, y), Brush):
        return '"'
    return "." if is_tillable(world.here, x, y) else None


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Make a plot if there is none, fertilise one, and stand a sprinkler beside it."""
    if game.state.debug and not plots_in(game.world.here.land):
        fields = [it for it in game.pack.levels if any(game.pack.layout(it).tillable)]
        if fields and (soil := soil_in(game, pick, pick.choice(fields))):
            hoes = [item for item, use in game.pack.tool_uses.items() if use == Hoe.cmd]
            yield from (Give(it) for it in hoes[:1] if not carries(game.world, it))
            yield from (go_to(game, soil), Hoe(soil.x, soil.y))
    pack, plots = game.pack, sorted(plots_in(game.world.here.land))
    if plots and game.state.debug:
        x, y = pick.choice(plots)
        yield WalkTo(*game.world.here.nearest_open(x, y))
        for item in (it for it in pack.items if farm_uses(pack, it).fertiliser):
            yield from (Give(item), Fertilise(x, y, item))
        for item in list(sprinklers_of(pack))[: pick.randrange(2)]:
            yield from (Give(item), Build(x + 1, y, item))


def _faults(world: World) -> Iterator[str]:
    for location in world.locations.values():
        for tile, plot in plots_in(location.land).items():
            moisture, growth = moisture_and_growth(world, plot)
            stages = crops_of(world.pack)[plot.crop].stages if plot.crop else ()
            if plot.stage != bisect_right(stages, growth) or growth > max(stages, default=0):
                yield f"the plot at {tile} is at stage {plot.stage} with growth {growth}"
            is_clear = location.is_open(*tile) or isinstance(location.thing_at(*tile), Trellis)
            if not is_clear or moisture > soil_of(world.pack).soaked:
                yield f"the plot at {tile} is under something solid, or more than soaked"


def _summary_rows(summary: Mapping[str, Any]) -> dict[str, str]:
    plots = Counter(
        f"{plot['crop']} at stage {plot['stage']}" if plot["crop"] else "empty"
        for plot in summary["plots"]
    )
    return {"plots": ", ".join(f"{count} {name}" for name, count in plots.items()) or "none"}


def _deed_needed(game: Game, event: Mapping[str, Any]) -> str | None:
    if event["event"] != CropHarvested.kind or not event.get("ripe"):
        return None
    (later := game.fork()).apply(AdvanceTime(hours=24))
    level = later.world.location(game.state.player.level)
    plot = plots_in(level.land).get((event["x"], event["y"]))
    is_thirsty = plot and plot.crop and not (is_ripe(game.pack, plot) or is_wet(later.world, plot))
    return "the crop needs another watering" if is_thirsty else None


def _harvested(event: Event) -> str | None:
    return event.crop if isinstance(event, CropHarvested) and event.ripe else None


def _sprites(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    return ((("crops", name), f"crop.{name}") for name in crops_of(pack))


def _unplayable(pack: Pack) -> Iterator[Problem]:
    for name, crop in crops_of(pack).items():
        if (seed := pack.items.get(crop.seed)) and seed.kind is not ItemKind.SEED:
            cause = f'{crop.seed!r} cannot be sown, as it lacks kind = "seed"'
            swapped = (fruit := pack.items.get(crop.fruit)) and fruit.kind is ItemKind.SEED
            cause += "; are seed and fruit swapped?" if swapped else ""
            yield Problem(cause, ("crops", name, "seed"))


ADAPTER = Adapter(
    covered={"crops": Covered(crops_of, _harvested)},
    deed_needed=_deed_needed,
    legend=("_ dry plot", "= wet plot", "0-9 crop's stage", "R ripe", '" brush', ". tillable"),
    map_marks=_crops,
    map_ground=_ground,
    weights={"hoe": 50, "sow": 40, "water": 40},
    landmarks=lambda _, location: plots_in(location.land),
    random_play=_random_play,
    slow_faults=_faults,
    summary_rows=_summary_rows,
    id_keys={"crop": "crops"},
    sprites=_sprites,
    unplayable=_unplayable,
    sheet_tables=("crops",),
)
