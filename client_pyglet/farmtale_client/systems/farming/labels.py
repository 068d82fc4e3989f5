"""What there is to say of a plot, and of a seed."""

from farmtale_client.systems.farming.notes import crop_of_seed
from farmtale_client.systems.farming.withering import is_too_late, withers_tonight
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.farming import (
    crops_of,
    grows_overnight,
    in_season,
    is_ripe,
    is_wet,
    moisture_and_growth,
    plots_in,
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
        is_last_day = withers_tonight(world, world.here.name, crop)
        key = "hud-plot-last-day" if is_last_day else "hud-plot-ripe"
    elif is_too_late(world, plot, crop):
        key = "hud-plot-too-late"
    elif not wet:
        key = "hud-plot-thirsty"
    elif grows_overnight(world.pack):
        key = "hud-plot-days-left"
    else:
        key = "hud-plot-minutes-left"
    left = crop.stages[-1] - moisture_and_growth(world, plot)[1]
    return words.say(key, crop=words.name("item", crop.fruit), left=left)


def season_note(words: Words, world: World, item: str) -> str | None:
    """For a seed whose crop is out of season where the player is."""
    crop = crop_of_seed(world, item)
    if not crop or in_season(world, world.here.name, crop.seasons):
        return None
    season = world.date.season
    return words.say("tip-out-of-season", season=words.say(f"season-{season}"))


def harvest_note(words: Words, world: World, item: str) -> str | None:
    """For a seed: what one harvest of it sells for."""
    if not (crop := crop_of_seed(world, item)):
        return None
    gold = price_paid(world, crop.fruit) * crop.yield_
    return words.say("tip-crop-worth-each" if crop.regrow else "tip-crop-worth", gold=gold)
