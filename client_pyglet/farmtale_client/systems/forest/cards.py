"""The pages that stop an expedition's clock: how to play, the map, and the outcome."""

from farmtale_client.control.bindings import Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import WALK, Hint, draw_hint_row
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, NIGHT, PLAIN, RED, faded
from farmtale_client.paint.text_boxes import line_height, paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.forest.chart import draw_large_chart
from farmtale_client.systems.forest.messages import counted, worth
from farmtale_core.api.game import World
from farmtale_core.forest import Homecoming, Outcome, View

DEAF_SECONDS = 0.4
"""So that a press meant for what came before does not turn the page unread."""
_CLOSING = (Action.ACCEPT, Action.USE, Action.INTERACT, Action.PAUSE, Action.CANCEL)
_LESSONS = {"goal": "forest.do.explore", "sound": "forest.do.lurk", "lamp": "forest.do.light"}
_LESSONS |= {"fight": "forest.do.attack", "home": "forest.do.leave"}
_FIRST_LESSONS = ("goal", "sound", "home")


def _button_on(board: Rect) -> Rect:
    return board.part((board.width - 110) // 2, board.height - 26, 110, 18)


class Card(Panel):
    def press(self, action: Action) -> None:
        if action in (*_CLOSING, Action.MAP, Action.HISTORY) and self.seconds >= DEAF_SECONDS:
            self.close()

    def draw_page(self, canvas: Canvas, board: Rect, title: str, button: str) -> None:
        self.dim_the_world(canvas)
        draw_board(canvas, board, self.ctx.words.say(title))
        self.draw_button(canvas, _button_on(board), self.ctx.words.say(button), lit=True)


class HowTo(Card):
    def __init__(self, ctx: Context, seen: View, brief: bool = False) -> None:
        """`brief` leaves out what the buttons explain, for one who has time to read those."""
        super().__init__(ctx)
        self._seen, self._brief = seen, brief

    def draw(self, canvas: Canvas) -> None:
        ctx, seen = self.ctx, self._seen
        lessons = _LESSONS | {str(seen.mode) if seen.timed else "untimed": "ui.bolt"}
        if _LESSONS["lamp"] not in ctx.atlas:
            lessons["lamp"] = "item.lamp"
        if self._brief:
            lessons = {name: lessons[name] for name in _FIRST_LESSONS}
        tall = 46 + 30 * len(lessons)
        board = ctx.viewport.centred(400, tall).part(0, -4, 400, tall)
        self.draw_page(canvas, board, "forest-title", "forest-begin")
        for row, (name, icon) in enumerate(lessons.items()):
            slot = board.part(14, 18 + row * 30, 22, 22)
            canvas.box("ui.slot", slot)
            canvas.centred(icon, *slot.centre)
            key = "forest-how-search" if name == "goal" and not seen.timed else f"forest-how-{name}"
            text = ctx.words.say(key, stages=seen.rules.stages)
            height = len(canvas.lines(text, 345, SMALL)) * line_height(canvas)
            paragraph(canvas, text, slot.part(29, max(0, 22 - height) // 2, 345, 27), SMALL)
        draw_hint_row(canvas, ctx, self._hints())

    def _hints(self) -> list[Hint]:
        always: list[Hint] = [(Action.MAP, "map"), (Action.HISTORY, "forest_help")]
        if self.ctx.inputs.touching:
            return [(Action.USE, "forest_click")]
        if self.ctx.inputs.device is Device.MOUSE:
            return [(Action.USE, "forest_click"), (Action.EAT, "forest_drop"), *always]
        return [
            (WALK, "walk"),
            ((Action.PREVIOUS, Action.NEXT), "choose"),
            (Action.ACCEPT, "forest_act"),
            (Action.EAT, "forest_lamp"),
            (Action.BAG, "bag"),
            *always,
        ]


class MapCard(Card):
    def __init__(self, ctx: Context, seen: View) -> None:
        super().__init__(ctx)
        self._seen = seen

    def press(self, action: Action) -> None:
        """The player asked for it, so a glance may be as short as they like."""
        if action is Action.PAUSE:
            self.close()
        else:
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        board = self.ctx.viewport.centred(316, 246).part(0, 4, 316, 246)
        self.draw_page(canvas, board, "forest-title", "do-close")
        rect = board.part(12, 15, 294, 200)
        draw_large_chart(canvas, self.ctx, self._seen, None, rect, self.seconds)


class OutcomeCard(Card):
    def __init__(self, ctx: Context, world: World, home: Homecoming) -> None:
        super().__init__(ctx)
        self._world, self.home = world, home

    @property
    def _rows(self) -> int:
        return min(5, max(1, (len(self.home.finds) + 1) // 2))

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(300, 122 + self._rows * 24)

    def press(self, action: Action) -> None:
        """A fall finds the player hammering at the attack. Only a press after a lull closes it."""
        on_button = self.ctx.inputs.pointing and _button_on(self._board).holds(self.ctx.pointer)
        if action is not Action.USE or on_button:
            super().press(action)
        if action is Action.ACCEPT:
            self.seconds = 0.0

    def draw(self, canvas: Canvas) -> None:
        words, home = self.ctx.words, self.home
        kept, rows, board = home.outcome is Outcome.ESCAPED, self._rows, self._board
        self.draw_page(canvas, board, f"forest-{home.outcome}", "do-go_on")
        story = words.say(
            f"forest-{home.outcome}.{'empty' if kept and not home.finds else 'story'}"
        )
        paragraph(canvas, story, board.part(16, 19, 268, 28), BODY, INK, CENTRE)
        for index, (item, count) in enumerate(sorted(home.finds.items())[: 2 * rows]):
            slot = board.part(22 + index % 2 * 134, 52 + index // 2 * 24, 22, 22)
            canvas.box("ui.slot", slot)
            canvas.sprite(f"item.{item}", slot.x + 3, slot.y + 3, tint=PLAIN if kept else _GONE)
            label = counted(words, item, count)
            write(canvas, label, slot.part(26, 0, 100, 22), SMALL, INK if kept else BROWN)
        if not home.finds:
            line = words.say("forest-no-finds")
            write(canvas, line, board.part(16, 52, 268, 22), SMALL, BROWN, CENTRE)
        foot = board.part(18, 62 + rows * 24, 264, 14)
        canvas.fill(foot.part(0, -4, foot.width, 1), faded(BROWN, 0.5))
        hours, minutes = divmod(home.minutes, 60)
        cost = words.say("forest-cost", stages=home.stages, hours=hours, minutes=minutes)
        write(canvas, cost, foot._replace(width=150), SMALL, BROWN)
        if gold := worth(self._world, home.finds):
            line = words.say("forest-worth" if kept else "forest-worth-lost", gold=gold)
            write(canvas, line, foot.part(154, 0, 110, 14), SMALL, GREEN if kept else RED, RIGHT)


_GONE = faded(NIGHT, 0.45)
