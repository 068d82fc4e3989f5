"""Where each part of a shop's panel lies. The recipes are laid out in the same way."""

import attrs

from farmtale_client.paint.viewport import Rect, Viewport

COLUMNS, PAGE = 5, 20


@attrs.frozen
class Card:
    """The chosen ware, and the deal for it."""

    frame: Rect
    icon: Rect
    name: Rect
    carried: Rect
    description: Rect
    note: Rect
    """The lowest note's row. Any others are taken from the foot of the description."""
    purse: Rect
    rule: Rect
    less: Rect
    count: Rect
    more: Rect
    total: Rect
    most: Rect
    deal: Rect

    @classmethod
    def within(cls, frame: Rect) -> "Card":
        part, width = frame.part, frame.width - 12
        return cls(
            frame,
            icon=part(6, 6, 32, 32),
            name=part(43, 6, width - 37, 16),
            carried=part(43, 23, width - 37, 14),
            description=part(6, 40, width, 60),
            note=part(6, 101, width, 14),
            purse=part(6, 116, width, 14),
            rule=part(6, 132, width, 1),
            less=part(6, 136, 18, 17),
            count=part(24, 136, 30, 17),
            more=part(54, 136, 18, 17),
            total=part(78, 136, width - 72, 17),
            most=part(6, 157, 48, 19),
            deal=part(57, 157, width - 51, 19),
        )


@attrs.frozen
class ShopLayout:
    board: Rect
    buy: Rect
    sell: Rect
    tools: Rect
    orders: Rect
    cells: tuple[Rect, ...]
    back: Rect
    page: Rect
    forth: Rect
    card: Card

    @classmethod
    def on(
        cls, viewport: Viewport, takes_orders: bool = False, tool_tab: bool = True
    ) -> "ShopLayout":
        board = viewport.centred(376, 208)
        part = board.part
        buy, tools, orders = (35, 52, 41) if takes_orders else (48, 69, 0)
        if not tool_tab:
            buy, tools, orders = 54, 0, 55 * takes_orders
        places = (divmod(n, COLUMNS) for n in range(PAGE))
        return cls(
            board,
            buy=part(10, 17, buy, 19),
            sell=part(12 + buy, 17, buy, 19),
            tools=part(14 + 2 * buy, 17, tools, 19),
            orders=part(14 + 2 * buy + (tools and tools + 2), 17, orders, 19),
            cells=tuple(part(10 + x * 34, 40 + y * 35, 33, 34) for y, x in places),
            back=part(48, 183, 22, 16),
            page=part(70, 183, 49, 16),
            forth=part(119, 183, 22, 16),
            card=Card.within(part(186, 17, 180, 182)),
        )
