"""Containers, as the client sees them."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Look
from farmtale_client.framework.pages import Page
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.system import ClientSystem, Note, OpenPanel, Refusing
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import GREEN
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.containers.bag import BagPanel
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Goods, Placed, World
from farmtale_core.commands import Close
from farmtale_core.containers import Chest, opened_tile
from farmtale_core.containers.events import ChestOpened
from farmtale_presentation.assets import FrameUse
from farmtale_presentation.words import Words

OPEN_FRAME = 1


def _open_bag(ctx: Context, playthrough: Playthrough, refuse: Refusing, _: object) -> Panel:
    return BagPanel(ctx, playthrough, refuse)


class Containers(ClientSystem):
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {ChestOpened: _open_bag}
    pages: ClassVar[tuple[Page, ...]] = (Page(Action.BAG, "ui.bag", BagPanel),)

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        """While it is shut, a chest looks like any furniture."""
        if isinstance(thing, Chest) and opened_tile(world.player) == tile:
            if atlas[name := f"furniture.{thing.item}"].frame_use is FrameUse.SHUT_OPEN:
                return Look(name, OPEN_FRAME)
        return None

    def begin(self, playthrough: Playthrough) -> None:
        """A game that was saved with the bag open still has a stack on the cursor."""
        playthrough.attempt(Close())

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterator[Note]:
        item = goods.item
        if stacks := Chest(item).capacity(world.pack):
            yield words.say("tip-holds", stacks=stacks), GREEN
