"""Shipping, as the client sees it."""

from collections.abc import Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.system import ClientSystem, OpenPanel
from farmtale_client.systems.shipping.takings import open_takings
from farmtale_core import Event
from farmtale_core.api.game import Placed, World
from farmtale_core.containers import Chest
from farmtale_core.shipping import Crate
from farmtale_core.shipping.events import DayClosed
from farmtale_presentation.words import Words


class Shipping(ClientSystem):
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {DayClosed: open_takings}

    def chest_note(self, words: Words, world: World, chest: Placed) -> str | None:
        """A crate says what it will pay, and a trough what it takes."""
        if isinstance(chest, Crate):
            return words.say("takings-crate", gold=chest.worth(world))
        if not isinstance(chest, Chest) or chest.is_for_keeping(world.pack):
            return None
        item = next((it for it in world.pack.items if chest.wants(world.pack, it)), None)
        return words.say("chest-takes", item=words.name("item", item)) if item else None
