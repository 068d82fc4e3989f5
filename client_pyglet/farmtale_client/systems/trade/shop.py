"""Buying and selling: a page of wares on the left, and the chosen one's deal on the right."""

from functools import partial

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.framework.system import Refusing
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.hud.slots import draw_gold
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.count_stepper import CountStepper
from farmtale_client.panels.menu import Button
from farmtale_client.panels.shop_layout import COLUMNS, PAGE, Card, ShopLayout
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.trade.basket import Basket, Tab
from farmtale_client.systems.trade.timetable import shop_title
from farmtale_client.systems.trade.wares import describe, draw_name, draw_ware
from farmtale_core import Reason
from farmtale_core.api.game import Goods

RECEIPT_SECONDS = 2.0
TAB_VERBS = {
    Tab.BUY: "to_buying",
    Tab.SELL: "to_selling",
    Tab.TOOLS: "to_tools",
    Tab.ORDERS: "to_orders",
}


class ShopPanel(Panel):
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing, shop: str) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse, self._shop = playthrough, refuse, shop
        self._tab, self._basket = Tab.BUY, Basket(ctx, playthrough, shop, Tab.BUY)
        self.made_to_order = self._new_made_to_order()
        self._last_gold, self._receipt_until_seconds = 0, 0.0

    @property
    def front(self) -> Panel:
        embedded = self._embedded_panel
        return embedded.front if embedded and embedded.front is not embedded else super().front

    @property
    def layout(self) -> ShopLayout:
        tool_tab = self.ctx.atlas.looks.tool_tab
        return ShopLayout.on(self.ctx.viewport, self.made_to_order is not None, tool_tab)

    def buttons(self) -> list[Button]:
        layout = self.layout
        return [
            *(
                Button(tab, rect, partial(self._open_tab, tab))
                for tab, rect in self._tabs().items()
            ),
            Button("back", layout.back, partial(self._turn_page, -1)),
            Button("forth", layout.forth, partial(self._turn_page, 1)),
            *self._stepper.buttons(layout.card),
            Button("deal", layout.card.deal, self._strike_deal),
        ]

    def cells(self) -> dict[Goods, Rect]:
        """The wares on this page."""
        first = self._basket.index // PAGE * PAGE
        return dict(zip(self._basket.wares[first:], self.layout.cells, strict=False))

    def press(self, action: Action) -> None:
        basket = self._basket
        if action in (Action.PAUSE, Action.BAG):
            self.close()
        elif action is Action.PICK_UP:
            self.ctx.sound.cue("click")
            self._open_tab(self._next_tab)
        elif action is Action.USE and self.ctx.inputs.pointing:
            self._click()
        elif self._embedded_panel:
            self._embedded_panel.press(action)
        elif action is Action.ACCEPT:
            self._strike_deal()
        elif action in (Action.PREVIOUS, Action.NEXT):
            self.ctx.sound.cue("click")
            self._turn_page(1 if action is Action.NEXT else -1)
        elif action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            self._choose(basket.index + (dx + dy * COLUMNS if basket.goods else 0))
        else:
            self._stepper.press(action)

    def targets(self) -> list[Rect]:
        if self._embedded_panel:
            return [*self._tabs().values(), *self._embedded_panel.targets()]
        buttons = (it.rect for it in self.buttons())
        return [close_button(self.layout.board), *buttons, *self.cells().values()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._embedded_panel:
            self._embedded_panel.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        layout, basket, words = self.layout, self._basket, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, layout.board, shop_title(words, self._playthrough.world, self._shop))
        canvas.sprite("ui.close", *close_button(layout.board)[:2])
        for tab, rect in self._tabs().items():
            self.draw_button(canvas, rect, words.say(f"shop-{tab}"), tab is self._tab)
            if tab is Tab.ORDERS and self.made_to_order and self.made_to_order.holds_the_goal:
                canvas.sprite("ui.goal", rect.right - 6, rect.y - 3)
        if self._embedded_panel:
            self._embedded_panel.draw(canvas)
            return
        for goods, cell in self.cells().items():
            draw_ware(canvas, self._playthrough.game, basket, cell, goods)
        page, pages = basket.index // PAGE + 1, -(-len(basket.wares) // PAGE)
        if pages > 1:
            self.draw_button(canvas, layout.back, "←", enabled=page > 1)
            self.draw_button(canvas, layout.forth, "→", enabled=page < pages)
            write(canvas, f"{page} / {pages}", layout.page, SMALL, BROWN, CENTRE)
            # A starred ware may be pages away, so the button that leads to it is starred too.
            for other in {place // PAGE + 1 for place in basket.wanted_places} - {page}:
                button = layout.back if other < page else layout.forth
                canvas.sprite("ui.goal", button.right - 6, button.y - 3)
        canvas.box("ui.slot", layout.card.frame)
        self._draw_purse(canvas, layout.card.purse)
        if basket.goods:
            describe(canvas, self.ctx, self._playthrough.world, basket, layout.card, basket.goods)
            self._draw_deal(canvas, layout.card, basket.goods)
        elif pages:
            shown = self._pointed_at() or basket.wares[basket.index]
            describe(canvas, self.ctx, self._playthrough.world, basket, layout.card, shown)
            canvas.fill(rule := layout.card.rule, BROWN)
            write(
                canvas,
                words.say("shop-choose"),
                rule.part(0, 4, rule.width, 40),
                SMALL,
                BROWN,
                CENTRE,
            )
        else:
            write(canvas, words.say("shop-empty"), layout.card.description, SMALL, BROWN, CENTRE)
        if basket.goods and (ware := self._pointed_at()) and ware != basket.goods:
            draw_name(canvas, words, self.cells()[ware], ware)
        draw_hint_row(canvas, self.ctx, self._hints(pages))

    def _pointed_at(self) -> Goods | None:
        cells = self.cells() if self.ctx.inputs.pointing else {}
        return next((it for it, cell in cells.items() if cell.holds(self.ctx.pointer)), None)

    @property
    def _embedded_panel(self) -> Panel | None:
        """Another system's panel, while its tab is the open one."""
        return self.made_to_order if self._tab is Tab.ORDERS else None

    @property
    def _stepper(self) -> CountStepper:
        basket = self._basket
        return CountStepper(self, basket.count, basket.set_count, basket.take_most)

    @property
    def _sells_by_click(self) -> bool:
        """Whether a click with the run button held sells a whole stack."""
        inputs = self.ctx.inputs
        return self._tab is Tab.SELL and inputs.pointing and not inputs.touching

    @property
    def _next_tab(self) -> Tab:
        tabs = list(self._tabs())
        return tabs[(tabs.index(self._tab) + 1) % len(tabs)]

    def _tabs(self) -> dict[Tab, Rect]:
        it = self.layout
        rects = zip(Tab, (it.buy, it.sell, it.tools, it.orders), strict=True)
        return {tab: rect for tab, rect in rects if rect.width}

    def _new_made_to_order(self) -> Panel | None:
        ctx, playthrough, refuse = self.ctx, self._playthrough, self._refuse
        return ctx.systems.first(
            lambda it: it.made_to_order_tab(ctx, playthrough, refuse, self._shop)
        )

    def _hints(self, pages: int) -> list[Hint]:
        basket = self._basket
        hints: list[Hint] = [
            (Action.PAUSE, "close"),
            (Action.PICK_UP, TAB_VERBS[self._next_tab]),
        ]
        if basket.goods and not self._playthrough.game.check(basket.deal(basket.goods)):
            hints.append((Action.ACCEPT, "deal"))
        if not self.ctx.inputs.pointing:
            choosing = (Action.LEFT, Action.RIGHT), "choose"
            hints.append(((Action.EAT, Action.USE), "quantity") if basket.goods else choosing)
        if basket.goods:
            hints.append((Action.DROP, "all" if basket.selling else "most"))
        if basket.goods and self.ctx.inputs.touching:
            hints.append((Action.RUN, "by_tens"))
        if self._sells_by_click:
            hints.append(((Action.RUN, Action.USE), "sell_stack"))
        if pages > 1:
            hints.append((Action.NEXT, "page"))
        return hints

    def _draw_purse(self, canvas: Canvas, row: Rect) -> None:
        write(canvas, self.ctx.words.say("shop-purse"), row.part(0, 0, 64, 14), SMALL, BROWN)
        draw_gold(canvas, self._playthrough.world.player.money, row.right, _coin_top(row), BROWN)
        if self.seconds < self._receipt_until_seconds:
            receipt = f"{self._last_gold:+}".replace("-", "−")
            colour = GREEN if self._last_gold >= 0 else RED
            write(canvas, receipt, row.part(66, 0, 50, 14), SMALL, colour, RIGHT)

    def _draw_deal(self, canvas: Canvas, card: Card, goods: Goods) -> None:
        basket, words = self._basket, self.ctx.words
        reason = self._playthrough.game.check(basket.deal(goods))
        canvas.fill(card.rule, BROWN)
        colour = RED if reason is Reason.NO_MONEY else INK
        draw_gold(canvas, basket.total(goods), card.total.right, _coin_top(card.total), colour)
        self._stepper.draw(canvas, card, words.say("shop-all" if basket.selling else "shop-max"))
        key = "shop-sell-count" if basket.selling else "shop-buy-count"
        label = words.say(key, count=basket.count)
        self.draw_button(canvas, card.deal, label, lit=True, enabled=not reason)

    def _choose(self, index: int) -> None:
        self.ctx.sound.cue("move")
        self._basket.choose(index)

    def _click(self) -> None:
        pointer = self.ctx.pointer
        if close_button(self.layout.board).holds(pointer):
            self.close()
        elif self._embedded_panel and not any(it.holds(pointer) for it in self._tabs().values()):
            self._embedded_panel.press(Action.USE)
            return
        for goods, cell in self.cells().items():
            if cell.holds(pointer):
                self._choose(self._basket.wares.index(goods))
                if self._sells_by_click and self.ctx.inputs.holds(Action.RUN):
                    self._basket.take_most()
                    self._strike_deal()
        for button in self.buttons():
            if button.rect.holds(pointer):
                self.ctx.sound.cue("click")
                button.push()

    def _open_tab(self, tab: Tab) -> None:
        self._tab = tab
        if tab is Tab.ORDERS:
            self.made_to_order = self._new_made_to_order()
        else:
            self._basket = Basket(self.ctx, self._playthrough, self._shop, tab)

    def _turn_page(self, way: int) -> None:
        if 0 <= (first := (self._basket.index // PAGE + way) * PAGE) < len(self._basket.wares):
            self._basket.turn_to(first)

    def _strike_deal(self) -> None:
        basket = self._basket
        if not (goods := basket.goods):
            return
        gold = basket.total(goods)
        if reason := self._playthrough.attempt(deal := basket.deal(goods)):
            self._refuse(deal, reason)
            return
        self._last_gold = gold if basket.selling else -gold
        self._receipt_until_seconds = self.seconds + RECEIPT_SECONDS
        basket.take_stock()


def _coin_top(row: Rect) -> int:
    return int(row.centre[1]) - 4
