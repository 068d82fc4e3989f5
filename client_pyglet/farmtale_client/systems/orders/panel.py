"""The board: who wants what, against what is carried, and for how much."""

from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note, Refusing
from farmtale_client.hud.hints import Hint
from farmtale_client.paint.canvas import BODY, CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.faces import draw_face
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.tooltip import draw_tooltip
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Reason
from farmtale_core.api.game import Goods, carried
from farmtale_core.commands import Decline, Deliver
from farmtale_core.orders import board_of, orders_of, pay_for, posted_in

ROWS = 3


class OrdersPanel(ListPanel):
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse = playthrough, refuse
        self._thanks = ""

    @property
    def orders(self) -> list[str]:
        return sorted(posted_in(self._playthrough.world.state))

    @property
    def count(self) -> int:
        return len(self.orders)

    def places(self) -> list[Rect]:
        return [self.board.part(10, 19 + 55 * row, 370, 54) for row in range(ROWS)]

    def buttons(self) -> list[Button]:
        both = [
            Button("do-deliver", self.board.part(226, 186, 75, 18), self._deliver),
            Button("do-decline", self.board.part(305, 186, 75, 18), self._ask_to_decline),
        ]
        return both if self._is_at_hand else []

    def act(self, action: Action) -> None:
        if self.count and self.confirms(action):
            self._deliver()
        elif self._is_at_hand and action is Action.DROP:
            self._ask_to_decline()

    def draw(self, canvas: Canvas) -> None:
        ctx, board, orders = self.ctx, self.board, self.orders
        self.draw_frame(canvas, ctx.words.say("orders-title"))
        if not orders:
            canvas.sprite("ui.board", board.centre[0] - 13, board.y + 70, times=2)
            text = ctx.words.say("orders-none")
            paragraph(canvas, text, board.part(60, 108, 270, 60), BODY, BROWN, CENTRE)
        for index, cell in self.cells().items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_order(canvas, cell, orders[index])
        self.draw_pager(canvas)
        left, (line, colour) = 108 if self.pages > 1 else 12, self._footnote()
        width = (222 if self._is_at_hand else 378) - left
        write(canvas, line, board.part(left, 186, width, 18), SMALL, colour)
        hints: list[Hint] = []
        for button in self.buttons():
            able = button.name != "do-deliver" or self._can_deliver(orders[self.index])
            self.draw_button(canvas, button.rect, ctx.words.say(button.name), enabled=able)
            hints = [(Action.ACCEPT, "deliver"), (Action.DROP, "decline")]
        self.draw_hints(canvas, *hints)
        for index, cell in self.cells().items():
            if ctx.inputs.pointing and _icon_in(cell).holds(ctx.pointer):
                world = self._playthrough.world
                draw_tooltip(canvas, ctx, world, Goods(posted_in(world.state)[orders[index]]))

    @property
    def _is_at_hand(self) -> bool:
        check = self._playthrough.game.check
        return any(check(Decline(it)) is not Reason.OUT_OF_REACH for it in self.orders[:1])

    def _can_deliver(self, order: str) -> bool:
        return not self._playthrough.game.check(Deliver(order))

    def _footnote(self) -> Note:
        words, board = self.ctx.words, board_of(self._playthrough.game.pack)
        if self._thanks or not (self.count and board):
            return self._thanks, GREEN
        if self._is_at_hand:
            return words.say("orders-no-hurry"), BROWN
        return words.say("orders-away", place=words.name("level", board.at.level)), BROWN

    def _draw_order(self, canvas: Canvas, cell: Rect, order: str) -> None:
        words, world = self.ctx.words, self._playthrough.world
        kind, item = orders_of(world.pack)[order], posted_in(world.state)[order]
        have = carried(world, item)
        mood = "happy" if have >= kind.count else "neutral"
        draw_face(canvas, self.ctx.atlas, kind.from_, cell.part(4, 3, 48, 48), mood)
        write(canvas, words.name("speaker", kind.from_), cell.part(59, 4, 176, 15), BODY, RED)
        paragraph(canvas, words.find(f"order-{order}") or "", cell.part(59, 20, 176, 31))
        canvas.fill(cell.part(239, 6, 1, 42), faded(BROWN, 0.35))
        canvas.sprite(f"item.{item}", *_icon_in(cell)[:2], times=2)
        wants = words.say("orders-wants", item=words.name("item", item), count=kind.count)
        write(canvas, wants, cell.part(279, 4, 87, 15), BODY)
        line, colour = words.say("orders-carried", count=have), GREEN if have >= kind.count else RED
        write(canvas, line, cell.part(279, 20, 87, 14), SMALL, colour)
        canvas.sprite("ui.coin", cell.x + 279, cell.y + 37)
        pay = str(pay_for(world.pack, order, item))
        write(canvas, pay, cell.part(291, 34, 66, 15), BODY, INK)

    def _deliver(self) -> None:
        words, world, order = self.ctx.words, self._playthrough.world, self.orders[self.index]
        before, sender = world.player.money, orders_of(world.pack)[order].from_
        if self._do(Deliver(order)):
            gold, name = world.player.money - before, words.name("speaker", sender)
            self._thanks, self.seconds = words.say("orders-paid", name=name, gold=gold), 0.0

    def _ask_to_decline(self) -> None:
        confirm = "do-decline", partial(self._do, Decline(self.orders[self.index]))
        text = self.ctx.words.say("orders-decline-ask")
        self.open(MessagePanel(self.ctx, "do-decline", text, confirm=confirm))

    def _do(self, command: Command) -> bool:
        self._thanks = ""
        if reason := self._playthrough.attempt(command):
            self._refuse(command, reason)
        self.choose(self.index)
        return not reason


def _icon_in(cell: Rect) -> Rect:
    return cell.part(243, 11, 32, 32)
