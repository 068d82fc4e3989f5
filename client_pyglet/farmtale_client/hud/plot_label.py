"""A few words on the plot that is aimed at, which the player's own figure may be hiding."""

from farmtale_client.control import intents
from farmtale_client.kit import Kit
from farmtale_core.rules.soil import is_wet
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


def plot_label(kit: Kit, world: World, aim: Tile) -> str | None:
    plot = world.here.plots.get(aim)
    if not plot or not world.reaches(*aim, world.pack.actions.hoe.reach):
        return None
    wet = is_wet(world, plot)
    if not plot.crop:
        return kit.words.say("hud-plot-wet" if wet else "hud-plot-dry")
    growing = "hud-plot-growing" if wet else "hud-plot-thirsty"
    key = "hud-plot-ripe" if intents.is_ripe(world.pack, plot) else growing
    return kit.words.say(key, crop=kit.words.name("item", world.pack.crops[plot.crop].fruit))
