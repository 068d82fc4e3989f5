"""The home on screen: sitting down, pictures on walls, and small things on tables."""

from farmtale_client.framework.drawing import Look, Pose
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_core import Command, Event, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import Refusal, Tile, points
from farmtale_core.api.game import Placed, World
from farmtale_core.home import Hanging, Surface, home_keys
from farmtale_core.home.events import Sat
from farmtale_presentation.words import Words

HUNG_PIXELS = 6


class Home(ClientSystem):
    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if isinstance(thing, Hanging):
            hung = f"furniture.{thing.item}.hung"
            return Look(hung if hung in atlas else f"item.{thing.item}", back_pixels=HUNG_PIXELS)
        if isinstance(thing, Surface) and thing.holds:
            small = _sprite_of(atlas, thing.holds.item)
            return Look(_sprite_of(atlas, thing.item), on_top=small)
        return None

    def pose_after(self, event: Event) -> Pose | None:
        return Pose("sit", 0, (event.x, event.y)) if isinstance(event, Sat) else None

    def verb_of(self, world: World, command: Command) -> str | None:
        hangs = isinstance(command, c.Build) and home_keys(world.pack, command.item).hangs
        return "hang" if hangs else None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        if isinstance(command, c.Build) and reason is Reason.BAD_TARGET:
            return words.say("notice-hangs") if home_keys(world.pack, command.item).hangs else None
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, Sat) and event.energy_units:
            return words.say("notice-rested", energy=str(points(event.energy_units)))
        return None


def _sprite_of(atlas: Atlas, item: str) -> str:
    return name if (name := f"furniture.{item}") in atlas else f"item.{item}"
