"""A few words on the plot that is aimed at, which the player's own figure may be hiding."""

from farmtale_client.kit import Kit
from farmtale_core.farming.soil import condition, is_ripe, is_wet
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import Growth, crops_of, soil_of
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


def plot_label(kit: Kit, world: World, aim: Tile) -> str | None:
    plot = plots_in(world.here.land).get(aim)
    if not plot or not world.reaches(*aim, world.pack.actions["hoe"].reach):
        return None
    wet = is_wet(world, plot)
    if not plot.crop:
        return kit.words.say("hud-plot-wet" if wet else "hud-plot-dry")
    crop = crops_of(world.pack)[plot.crop]
    if is_ripe(world.pack, plot):
        key = "hud-plot-ripe"
    elif not wet:
        key = "hud-plot-thirsty"
    elif soil_of(world.pack).growth is Growth.WATERED_DAYS:
        key = "hud-plot-days-left"
    else:
        key = "hud-plot-minutes-left"
    left = crop.stages[-1] - condition(world, plot)[1]
    return kit.words.say(key, crop=kit.words.name("item", crop.fruit), left=left)
