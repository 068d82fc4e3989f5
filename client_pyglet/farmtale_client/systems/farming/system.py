"""Farming, as the client sees it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from farmtale_client.framework.drawing import Effects, Look, Plate, Pose, Reaction, WorldLayer
from farmtale_client.framework.pages import DayEntry, Tie
from farmtale_client.framework.system import Advice, ClientSystem, Note
from farmtale_client.interaction.intents import tiles_within
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import GREEN, RED
from farmtale_client.paint.particles import Burst
from farmtale_client.systems.farming import notes
from farmtale_client.systems.farming.labels import harvest_note, plot_label, season_note
from farmtale_client.systems.farming.soil import Soil
from farmtale_client.systems.farming.sprinklers import spraying
from farmtale_client.systems.farming.withering import is_sown_too_late, last_chances
from farmtale_client.world.bursts import CLIPPINGS, DUST, PUFF
from farmtale_client.world.figures import pose_of_work
from farmtale_core import Command, Event, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import Refusal, Season, Tile
from farmtale_core.api.events import WokeUp, Worked
from farmtale_core.api.game import Goods, Placed, World
from farmtale_core.api.packs import ItemKind
from farmtale_core.building import Furniture
from farmtale_core.farming import (
    Brush,
    Trellis,
    area_size,
    crops_of,
    farm_uses,
    is_ripe,
    is_tillable,
    is_wet,
    plots_in,
    soil_of,
)
from farmtale_core.farming import events as e
from farmtale_presentation.tiling import noise
from farmtale_presentation.words import Words

DROPLETS = Burst("fx.droplet", 12, height=8, spread=5, speed=14, rise=30)
WITHERING = Burst("fx.dry_leaf", 3, height=8, speed=12, rise=14, gravity=50, seconds=0.9)


class Farming(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        e.PlotMade: Reaction((DUST,)),
        e.PlotRemoved: Reaction((DUST,)),
        e.BrushCleared: Reaction((CLIPPINGS,)),
        e.PlotWatered: Reaction((DROPLETS,)),
        e.CropSown: Reaction((PUFF, PUFF, PUFF)),
        e.PlotFertilised: Reaction((DUST, PUFF)),
        e.CropHarvested: Reaction((DUST, CLIPPINGS)),
        e.CropWithered: Reaction((WITHERING,)),
    }

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if isinstance(thing, Trellis):
            return self.look_on(atlas, world, tile)
        if isinstance(thing, Furniture):
            return spraying(atlas, world, thing)
        return Look("brush", row=noise(*tile), back_pixels=2) if isinstance(thing, Brush) else None

    def look_on(self, atlas: Atlas, world: World, tile: Tile) -> Look | None:
        if not (plot := plots_in(world.here.land).get(tile)) or not plot.crop:
            return None
        name, stages = f"crop.{plot.crop}", len(crops_of(world.pack)[plot.crop].stages)
        # However many stages a crop has, only the ripe one gets the last frame.
        return Look(name, plot.stage * (atlas[name].frames - 1) // stages, back_pixels=2)

    def range_of(self, world: World, thing: Placed) -> int | None:
        if not isinstance(thing, Furniture) or thing.item not in world.pack.items:
            return None
        uses = farm_uses(world.pack, thing.item)
        return uses.waters or (uses.improves.tiles if uses.improves else None)

    def season_here(self, world: World) -> Season | None:
        return Season.SUMMER if world.here.name in soil_of(world.pack).all_year_in else None

    def pose_after(self, event: Event) -> Pose | None:
        if isinstance(event, Worked) and event.action == "fertilise":
            return pose_of_work(event)._replace(name="sow")
        return None

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Soil(atlas, effects)

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        if farm_uses(world.pack, item).fertiliser:
            return c.Fertilise(*aim, item)
        return c.Sow(*aim, item) if world.pack.items[item].kind is ItemKind.SEED else None

    def use_of_ground(self, world: World, tile: Tile) -> Command | None:
        return c.Hoe(*tile) if _is_ripe_at(world, tile) else None

    def advise(self, world: World, use: Command) -> Advice | None:
        if isinstance(use, c.Sleep):
            return Advice(question="ask-sleep-unpicked") if last_chances(world) else None
        if not isinstance(use, c.Hoe | c.Water | c.Sow | c.Fertilise):
            return None
        advice, plots = Advice(), plots_in(world.here.land)
        area = use.tiles(world) if area_size(world.stats, use.cmd) > 1 else []
        if isinstance(use, c.Hoe):
            advice = _advise_hoeing(world, use.x, use.y)
        elif isinstance(use, c.Water):
            aimed = (use.x, use.y)
            wet = [is_wet(world, plots[it]) for it in area or [aimed] if it in plots]
            advice = Advice(worth_doing=not (wet and all(wet)), outlined=aimed in plots)
        elif isinstance(use, c.Sow) and (crop := notes.crop_of_seed(world, use.item)):
            advice = Advice(question="ask-sow-late" if is_sown_too_late(world, use, crop) else "")
        return advice._replace(area=area)

    def verb_of(self, world: World, command: Command) -> str | None:
        reaps = isinstance(command, c.Hoe) and _is_ripe_at(world, (command.x, command.y))
        return "harvest" if reaps else None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        if isinstance(command, c.Sow) and reason is Reason.BAD_TARGET:
            return season_note(words, world, command.item)
        if isinstance(command, c.Hoe) and reason is Reason.BAD_TARGET:
            if plot := plots_in(world.here.land).get((command.x, command.y)):
                return None if plot.crop else words.say("notice-sow-it")
            return words.say("refused-not-soil") if _is_rough(world, command.x, command.y) else None
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, WokeUp) and last_chances(world):
            return words.say("notice-last-day")
        if not isinstance(event, e.CropWithered):
            return None
        name = words.name("item", crops_of(world.pack)[event.crop].fruit)
        return words.say("notice-withered", crop=name)

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        return plot_label(words, world, aim)

    def plates(self, words: Words, world: World) -> Iterator[Plate]:
        if ripe := last_chances(world):
            line = words.say("hud-last-day", count=ripe.total())
            yield Plate(f"item.{ripe.most_common(1)[0][0]}", line, warns=True)

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterator[Note]:
        item = goods.item
        if note := season_note(words, world, item):
            yield note, RED
        yield from notes.seed_notes(words, world, item)
        yield from notes.use_notes(words, world, item)
        if note := harvest_note(words, world, item):
            yield note, GREEN

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        return notes.ties(words, world, item)

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        return notes.harvests_due(words, world)

    def is_in_season(self, world: World, item: str) -> bool | None:
        return notes.seed_in_season(world, item)


def _is_ripe_at(world: World, tile: Tile) -> bool:
    return bool((plot := plots_in(world.here.land).get(tile)) and is_ripe(world.pack, plot))


def _is_rough(world: World, x: int, y: int) -> bool:
    """Empty ground that takes no plot, in a level where other ground does."""
    here = world.here
    is_empty = here.is_open(x, y) and not here.thing_at(x, y)
    return is_empty and any(here.layout.tillable) and not is_tillable(here, x, y)


def _advise_hoeing(world: World, x: int, y: int) -> Advice:
    here, plots = world.here, plots_in(world.here.land)
    if plot := plots.get((x, y)):
        uproots = plot.crop and not is_ripe(world.pack, plot)
        return Advice(worth_doing=False, warning="notice-unripe") if uproots else Advice()
    if isinstance(here.thing_at(x, y), Brush):
        return Advice()
    # Nearly any lawn may be dug, which does not make it work to do, or the level a field.
    by_plots = any(it in plots for it in tiles_within(world, world.stats.work["hoe"].reach))
    field = plots or any(isinstance(it, Brush) for it in here.layout.fixtures.values())
    return Advice(outlined=by_plots, marked=bool(field))
