"""Buying and selling: a page of wares on the left, and the chosen one's deal on the right."""

from bisect import bisect
from functools import partial

from farmtale_client.control.bindings import DIRECTIONS, SLOTS, Action
from farmtale_client.control.controller import Refusing
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.hud.slots import draw_stack
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED, Colour
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import paragraph, write
from farmtale_client.panels.menu import Button
from farmtale_client.panels.panel import Panel, close_button, draw_board
from farmtale_client.panels.tooltip import energy_note
from farmtale_client.playthrough import Playthrough
from farmtale_core import Command, Reason
from farmtale_core import commands as c
from farmtale_core.rules.inventory import carried, totals
from farmtale_core.rules.trade import sell_price, stock
from farmtale_core.state.player import Stack

COLUMNS, PAGE = 5, 20
MOST, BIG_STEP = 999, 10
SIZE = 316, 198
NEXT_TAB = {"buy": "sell", "sell": "tools", "tools": "buy"}
"""Tools are sold under a tab of their own, so that no slip sells the only hoe."""
TAB_VERBS = {"buy": "to_buying", "sell": "to_selling", "tools": "to_tools"}


class ShopPanel(Panel):
    """Nothing is chosen at first, so that hurrying through the greeting buys nothing."""

    def __init__(self, kit: Kit, playthrough: Playthrough, refuse: Refusing, shop: str) -> None:
        super().__init__(kit)
        self._playthrough, self._refuse, self._shop = playthrough, refuse, shop
        self._tab, self._index, self._count = "buy", 0, 1
        self._chosen: str | None = None

    @property
    def _selling(self) -> bool:
        return self._tab != "buy"

    def buttons(self) -> list[Button]:
        part = self.kit.screen.centred(*SIZE).part
        return [
            Button("buy", part(10, 17, 46, 16), partial(self._open_tab, "buy")),
            Button("sell", part(58, 17, 46, 16), partial(self._open_tab, "sell")),
            Button("tools", part(106, 17, 58, 16), partial(self._open_tab, "tools")),
            Button("back", part(47, 175, 20, 15), partial(self._turn_page, -1)),
            Button("forth", part(107, 175, 20, 15), partial(self._turn_page, 1)),
            Button("less", part(178, 146, 17, 16), partial(self._step_count, -1)),
            Button("more", part(223, 146, 17, 16), partial(self._step_count, 1)),
            Button("most", part(178, 166, 36, 18), self._take_most),
            Button("deal", part(216, 166, 84, 18), self._strike_deal),
        ]

    def button(self, name: str) -> Rect:
        return next(it.rect for it in self.buttons() if it.name == name)

    def cells(self) -> dict[str, Rect]:
        """The wares on this page."""
        board, first = self.kit.screen.centred(*SIZE), self._index // PAGE * PAGE
        return {
            item: board.part(10 + n % COLUMNS * 31, 37 + n // COLUMNS * 34, 30, 33)
            for n, item in enumerate(self._wares()[first : first + PAGE])
        }

    def press(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.BAG):
            self.close()
        elif action is Action.USE and self.kit.inputs.pointing:
            self._click()
        elif action in (Action.USE, Action.EAT):
            self._step_count(1 if action is Action.USE else -1)
        elif action is Action.PICK_UP:
            self._open_tab(NEXT_TAB[self._tab])
        elif action is Action.DROP:
            self._take_most()
        elif action is Action.ACCEPT:
            self._strike_deal()
        elif action in (Action.PREVIOUS, Action.NEXT):
            self._turn_page(1 if action is Action.NEXT else -1)
        elif action in DIRECTIONS:
            dx, dy = DIRECTIONS[action]
            self._choose(self._index + (dx + dy * COLUMNS if self._chosen else 0))
        elif action in SLOTS:
            self._set_count(SLOTS.index(action) + 1)

    def draw(self, canvas: Canvas) -> None:
        board, words, wares = self.kit.screen.centred(*SIZE), self.kit.words, self._wares()
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.name("shop", self._shop))
        canvas.sprite("ui.close", *close_button(board)[:2])
        for tab in NEXT_TAB:
            self.draw_button(canvas, self.button(tab), words.say(f"shop-{tab}"), tab == self._tab)
        for item, cell in self.cells().items():
            self._draw_ware(canvas, cell, item)
        page, pages = self._index // PAGE + 1, -(-len(wares) // PAGE)
        if pages > 1:
            self.draw_button(canvas, self.button("back"), "←", enabled=page > 1)
            self.draw_button(canvas, self.button("forth"), "→", enabled=page < pages)
            canvas.text(f"{page} / {pages}", board.x + 87, board.y + 182, SMALL, BROWN, CENTRE)
        card = board.part(172, 17, 134, 173)
        canvas.box("ui.slot", card)
        canvas.text(words.say("shop-purse"), card.x + 6, card.y + 115, SMALL, BROWN)
        _draw_gold(canvas, card, 111, self._playthrough.world.player.money, BROWN)
        if chosen := self._chosen:
            self._draw_deal(canvas, card, chosen)
        else:
            line = words.say("shop-choose" if wares else "shop-empty")
            write(canvas, line, card.part(6, 6, 122, 100), SMALL, BROWN, CENTRE)
        draw_hint_row(canvas, self.kit, self._hints(pages))

    def _hints(self, pages: int) -> list[Hint]:
        hints: list[Hint] = [
            (Action.PAUSE, "close"),
            (Action.PICK_UP, TAB_VERBS[NEXT_TAB[self._tab]]),
        ]
        if self._chosen:
            hints.append((Action.ACCEPT, "deal"))
        if not self.kit.inputs.pointing:
            choosing = (Action.LEFT, Action.RIGHT), "choose"
            hints.append(((Action.EAT, Action.USE), "quantity") if self._chosen else choosing)
        if self._chosen:
            hints.append((Action.DROP, "all" if self._selling else "most"))
        if pages > 1:
            hints.append((Action.NEXT, "page"))
        return hints

    def _draw_ware(self, canvas: Canvas, cell: Rect, item: str) -> None:
        canvas.box("ui.chosen" if item == self._chosen else "ui.slot", cell)
        count = carried(self._playthrough.world, item) if self._selling else 1
        draw_stack(canvas, cell.part(4, 0, 22, 22), Stack(item, count))
        price = str(self._price(item))
        canvas.number("ui.digits", price, cell.x + 16, cell.y + 22, CENTRE, BROWN)

    def _draw_deal(self, canvas: Canvas, card: Rect, item: str) -> None:
        game, words, x, y = self._playthrough.game, self.kit.words, card.x + 6, card.y
        name, owned = words.name("item", item), carried(game.world, item)
        canvas.sprite(f"item.{item}", x, y + 6, times=2)
        canvas.text(name, x + 37, y + 15, canvas.fitting(name, 86))
        write(
            canvas, words.say("shop-carried", count=owned), card.part(43, 22, 86, 13), SMALL, BROWN
        )
        paragraph(canvas, words.description(item), card.part(6, 41, 122, 55))
        write(
            canvas, energy_note(self.kit, game.pack, item), card.part(6, 96, 122, 12), SMALL, GREEN
        )
        reason = game.check(self._deal(item))
        total, colour = self._price(item) * self._count, RED if reason is Reason.NO_MONEY else INK
        canvas.fill(Rect(x, y + 124, 122, 1), BROWN)
        _draw_gold(canvas, card, 133, total, colour)
        most = words.say("shop-all" if self._selling else "shop-max")
        self.draw_button(canvas, self.button("most"), most)
        self.draw_button(canvas, self.button("less"), "−", enabled=self._count > 1)
        self.draw_button(canvas, self.button("more"), "+")
        canvas.number("ui.digits", str(self._count), x + 32, y + 134, CENTRE, INK)
        label = words.say(
            "shop-sell-count" if self._selling else "shop-buy-count", count=self._count
        )
        self.draw_button(canvas, self.button("deal"), label, lit=True, enabled=not reason)

    def _wares(self) -> list[str]:
        world = self._playthrough.world
        if not self._selling:
            return stock(world, self._shop)
        items, tools = world.pack.items, self._tab == "tools"
        return [it for it in totals(world.player.slots) if (items[it].use is not None) == tools]

    def _most(self, item: str) -> int:
        """All that is carried, or as many as the purse and the bag allow."""
        game = self._playthrough.game
        if self._selling:
            return carried(game.world, item)
        return bisect(range(1, MOST + 1), False, key=lambda n: bool(game.check(c.Buy(item, n))))

    def _price(self, item: str) -> int:
        pack = self._playthrough.game.pack
        return sell_price(pack, item) if self._selling else pack.items[item].price

    def _deal(self, item: str) -> Command:
        return c.Sell(item, self._count) if self._selling else c.Buy(item, self._count)

    def _turn_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._wares()) - 1))
        self._chosen, self._count = None, 1

    def _choose(self, index: int) -> None:
        self._turn_to(index)
        self.kit.sound.cue("move")
        self._chosen = next(iter(self._wares()[self._index :]), None)

    def _set_count(self, count: int) -> None:
        item = self._chosen
        most = carried(self._playthrough.world, item) if item and self._selling else MOST
        self._count = max(1, min(count, most))

    def _click(self) -> None:
        pointer = self.kit.pointer
        if close_button(self.kit.screen.centred(*SIZE)).holds(pointer):
            self.close()
        for item, cell in self.cells().items():
            if cell.holds(pointer):
                self._choose(self._wares().index(item))
        for button in self.buttons():
            if button.rect.holds(pointer):
                button.push()

    def _open_tab(self, tab: str) -> None:
        self.kit.sound.cue("click")
        self._tab = tab
        self._turn_to(0)

    def _turn_page(self, way: int) -> None:
        self.kit.sound.cue("click")
        if 0 <= (first := (self._index // PAGE + way) * PAGE) < len(self._wares()):
            self._turn_to(first)

    def _step_count(self, way: int) -> None:
        self.kit.sound.cue("click")
        self._set_count(self._count + way * (BIG_STEP if self.kit.inputs.holds(Action.RUN) else 1))

    def _take_most(self) -> None:
        self.kit.sound.cue("click")
        if self._chosen:
            self._set_count(self._most(self._chosen))

    def _strike_deal(self) -> None:
        if not (item := self._chosen):
            return
        if reason := self._playthrough.attempt(deal := self._deal(item)):
            self._refuse(deal, reason)
        elif item not in self._wares():
            self._turn_to(self._index)
        else:
            self._set_count(self._count)


def _draw_gold(canvas: Canvas, card: Rect, top: int, gold: int, colour: Colour) -> None:
    canvas.number("ui.digits", str(gold), card.x + 118, card.y + top + 1, RIGHT, colour)
    canvas.sprite("ui.coin", card.x + 119, card.y + top)
