"""Orchard, as the client sees it."""

from collections.abc import Iterable

from farmtale_client.framework.pages import DayEntry, Tie
from farmtale_client.framework.system import ClientSystem, Note
from farmtale_client.systems.orchard import notes
from farmtale_core.api.game import Goods, World
from farmtale_presentation.words import Words


class Orchard(ClientSystem):
    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterable[Note]:
        return notes.sapling_notes(words, world, goods.item)

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        return notes.ties(words, world, item)

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        return notes.fruit_due(words, world, days)
