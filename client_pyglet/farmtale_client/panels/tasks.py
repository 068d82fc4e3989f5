"""The tasks taken so far: a list, and beside it the chosen one's needs and reward."""

from farmtale_client.control.bindings import Action
from farmtale_client.hud.hints import Hint
from farmtale_client.hud.slots import draw_stack
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GREEN, INK, RED
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import paragraph, write
from farmtale_client.panels.menu import Button, Dial, Menu, Widget
from farmtale_client.panels.panel import draw_board
from farmtale_client.playthrough import Playthrough
from farmtale_core.schema.names import TaskState
from farmtale_core.state.player import Stack
from farmtale_core.story.hints import task_progress

PAGE, MOST_NEEDS, MOST_REWARDS = 6, 4, 4
TAG_TEXT = 7.5
"""The same at every text size, to leave the row to the task's name."""


class TasksPanel(Menu):
    def __init__(self, kit: Kit, playthrough: Playthrough) -> None:
        super().__init__(kit)
        self._world = playthrough.world
        self._states = states = self._world.state.story.tasks
        self._new = playthrough.new_tasks()
        playthrough.known_tasks.update(self._new)
        rest = states.keys() - self._new
        self._tasks = self._new + sorted(
            rest, key=lambda it: (states[it] is TaskState.FINISHED, it)
        )
        self._page, self._shown = 0, next(iter(self._tasks), None)

    @property
    def _board(self) -> Rect:
        return self.kit.screen.centred(390, 212)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._tasks) // PAGE))

    def widgets(self) -> list[Widget]:
        board, pages = self._board, self._pages
        widgets: list[Widget] = [
            Button(task, board.part(10, 18 + 24 * row, 150, 22), lambda: None)
            for row, task in enumerate(self._tasks[self._page * PAGE :][:PAGE])
        ]
        if pages > 1:
            shown = f"{self._page + 1} / {pages}"
            widgets.append(Dial("menu-page", board.part(10, 164, 150, 16), shown, self._turn))
        return [*widgets, Button("menu-close", board.part(42, 184, 86, 18), self.close)]

    def press(self, action: Action) -> None:
        if action in (Action.PREVIOUS, Action.NEXT):
            self._turn(1 if action is Action.NEXT else -1)
            self._focus = self._shown
        else:
            super().press(Action.PAUSE if action is Action.TASKS else action)

    def draw(self, canvas: Canvas) -> None:
        card, words = self._board.part(168, 18, 212, 184), self.kit.words
        self.dim_the_world(canvas)
        draw_board(canvas, self._board, words.say("tasks-title"))
        canvas.box("ui.slot", card)
        if self.focused.name in self._states:
            self._shown = self.focused.name
        if self._shown:
            self._draw_task(canvas, card.grown(-8), self._shown)
        else:
            room = card.part(16, 70, 180, 50)
            paragraph(canvas, words.say("tasks-none"), room, BODY, BROWN, CENTRE)
        hints: list[Hint] = [((Action.UP, Action.DOWN), "choose"), (Action.PAUSE, "close")]
        self.draw_widgets(canvas, [*hints, (Action.NEXT, "page")] if self._pages > 1 else hints)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        if not (state := self._states.get(widget.name)):
            super().draw_widget(canvas, widget, lit)
            return
        rect, finished = widget.rect, state is TaskState.FINISHED
        canvas.box("ui.chosen" if lit else "ui.slot", rect)
        canvas.sprite("ui.tick" if finished else "ui.goal", rect.x + 5, rect.y + 6)
        name = self.kit.words.name("task", widget.name)
        room = rect.part(20, 0, 125, 22)
        if widget.name in self._new:
            tag, room = rect.part(rect.width - 29, 5, 25, 12), room._replace(width=99)
            canvas.box("ui.warning", tag)
            write(canvas, self.kit.words.say("tasks-new"), tag.grown(-2), TAG_TEXT, CREAM, CENTRE)
        write(canvas, name, room, colour=BROWN if finished else INK)

    def _draw_task(self, canvas: Canvas, room: Rect, name: str) -> None:
        words, task, state = self.kit.words, self._world.pack.tasks[name], self._states[name]
        write(canvas, words.name("task", name), room.part(0, -2, 134, 14), colour=RED)
        colour = BROWN if state is TaskState.OPEN else GREEN
        write(canvas, words.say(f"tasks-{state}"), room.part(138, -2, 58, 14), SMALL, colour, RIGHT)
        canvas.fill(room.part(0, 14, room.width, 1), BROWN)
        needs = task_progress(self._world, name)[:MOST_NEEDS]
        top = 142 - 17 * len(needs)
        text = words.find(f"task-{name}.description") or ""
        paragraph(canvas, text, room.part(0, 18, room.width, top - 20))
        for row, (kind, counted, have, need, _) in enumerate(needs):
            line = room.part(0, top + 17 * row, room.width, 16)
            if kind == "item":
                canvas.sprite(f"item.{counted}", line.x, line.y)
            else:
                canvas.sprite("ui.coin" if kind == "gold" else "ui.goal", line.x + 4, line.y + 4)
            label = words.say("shop-purse") if kind == "gold" else words.name(kind, counted)
            write(canvas, label, line.part(20, 0, 110, 16), SMALL)
            colour = GREEN if have >= need else RED
            write(canvas, f"{have} / {need}", line.part(132, 0, 50, 16), SMALL, colour, RIGHT)
            if have >= need:
                canvas.sprite("ui.tick", line.right - 11, line.y + 3)
        if not (task.reward or task.reward_gold):
            return
        canvas.fill(room.part(0, 145, room.width, 1), BROWN)
        write(canvas, words.say("reward-title"), room.part(0, 149, 44, 22), SMALL, BROWN)
        for index, gift in enumerate(task.reward[:MOST_REWARDS]):
            draw_stack(
                canvas, room.part(48 + 25 * index, 149, 22, 22), Stack(gift.item, gift.count)
            )
        if gold := task.reward_gold:
            canvas.number("ui.digits", str(gold), room.right - 10, room.y + 157, RIGHT, INK)
            canvas.sprite("ui.coin", room.right - 9, room.y + 156)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages
        self._shown = next(iter(self._tasks[self._page * PAGE :]), None)
