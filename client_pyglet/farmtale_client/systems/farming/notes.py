"""What a tooltip and the almanac say of seeds, crops, tools and what helps the soil."""

from collections import Counter
from collections.abc import Iterator

from farmtale_client.framework.pages import DayEntry, Note, Tie
from farmtale_client.paint.colours import BLUE, RED
from farmtale_client.panels.wording import seasons_named
from farmtale_client.systems.farming.withering import withers_on
from farmtale_core.api.data import DAY, points
from farmtale_core.api.game import World, stats_with
from farmtale_core.farming import (
    Crop,
    FarmTables,
    area_size,
    crops_of,
    farm_uses,
    grows_overnight,
    in_season,
    plots_in,
    ripe_at,
    soil_of,
)
from farmtale_presentation.words import Words

_OUT_OF_DOORS = ""
"""No level, and so none in which the seasons do not matter."""


def seed_in_season(world: World, item: str) -> bool | None:
    crop = crop_of_seed(world, item)
    return in_season(world, _OUT_OF_DOORS, crop.seasons) if crop and crop.seasons else None


def seed_notes(words: Words, world: World, item: str) -> Iterator[Note]:
    if not (crop := crop_of_seed(world, item)):
        return
    if grows_overnight(world.pack):
        days, today = crop.stages[-1], world.state.today
        if seed_in_season(world, item) and withers_on(world, _OUT_OF_DOORS, crop, today + days):
            yield words.say("tip-too-late"), RED
        key = "tip-regrows" if crop.regrow else "tip-grows"
        seasons = seasons_named(words, crop.seasons)
        yield words.say(key, seasons=seasons, days=days, again=crop.regrow), BLUE
    if crop.trellis:
        yield words.say("tip-trellis"), BLUE


def use_notes(words: Words, world: World, name: str) -> Iterator[Note]:
    item, uses = world.pack.items[name], farm_uses(world.pack, name)
    if item.use in ("hoe", "water") and item.modifiers:
        stats = stats_with(world.systems, world.pack, item.modifiers)
        rows, energy = stats.values[f"{item.use}_depth"] + 1, stats.work[item.use].energy
        across, cost = area_size(stats, item.use) // rows, str(round(points(energy), 1))
        yield words.say("tip-area", across=across, rows=rows, energy=cost), BLUE
    if uses.waters:
        yield words.say("tip-waters", side=2 * uses.waters + 1), BLUE
    if near := uses.improves:
        yield words.say("tip-improves", tiles=near.tiles, percent=near.quality_percent), BLUE
    if (feed := uses.fertiliser) and feed.quality_percent:
        yield words.say("tip-feeds-quality", percent=feed.quality_percent), BLUE
    if feed and feed.speed_percent:
        yield words.say("tip-feeds-speed", percent=feed.speed_percent), BLUE


def ties(words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
    for crop in crops_of(world.pack).values():
        if crop.fruit == item:
            yield Tie.FROM, words.name("item", crop.seed)
    if any(it.item == item for it in soil_of(world.pack).brush_drops):
        yield Tie.FROM, words.say("tip-brush")


def harvests_due(words: Words, world: World) -> Iterator[DayEntry]:
    """One line for each crop, level and day: when it is ripe if kept wet, or withers first."""
    crops, found = crops_of(world.pack), Counter[tuple[int, str, str]]()
    for level, land in world.state.levels.items():
        for plot in plots_in(land).values():
            if plot.crop:
                found[ripe_at(world, plot) // DAY, plot.crop, level] += 1
    lines = Counter[tuple[int, str, str, str]]()
    for (day, name, level), count in found.items():
        end = withers_on(world, level, crops[name], day)
        key = "almanac-withers" if end else "almanac-ripe"
        lines[end or day, key, crops[name].fruit, level] += count
    for (day, key, fruit, level), count in sorted(lines.items()):
        text = words.say(key, name=words.name("item", fruit), count=count)
        yield DayEntry(day, f"item.{fruit}", text, words.name("level", level))


def crop_of_seed(world: World, seed: str) -> Crop | None:
    name = world.pack.parts[FarmTables].crop_of_seed.get(seed)
    return crops_of(world.pack)[name] if name else None
