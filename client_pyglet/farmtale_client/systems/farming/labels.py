"""What there is to say of a plot, and of a seed."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World, date_at
from farmtale_core.farming import (
    FarmTables,
    Growth,
    crops_of,
    is_ripe,
    is_wet,
    moisture_and_growth,
    plots_in,
    soil_of,
)
from farmtale_core.trade import price_paid
from farmtale_presentation.words import Words


def plot_label(words: Words, world: World, aim: Tile) -> str | None:
    """The player's own figure may be hiding it."""
    plot = plots_in(world.here.land).get(aim)
    if not plot or not world.reaches(*aim, world.stats.work["hoe"].reach):
        return None
    wet = is_wet(world, plot)
    if not plot.crop:
        return words.say("hud-plot-wet" if wet else "hud-plot-dry")
    crop = crops_of(world.pack)[plot.crop]
    if is_ripe(world.pack, plot):
        key = "hud-plot-ripe"
    elif not wet:
        key = "hud-plot-thirsty"
    elif soil_of(world.pack).growth is Growth.WATERED_DAYS:
        key = "hud-plot-days-left"
    else:
        key = "hud-plot-minutes-left"
    left = crop.stages[-1] - moisture_and_growth(world, plot)[1]
    return words.say(key, crop=words.name("item", crop.fruit), left=left)


def season_note(words: Words, world: World, item: str) -> str | None:
    """For a seed whose crop is out of season."""
    crop = world.pack.parts[FarmTables].crop_of_seed.get(item)
    season = date_at(world.pack.calendar, world.state.second).season
    if not crop or crops_of(world.pack)[crop].grows_in(season):
        return None
    return words.say("tip-out-of-season", season=words.say(f"season-{season}"))


def harvest_note(words: Words, world: World, item: str) -> str | None:
    """For a seed: what one harvest of it sells for."""
    if not (name := world.pack.parts[FarmTables].crop_of_seed.get(item)):
        return None
    crop = crops_of(world.pack)[name]
    gold = price_paid(world, crop.fruit) * crop.yield_
    return words.say("tip-crop-worth-each" if crop.regrow else "tip-crop-worth", gold=gold)
