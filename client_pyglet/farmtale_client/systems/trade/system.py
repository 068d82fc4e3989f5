"""Trade, as the client sees it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Character
from farmtale_client.framework.pages import DayEntry, MapNote, Tie
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.system import ClientSystem, Note, OpenPanel, Refusing
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.trade.hours import nearest_sign, signs_near
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_client.systems.trade.timetable import days_off, shops_in
from farmtale_client.systems.trade.wares import worth_note
from farmtale_core import Command, Event
from farmtale_core.api.data import Refusal, Tile
from farmtale_core.api.game import Goods, World
from farmtale_core.api.story import Progress, all_hold
from farmtale_core.commands import Talk
from farmtale_core.people import guest_here
from farmtale_core.trade import (
    ShopIsOpen,
    TradeReason,
    keepers_of,
    paid_for,
    savings,
    sells,
    shops_of,
)
from farmtale_core.trade.events import ShopOpened
from farmtale_presentation.words import Words


def _open_shop(
    ctx: Context, playthrough: Playthrough, refuse: Refusing, event: ShopOpened
) -> Panel:
    return ShopPanel(ctx, playthrough, refuse, event.shop)


def _shop_of(world: World, command: Command) -> str | None:
    """That of the keeper who is spoken to, unless they are a guest here."""
    if isinstance(command, Talk) and not guest_here(world, command.npc):
        return keepers_of(world.pack).get(command.npc)
    return None


class Trade(ClientSystem):
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {ShopOpened: _open_shop}

    def verb_of(self, world: World, command: Command) -> str | None:
        shop = _shop_of(world, command)
        return "trade" if shop and all_hold((ShopIsOpen(shop),), world) else None

    def character_label(self, words: Words, world: World, name: str) -> str | None:
        """A keeper may be far from the shop's front, so each wears its name while it is open."""
        shop = _shop_of(world, Talk(name))
        return words.name("shop", shop) if shop and all_hold((ShopIsOpen(shop),), world) else None

    def signs(self, words: Words, world: World) -> Iterable[tuple[Tile, str]]:
        return signs_near(words, world)

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        return nearest_sign(words, world) if reason is TradeReason.SHOP_SHUT else None

    def stall_of(self, world: World, who: Character) -> Iterable[Tile]:
        """What a keeper stands in front of, as far as an awning reaches. Doors stay doors."""
        (x, y), here = who.tile, world.here
        if who.walking or not _shop_of(world, who.use) or here.is_open(x, y - 1):
            return ()
        tiles = [(x + dx, y - up) for dx in (-1, 0, 1) for up in (1, 2, 3)]
        if any(it in world.exits.doorways(here.name) for it in tiles):
            return ()
        return (it for it in tiles if it not in here.layout.looks and not here.thing_at(*it))

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterator[Note]:
        if paid_for(world.pack, world.stats, goods):
            yield worth_note(words, world, goods)

    def task_parts(self, world: World, task: str) -> Iterator[Progress]:
        """The gold for whatever has to be bought."""
        if part := savings(world, task):
            yield part

    def item_ties(self, words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
        for shop in shops_of(world.pack):
            if sells(world, shop, item):
                yield Tie.FROM, words.name("shop", shop)

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        return days_off(words, world, days)

    def map_notes(self, words: Words, world: World, region: str) -> Iterable[MapNote]:
        return shops_in(words, world, region)
