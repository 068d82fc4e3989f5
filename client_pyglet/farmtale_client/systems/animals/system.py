"""Animals, as the client sees them."""

from collections.abc import Iterable
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import Page, Tie
from farmtale_client.framework.system import ClientSystem, Note
from farmtale_client.systems.animals import notes
from farmtale_client.systems.animals.herd import HerdPanel
from farmtale_core.animals import herd_in, species_of
from farmtale_core.api.game import Goods, World
from farmtale_presentation.words import Words


class Animals(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.HERD,
            "ui.paw",
            HerdPanel,
            lambda pack: bool(species_of(pack)),
            has_begun=lambda world: bool(herd_in(world.state)),
        ),
    )

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterable[Note]:
        return notes.home_notes(words, world, goods.item)

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        return notes.ties(words, world, item)
