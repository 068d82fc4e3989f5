"""Tasks and open tips: a list, and beside it the chosen one's needs and reward."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import close_button, draw_board
from farmtale_client.hud.hints import Hint
from farmtale_client.hud.pin import can_pin, tips
from farmtale_client.hud.progress import (
    MOST_PARTS,
    draw_icon,
    hint_parts,
    label_of,
    parts_of,
    tally,
)
from farmtale_client.hud.slots import draw_gold, draw_stack
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GREEN, INK, RED
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import WORKING, Button, Dial, Menu, Widget
from farmtale_client.panels.notes import draw_notes
from farmtale_client.session.noted_hint import noted_hint
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.data import TaskState
from farmtale_core.api.game import Goods, Stack
from farmtale_core.api.story import Progress, present_hint

PAGE, MOST_REWARDS = 7, 4
TAG_TEXT = 7.5
"""The same at every text size, to leave the row to the task's name."""


class TasksPanel(Menu):
    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        self._playthrough, self._world = playthrough, playthrough.world
        self._states = states = self._world.state.story.tasks
        self._new = playthrough.new_tasks()
        playthrough.known_tasks.update(self._new)
        self._tips = tips(ctx.words, self._world)
        pinned, hidden = playthrough.pinned_task, playthrough.hidden_tips
        in_corner = pinned or noted_hint(self._world, None, hidden)
        self._tasks = self._new + sorted(
            [*sorted(states.keys() - self._new), *self._tips],
            key=lambda it: (
                it != pinned and not (it == in_corner and it in self._tips),
                states.get(it) is TaskState.FINISHED or it in hidden,
            ),
        )
        self._page, self._shown = 0, next(iter(self._tasks), None)
        self._has_clicked = False

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(390, 212)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._tasks) // PAGE))

    @property
    def pin_button(self) -> Rect:
        """For the pointer. Keys and a gamepad pin the task that they are on."""
        return self._board.part(326, 22, 48, 16)

    @property
    def _pinning(self) -> str:
        return "unpin" if self._shown == self._playthrough.pinned_task else "pin"

    @property
    def hide_button(self) -> Rect:
        """Only a tip has it."""
        return self._board.part(326, 180, 48, 16)

    @property
    def _hiding(self) -> str:
        return "show_tip" if self._shown in self._playthrough.hidden_tips else "hide_tip"

    def widgets(self) -> list[Widget]:
        board, pages = self._board, self._pages
        widgets: list[Widget] = [
            Button(task, board.part(10, 18 + 24 * row, 150, 22), lambda: None)
            for row, task in enumerate(self._tasks[self._page * PAGE :][:PAGE])
        ]
        if pages > 1:
            shown = f"{self._page + 1} / {pages}"
            widgets.append(Dial("menu-page", board.part(10, 187, 150, 16), shown, self._turn))
        return widgets or [Button("menu-close", board.part(42, 184, 86, 18), self.close)]

    def press(self, action: Action) -> None:
        clicked = action is Action.USE and self.ctx.inputs.pointing
        self._has_clicked |= clicked
        if action in (Action.PREVIOUS, Action.NEXT):
            self._turn(1 if action is Action.NEXT else -1)
            self._focus = self._shown
        elif clicked and close_button(self._board).holds(self.ctx.pointer):
            self.close()
        elif clicked and self.pin_button.holds(self.ctx.pointer):
            self._pin(self._shown)
        elif action is Action.PICK_UP or (clicked and self.hide_button.holds(self.ctx.pointer)):
            self._hide(self._shown)
        elif action in WORKING and not clicked and self.focused.name in self._tasks:
            self._pin(self.focused.name)
        else:
            super().press(Action.PAUSE if action is Action.TASKS else action)

    def targets(self) -> list[Rect]:
        return [*super().targets(), self.pin_button, self.hide_button, close_button(self._board)]

    def point(self) -> None:
        """A task that was clicked stays shown while the pointer crosses others to its button."""
        if not (self._has_clicked and (it := self._pointed_at()) and it.name in self._tasks):
            super().point()

    def draw(self, canvas: Canvas) -> None:
        card, words = self._board.part(168, 18, 212, 184), self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, self._board, words.say("tasks-title"))
        canvas.sprite("ui.close", *close_button(self._board)[:2])
        canvas.box("ui.slot", card)
        if self.focused.name in self._tasks:
            self._shown = self.focused.name
        if self._shown:
            draw = self._draw_tip if self._shown in self._tips else self._draw_task
            self._draw_heading(canvas, card.grown(-8), self._shown)
            draw(canvas, card.grown(-8), self._shown)
        else:
            room = card.part(16, 70, 180, 50)
            paragraph(canvas, words.say("tasks-none"), room, BODY, BROWN, CENTRE)
        hints: list[Hint] = [((Action.UP, Action.DOWN), "choose"), (Action.PAUSE, "close")]
        if self._shown in self._tips and not self.ctx.inputs.touching:
            hints.insert(1, (Action.PICK_UP, self._hiding))
        if can_pin(self._playthrough, self.focused.name) and not self.ctx.inputs.touching:
            hints.insert(1, (Action.ACCEPT, self._pinning))
        self.draw_widgets(
            canvas, [*hints, (self.page_turner, "page")] if self._pages > 1 else hints
        )

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        if widget.name not in self._tasks:
            super().draw_widget(canvas, widget, lit)
            return
        rect, finished = widget.rect, self._states.get(widget.name) is TaskState.FINISHED
        canvas.box("ui.chosen" if lit else "ui.slot", rect)
        mark = "ui.tick" if finished else "ui.talk" if widget.name in self._tips else "ui.goal"
        canvas.centred(mark, rect.x + 10, rect.y + 11)
        name = self._title(widget.name)
        room = rect.part(20, 0, 125, 22)
        if key := self._tag_of(widget.name):
            plate, wide = ("ui.warning", 25) if key == "new" else ("ui.tag", 32)
            tag, room = (
                rect.part(rect.width - wide - 4, 5, wide, 12),
                room._replace(width=124 - wide),
            )
            canvas.box(plate, tag)
            write(
                canvas, self.ctx.words.say(f"tasks-{key}"), tag.grown(-2), TAG_TEXT, CREAM, CENTRE
            )
        write(canvas, name, room, colour=BROWN if finished or key == "hidden" else INK)

    def _tag_of(self, name: str) -> str | None:
        if name == self._playthrough.pinned_task:
            return "pinned"
        if name in self._playthrough.hidden_tips:
            return "hidden"
        return "new" if name in self._new else None

    def _title(self, name: str) -> str:
        return self.ctx.words.name("goal" if name in self._tips else "task", name)

    def _draw_heading(self, canvas: Canvas, room: Rect, name: str) -> None:
        write(canvas, self._title(name), room.part(0, -3, 146, 16), colour=RED)
        if can_pin(self._playthrough, name):
            self.draw_button(canvas, self.pin_button, self.ctx.words.say(f"do-{self._pinning}"))
        canvas.fill(room.part(0, 14, room.width, 1), BROWN)

    def _draw_tip(self, canvas: Canvas, room: Rect, name: str) -> None:
        words, body = self.ctx.words, room.part(0, 18, room.width, room.height - 36)
        needs = hint_parts(self.ctx.systems, self._world, name)
        why = words.find(f"goal-{name}.description") or ""
        notes = [(words.say(f"hint-{name}"), INK), (why, BROWN)]
        draw_notes(canvas, notes, self._draw_needs(canvas, body, needs))
        self.draw_button(canvas, self.hide_button, words.say(f"do-{self._hiding}"))

    def _draw_needs(self, canvas: Canvas, room: Rect, needs: list[Progress]) -> Rect:
        """At the foot of the room. Returns what is left above them."""
        top = room.height - 17 * len(needs)
        for row, part in enumerate(needs):
            line = room.part(0, top + 17 * row, room.width, 16)
            draw_icon(canvas, self._world.pack, part, line.x, line.y)
            write(canvas, label_of(self.ctx.words, part), line.part(20, 0, 100, 16), SMALL)
            figures, colour = tally(part)
            write(canvas, figures, line.part(122, 0, 60, 16), SMALL, colour, RIGHT)
            if part.have >= part.need:
                canvas.sprite("ui.tick", line.right - 11, line.y + 3)
        return room._replace(height=top - 1)

    def _draw_task(self, canvas: Canvas, room: Rect, name: str) -> None:
        systems, words, world = self.ctx.systems, self.ctx.words, self._world
        task, state, hint = world.pack.tasks[name], self._states[name], present_hint(world, name)
        next_needs = hint_parts(systems, world, hint)
        status = words.say(f"hint-{hint}" if next_needs else f"tasks-{state}")
        colour = BROWN if state is TaskState.OPEN else GREEN
        write(canvas, status, room.part(0, 16, room.width, 13), SMALL, colour)
        needs = [*parts_of(systems, world, name), *next_needs][:MOST_PARTS]
        body = room.part(0, 30, room.width, 112 if task.reward or task.reward_gold else 138)
        text = words.find(f"task-{name}.description") or ""
        paragraph(canvas, text, self._draw_needs(canvas, body, needs))
        if not (task.reward or task.reward_gold):
            return
        canvas.fill(room.part(0, 145, room.width, 1), BROWN)
        write(canvas, words.say("reward-title"), room.part(0, 149, 44, 22), SMALL, BROWN)
        for index, gift in enumerate(task.reward[:MOST_REWARDS]):
            stack = Stack(Goods(gift.item, gift.quality), gift.count)
            draw_stack(canvas, room.part(48 + 25 * index, 149, 22, 22), stack)
        if gold := task.reward_gold:
            draw_gold(canvas, gold, room.right, room.y + 156)

    def _pin(self, task: str | None) -> None:
        """Or unpin it."""
        if can_pin(playthrough := self._playthrough, task):
            playthrough.pinned_task = None if task == playthrough.pinned_task else task
            playthrough.hidden_tips = tuple(it for it in playthrough.hidden_tips if it != task)
            self.ctx.sound.cue("click")

    def _hide(self, tip: str | None) -> None:
        """Keep it off the corner note, or let it come back."""
        if tip in self._tips:
            playthrough = self._playthrough
            playthrough.hidden_tips = tuple(sorted({*playthrough.hidden_tips} ^ {tip}))
            if tip == playthrough.pinned_task:
                playthrough.pinned_task = None
            self.ctx.sound.cue("click")

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages
        self._shown = next(iter(self._tasks[self._page * PAGE :]), None)
