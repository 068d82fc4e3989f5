"""Orders, as the client sees them."""

from collections.abc import Iterator
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import Page, Tie
from farmtale_client.framework.system import ClientSystem
from farmtale_client.systems.orders.panel import OrdersPanel
from farmtale_core import Command
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World, carried
from farmtale_core.commands import Examine
from farmtale_core.orders import board_of, orders_of, posted_in
from farmtale_presentation.words import Words


def _can_be_filled(world: World) -> bool:
    kinds, posted = orders_of(world.pack), posted_in(world.state).items()
    return any(carried(world, item) >= kinds[name].count for name, item in posted)


class Orders(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.ORDERS,
            "ui.board",
            OrdersPanel,
            lambda pack: bool(board_of(pack)),
            _can_be_filled,
            has_begun=lambda world: bool(posted_in(world.state)),
            has_button=False,
        ),
    )

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        """Unlike other scenery, the board can be read while someone stands by."""
        if (board := board_of(world.pack)) and world.is_near(board.at, world.pack.reach["talk"]):
            if (tile := (board.at.x, board.at.y)) in world.here.layout.looks:
                yield tile, Examine(*tile)

    def verb_of(self, world: World, command: Command) -> str | None:
        return "read_board" if any(command == it for _, it in self.uses_near(world)) else None

    def item_ties(self, words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
        for name, wanted in posted_in(world.state).items():
            if wanted == item:
                kind = orders_of(world.pack)[name]
                sender = words.name("speaker", kind.from_)
                yield Tie.WANTED, words.say("tip-order", name=sender, count=kind.count)
