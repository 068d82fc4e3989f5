"""Machines on screen: filling one with what is in hand, and saying how far it has come."""

from collections.abc import Mapping
from typing import ClassVar

from farmtale_client.framework.drawing import Reaction
from farmtale_client.framework.system import ClientSystem
from farmtale_client.world.bursts import DUST
from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import World
from farmtale_core.crafting import Machine
from farmtale_core.crafting import events as e
from farmtale_presentation.words import Words


class Crafting(ClientSystem):
    reactions: ClassVar[Mapping[type[Event], Reaction]] = {
        e.MachineStarted: Reaction((DUST,), wobbles=True),
        e.MachineFinished: Reaction((), wobbles=True),
    }

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        if not isinstance(machine := world.here.thing_at(*aim), Machine):
            return None
        return c.Empty(*aim) if machine.is_ready else c.Fill(*aim, item)

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        machine = world.here.thing_at(*aim)
        if not isinstance(machine, Machine) or not (batch := machine.batch):
            return None
        product = words.name("item", batch.products[0].item)
        if batch.due_second is None:
            return words.say("hud-machine-ready", product=product)
        hours, minutes = divmod(-(-(batch.due_second - world.state.second) // MINUTE), 60)
        return words.say("hud-machine-working", product=product, hours=hours, minutes=minutes)
