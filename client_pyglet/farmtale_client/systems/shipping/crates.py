"""The shipping crate in the world, and handing goods to it or to a trough."""

from farmtale_client.framework.drawing import Effects, Look, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.world.bursts import DUST, SPARKLES
from farmtale_client.world.openings import OPEN_FRAME, Openings, is_beside
from farmtale_client.world.tiles import foot_of
from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, World
from farmtale_core.containers import Chest, opened_tile
from farmtale_core.containers.events import ChestChanged
from farmtale_core.shipping import Crate
from farmtale_presentation.assets import FrameUse
from farmtale_presentation.words import Words


class Crates(ClientSystem):
    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        """Its lid lifts for the player, unless it would hide them."""
        in_sight = world.player.tile[1] >= tile[1]
        if isinstance(thing, Crate) and in_sight and is_beside(world, thing, tile):
            if atlas[name := f"furniture.{thing.item}"].frame_use is FrameUse.SHUT_OPEN:
                return Look(name, OPEN_FRAME)
        return None

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Lids(effects, lambda it: isinstance(it, Crate))

    def verb_of(self, world: World, command: Command) -> str | None:
        if not isinstance(command, c.Store):
            return None
        return "ship" if isinstance(world.here.thing_at(command.x, command.y), Crate) else None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        chest = world.here.thing_at(*aim)
        if isinstance(chest, Crate):
            return words.say("hud-crate", gold=gold) if (gold := chest.worth(world)) else None
        if not isinstance(chest, Chest) or chest.is_for_keeping(world.pack):
            return None
        count = sum(it.count for it in chest.contents())
        return words.say("hud-trough", thing=words.name("item", chest.item), count=count)


class Lids(Openings):
    def note(self, event: Event, world: World) -> None:
        super().note(event, world)
        if isinstance(event, ChestChanged) and event.count > 0 and not opened_tile(world.player):
            if chest := world.here.thing_at(event.x, event.y):
                foot, ships = (
                    foot_of(event.x, event.y, chest.size(world.pack)),
                    isinstance(chest, Crate),
                )
                self._effects.throw(SPARKLES if ships else DUST, foot)
                self._effects.cue("ship" if ships else "drop")
