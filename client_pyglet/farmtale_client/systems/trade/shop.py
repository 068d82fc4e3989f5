"""Buying and selling: a page of wares on the left, and the chosen one's deal on the right."""

from functools import partial

from farmtale_client.control.bindings import DIRECTIONS, SLOTS, Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.framework.system import Note, Refusing
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED, Colour, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button
from farmtale_client.panels.tooltip import item_notes
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.trade.order import Order, Tab
from farmtale_client.systems.trade.shop_layout import COLUMNS, PAGE, Card, ShopLayout
from farmtale_core import Reason
from farmtale_core import commands as c
from farmtale_core.api.game import Goods, World, carried
from farmtale_core.trade import price_paid
from farmtale_presentation.words import Words

BIG_STEP, RECEIPT_SECONDS = 10, 2.0
NEXT_TAB = {Tab.BUY: Tab.SELL, Tab.SELL: Tab.TOOLS, Tab.TOOLS: Tab.BUY}
TAB_VERBS = {Tab.BUY: "to_buying", Tab.SELL: "to_selling", Tab.TOOLS: "to_tools"}


def worth_note(words: Words, world: World, goods: Goods) -> Note:
    return words.say("tip-worth", gold=price_paid(world, goods.item, goods.made_of)), GREEN


class ShopPanel(Panel):
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing, shop: str) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse, self._shop = playthrough, refuse, shop
        self._order = Order(playthrough, shop, Tab.BUY)
        self._last_gold, self._receipt_until_seconds = 0, 0.0

    @property
    def layout(self) -> ShopLayout:
        return ShopLayout.on(self.ctx.viewport)

    def buttons(self) -> list[Button]:
        layout = self.layout
        return [
            *(Button(tab, rect, partial(self._open_tab, tab)) for tab, rect in _tabs(layout)),
            Button("back", layout.back, partial(self._turn_page, -1)),
            Button("forth", layout.forth, partial(self._turn_page, 1)),
            Button("less", layout.card.less, partial(self._step_count, -1)),
            Button("more", layout.card.more, partial(self._step_count, 1)),
            Button("most", layout.card.most, self._take_most),
            Button("deal", layout.card.deal, self._strike_deal),
        ]

    def cells(self) -> dict[str, Rect]:
        """The wares on this page."""
        first = self._order.index // PAGE * PAGE
        return dict(zip(self._order.wares()[first:], self.layout.cells, strict=False))

    def press(self, action: Action) -> None:
        order = self._order
        if action in (Action.PAUSE, Action.BAG):
            self.close()
        elif action is Action.USE and self.ctx.inputs.pointing:
            self._click()
        elif action in (Action.USE, Action.EAT):
            self._step_count(1 if action is Action.USE else -1)
        elif action is Action.PICK_UP:
            self._open_tab(NEXT_TAB[order.tab])
        elif action is Action.DROP:
            self._take_most()
        elif action is Action.ACCEPT:
            self._strike_deal()
        elif action in (Action.PREVIOUS, Action.NEXT):
            self._turn_page(1 if action is Action.NEXT else -1)
        elif action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            self._choose(order.index + (dx + dy * COLUMNS if order.item else 0))
        elif action in SLOTS:
            order.set_count(SLOTS.index(action) + 1)

    def draw(self, canvas: Canvas) -> None:
        layout, order, words = self.layout, self._order, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, layout.board, words.name("shop", self._shop))
        canvas.sprite("ui.close", *close_button(layout.board)[:2])
        for tab, rect in _tabs(layout):
            self.draw_button(canvas, rect, words.say(f"shop-{tab}"), tab is order.tab)
        for item, cell in self.cells().items():
            self._draw_ware(canvas, cell, item)
        page, pages = order.index // PAGE + 1, -(-len(order.wares()) // PAGE)
        if pages > 1:
            self.draw_button(canvas, layout.back, "←", enabled=page > 1)
            self.draw_button(canvas, layout.forth, "→", enabled=page < pages)
            write(canvas, f"{page} / {pages}", layout.page, SMALL, BROWN, CENTRE)
            # A starred ware may be pages away, so the button that leads to it is starred too.
            for other in {place // PAGE + 1 for place in order.wanted_places} - {page}:
                button = layout.back if other < page else layout.forth
                canvas.sprite("ui.goal", button.right - 6, button.y - 3)
        canvas.box("ui.slot", layout.card.frame)
        self._draw_purse(canvas, layout.card.purse)
        if order.item:
            self._draw_item(canvas, layout.card, order.item)
            self._draw_deal(canvas, layout.card, order.item)
        else:
            line = words.say("shop-choose" if pages else "shop-empty")
            write(canvas, line, layout.card.description, SMALL, BROWN, CENTRE)
        draw_hint_row(canvas, self.ctx, self._hints(pages))

    def _hints(self, pages: int) -> list[Hint]:
        order = self._order
        hints: list[Hint] = [
            (Action.PAUSE, "close"),
            (Action.PICK_UP, TAB_VERBS[NEXT_TAB[order.tab]]),
        ]
        if order.item and not self._playthrough.game.check(order.deal(order.item)):
            hints.append((Action.ACCEPT, "deal"))
        if not self.ctx.inputs.pointing:
            choosing = (Action.LEFT, Action.RIGHT), "choose"
            hints.append(((Action.EAT, Action.USE), "quantity") if order.item else choosing)
        if order.item:
            hints.append((Action.DROP, "all" if order.selling else "most"))
        if pages > 1:
            hints.append((Action.NEXT, "page"))
        return hints

    def _draw_ware(self, canvas: Canvas, cell: Rect, item: str) -> None:
        order, game = self._order, self._playthrough.game
        canvas.box("ui.chosen" if item == order.item else "ui.slot", cell)
        canvas.sprite(f"item.{item}", cell.x + 8, cell.y + 4)
        if item in order.wanted:
            canvas.sprite("ui.goal", cell.right - 11, cell.y + 1)
        # At the top, as a count just over the price would read as part of it.
        if order.selling and (count := carried(game.world, item)) > 1:
            canvas.number("ui.count", str(count), cell.right - 2, cell.y + 2, RIGHT)
        too_dear = not order.selling and game.check(c.Buy(item, 1)) is Reason.NO_MONEY
        price, colour = order.price_tag(item), faded(RED, 0.6) if too_dear else INK
        canvas.number("ui.digits", price, cell.x + 17, cell.y + 23, CENTRE, colour)

    def _draw_purse(self, canvas: Canvas, row: Rect) -> None:
        write(canvas, self.ctx.words.say("shop-purse"), row.part(0, 0, 64, 14), SMALL, BROWN)
        _draw_gold(canvas, row, self._playthrough.world.player.money, BROWN)
        if self.seconds < self._receipt_until_seconds:
            receipt = f"{self._last_gold:+}".replace("-", "−")
            colour = GREEN if self._last_gold >= 0 else RED
            write(canvas, receipt, row.part(66, 0, 50, 14), SMALL, colour, RIGHT)

    def _draw_item(self, canvas: Canvas, card: Card, item: str) -> None:
        world, words = self._playthrough.world, self.ctx.words
        canvas.stretch(f"item.{item}", card.icon)
        write(canvas, words.name("item", item), card.name)
        owned = words.say("shop-carried", count=carried(world, item))
        write(canvas, owned, card.carried, SMALL, BROWN)
        goods = Goods(item)
        notes, shown_below = item_notes(self.ctx, world, goods), worth_note(words, world, goods)
        row = card.note
        for note, colour in (it for it in notes if it != shown_below):
            write(canvas, note, row, SMALL, colour)
            row = row.part(0, -row.height, row.width, row.height)
        if task := self._order.wanted.get(item):
            canvas.sprite("ui.goal", row.x, row.y + 2)
            line = words.say("shop-wanted", task=words.name("task", task))
            write(canvas, line, row.part(13, 0, row.width - 13, row.height), SMALL, RED)
            row = row.part(0, -row.height, row.width, row.height)
        room = card.description._replace(height=row.bottom - card.description.y - 1)
        paragraph(canvas, words.description(item), room)

    def _draw_deal(self, canvas: Canvas, card: Card, item: str) -> None:
        order, words = self._order, self.ctx.words
        reason = self._playthrough.game.check(order.deal(item))
        canvas.fill(card.rule, BROWN)
        colour = RED if reason is Reason.NO_MONEY else INK
        _draw_gold(canvas, card.total, order.total(item), colour)
        self.draw_button(canvas, card.most, words.say("shop-all" if order.selling else "shop-max"))
        self.draw_button(canvas, card.less, "−", enabled=order.count > 1)
        self.draw_button(canvas, card.more, "+")
        x, y = card.count.centre
        canvas.number("ui.digits", str(order.count), x, int(y) - 3, CENTRE, INK)
        key = "shop-sell-count" if order.selling else "shop-buy-count"
        label = words.say(key, count=order.count)
        self.draw_button(canvas, card.deal, label, lit=True, enabled=not reason)

    def _choose(self, index: int) -> None:
        self.ctx.sound.cue("move")
        self._order.choose(index)

    def _click(self) -> None:
        pointer = self.ctx.pointer
        if close_button(self.layout.board).holds(pointer):
            self.close()
        for item, cell in self.cells().items():
            if cell.holds(pointer):
                self._choose(self._order.wares().index(item))
        for button in self.buttons():
            if button.rect.holds(pointer):
                button.push()

    def _open_tab(self, tab: Tab) -> None:
        self.ctx.sound.cue("click")
        self._order = Order(self._playthrough, self._shop, tab)

    def _turn_page(self, way: int) -> None:
        self.ctx.sound.cue("click")
        if 0 <= (first := (self._order.index // PAGE + way) * PAGE) < len(self._order.wares()):
            self._order.turn_to(first)

    def _step_count(self, way: int) -> None:
        self.ctx.sound.cue("click")
        step = BIG_STEP if self.ctx.inputs.holds(Action.RUN) else 1
        self._order.set_count(self._order.count + way * step)

    def _take_most(self) -> None:
        self.ctx.sound.cue("click")
        self._order.take_most()

    def _strike_deal(self) -> None:
        order = self._order
        if not (item := order.item):
            return
        gold = order.total(item)
        if reason := self._playthrough.attempt(deal := order.deal(item)):
            self._refuse(deal, reason)
            return
        self._last_gold = gold if order.selling else -gold
        self._receipt_until_seconds = self.seconds + RECEIPT_SECONDS
        order.take_stock()


def _tabs(layout: ShopLayout) -> list[tuple[Tab, Rect]]:
    return [(Tab.BUY, layout.buy), (Tab.SELL, layout.sell), (Tab.TOOLS, layout.tools)]


def _draw_gold(canvas: Canvas, row: Rect, gold: int, colour: Colour) -> None:
    top = int(row.centre[1]) - 4
    canvas.number("ui.digits", str(gold), row.right - 10, top + 1, RIGHT, colour)
    canvas.sprite("ui.coin", row.right - 9, top)
