"""The bag and, beside it, any open chest. Clicks become the core's slot gestures."""

from math import inf

from farmtale_client.control.bindings import DIRECTIONS, Action, Device
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.framework.system import Refusing
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hints import Hint, draw_hint_row, draw_key
from farmtale_client.hud.slots import SIDE, STEP, draw_slots, draw_stack, grid
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import neighbour
from farmtale_client.panels.tooltip import draw_tooltip
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Reason
from farmtale_core import commands as c
from farmtale_core.api.game import CURSOR, own_slots
from farmtale_core.containers import chest_slots, opened_chest, visible_slots

CLOSING = (Action.PAUSE, Action.BAG, Action.INTERACT)
HINTS: tuple[Hint, ...] = (
    (Action.USE, "lift"),
    (Action.EAT, "half"),
    ((Action.RUN, Action.USE), "quick_move"),
    (Action.PAUSE, "close"),
)
BAG_COLUMNS, CHEST_COLUMNS, CHEST_ROWS = 10, (4, 6, 8), 5
PAGE = 6 * BAG_COLUMNS
"""A bag with more slots is shown a page at a time."""
MARGIN, TOP, GAP, PAGER_HEIGHT = 9, 17, 8, 16
NOTE_HEIGHT, BUTTON_STEP, BUTTON_HEIGHT, BUTTON_INSET = 15, 112, 17, 7
TOOLTIP_ROOM = 90
"""Is left under a bag and a chest, which leave none beside them."""
TIDYING: dict[Action, Command] = {Action.DROP: c.Sort(), Action.PICK_UP: c.StoreMatching()}
DOUBLE_CLICK_SECONDS, TOOLTIP_SECONDS, TOUCH_TOOLTIP_SECONDS = 0.3, 0.15, 0.5


class BagPanel(Panel):
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse = playthrough, refuse
        self._page = 0
        self._drag: tuple[Action, list[int]] | None = None
        self._lifted: tuple[int | None, float] = None, -inf
        self._placed: tuple[int | None, float] = None, -inf
        self._hovered: tuple[int | None, float] = self._pointed_at(), 0.0
        if not ctx.inputs.pointing:
            self._steer_to(playthrough.world.player.chosen_slot)

    def boards(self) -> tuple[Rect, Rect | None]:
        """The bag's and the chest's."""
        stored, width = self._chest_size, BAG_COLUMNS * STEP + 2 * MARGIN - 1
        height = self._hotbar_top + _rows(len(self._hotbar), BAG_COLUMNS) * STEP + MARGIN
        if not stored:
            return self.ctx.viewport.centred(width, height), None
        wide = self._chest_columns * STEP + 2 * MARGIN - 1
        tall = TOP + _rows(stored, self._chest_columns) * STEP + MARGIN
        tall += NOTE_HEIGHT if self._chest_note else 0
        both = self.ctx.viewport.centred(wide + GAP + width, max(height, tall))
        both = both._replace(y=max(TOP, both.y - TOOLTIP_ROOM // 2))
        return both.part(wide + GAP, 0, width, height), both.part(0, 0, wide, tall)

    def slot_rects(self) -> dict[int, Rect]:
        """Those on show, by the core's slot numbers: hotbar, bag, chest."""
        (bag, chest), hotbar = self.boards(), self._hotbar
        left, inset = bag.x + MARGIN, max(0, BAG_COLUMNS - len(hotbar)) * STEP // 2
        groups = [
            (hotbar, left + inset, bag.y + self._hotbar_top, BAG_COLUMNS),
            (self._bag[self._page * PAGE :][:PAGE], left, bag.y + TOP, BAG_COLUMNS),
        ]
        if chest:
            stored = chest_slots(self._playthrough.world)
            groups.append((stored, chest.x + MARGIN, chest.y + TOP, self._chest_columns))
        return {
            slot: rect
            for slots, x, y, columns in groups
            for slot, rect in zip(slots, grid(x, y, len(slots), columns), strict=True)
        }

    def page_buttons(self) -> dict[int, Rect]:
        """By the way that each turns. A bag of one page has none."""
        if self._pages == 1:
            return {}
        board, top = self.boards()[0], self._hotbar_top - PAGER_HEIGHT - GAP // 2
        lefts = {way: board.width // 2 - 11 + 36 * way for way in (-1, 1)}
        return {way: board.part(left, top, 22, PAGER_HEIGHT) for way, left in lefts.items()}

    def tidying_buttons(self) -> dict[Action, Rect]:
        """On the foot of the bag's board, by the key that does the same."""
        bag, chest = self.boards()
        actions = [Action.PICK_UP, Action.DROP] if chest else [Action.DROP]
        left = (bag.width - len(actions) * BUTTON_STEP) // 2 + 2
        return {
            it: bag.part(
                left + n * BUTTON_STEP, bag.height - BUTTON_INSET, BUTTON_STEP - 4, BUTTON_HEIGHT
            )
            for n, it in enumerate(actions)
        }

    def close(self) -> None:
        self._playthrough.attempt(c.Close())
        super().close()

    def press(self, action: Action) -> None:
        action = Action.USE if action is Action.ACCEPT else action
        on_close = close_button(self.boards()[0]).holds(self.ctx.pointer)
        if action in CLOSING or (action is Action.USE and on_close):
            self.close()
        elif action in (Action.USE, Action.EAT) and (slot := self._pointed_at()) is not None:
            self._click(action, slot)
        elif command := self._tidying(action):
            self._gesture(command)
        elif way := self._paging(action):
            self._page = (self._page + way) % self._pages
            self.ctx.sound.cue("click")
            self.point()
        elif action in DIRECTIONS:
            self._step(*DIRECTIONS[action])

    def point(self) -> None:
        slot = self._pointed_at()
        if slot != self._hovered[0]:
            self._hovered = slot, self.seconds
        if self._drag and slot is not None and slot not in self._drag[1]:
            self._drag[1].append(slot)

    def release(self, action: Action) -> None:
        action = Action.USE if action is Action.ACCEPT else action
        if self._drag and self._drag[0] is action:
            slots, one, self._drag = self._drag[1], action is Action.EAT, None
            self._gesture(c.Place(slots[0], one) if len(slots) == 1 else c.Spread(slots, one))
            self._placed = slots[0] if len(slots) == 1 and not one else None, self.seconds
        if self.ctx.inputs.touching:
            self._hovered = None, 0.0  # only a finger that rests gets a tooltip
        if action is Action.USE and self.ctx.inputs.pointing:
            self._drop()

    def handling(self) -> Handling:
        return Handling.PAGES if self._pointed_at() is None else Handling.THINGS

    def targets(self) -> list[Rect]:
        closer = close_button(self.boards()[0])
        buttons = *self.page_buttons().values(), *self.tidying_buttons().values()
        return [*self.slot_rects().values(), *buttons, closer]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        holds = self.ctx.inputs.holds
        if self._drag and not (holds(self._drag[0]) or holds(Action.ACCEPT)):  # focus was lost
            self._drag = None

    def draw(self, canvas: Canvas) -> None:
        world, words, (bag, chest) = self._playthrough.world, self.ctx.words, self.boards()
        self.dim_the_world(canvas)
        draw_board(canvas, bag, words.say("bag-title"))
        canvas.sprite("ui.close", *close_button(bag)[:2])
        if chest and (opened := opened_chest(world)):
            draw_board(canvas, chest, words.name("item", opened.item))
            foot = chest.part(MARGIN, chest.height - NOTE_HEIGHT - 7, chest.width - 2 * MARGIN, 15)
            write(canvas, self._chest_note or "", foot, SMALL, GREEN, CENTRE)
        slots, (hovered, since) = visible_slots(world), self._hovered
        marked = self._drag[1] if self._drag else [hovered]
        draw_slots(canvas, self.slot_rects(), slots, marked)
        for action, rect in self.tidying_buttons().items():
            self._draw_tidying(canvas, action, rect)
        if arrows := self.page_buttons():
            for way, label in ((-1, "←"), (1, "→")):
                self.draw_button(canvas, arrows[way], label)
            place = f"{self._page + 1} / {self._pages}"
            canvas.text(place, bag.centre[0], arrows[1].centre[1], SMALL, BROWN, CENTRE)
        draw_hint_row(canvas, self.ctx, (*HINTS, (self.page_turner, "page")) if arrows else HINTS)
        if lifted := slots.get(CURSOR):
            x, y = self.ctx.pointer
            draw_stack(canvas, Rect(x - 14, y - 14, SIDE, SIDE), lifted)
        elif hovered is not None and hovered in slots and self.seconds - since >= self._tip_delay:
            with_buttons = bag._replace(height=bag.height + BUTTON_HEIGHT - BUTTON_INSET)
            draw_tooltip(canvas, self.ctx, world, slots[hovered].goods, with_buttons)

    def _draw_tidying(self, canvas: Canvas, action: Action, rect: Rect) -> None:
        ctx, command = self.ctx, TIDYING[action]
        opacity = 0.45 if self._playthrough.game.check(command) else 1
        lit = opacity == 1 and ctx.inputs.pointing and rect.holds(ctx.pointer)
        canvas.box("ui.button_lit" if lit else "ui.button", rect)
        key = 0 if ctx.inputs.touching else 17
        if key:
            draw_key(canvas, ctx, action, rect.part(3, 3, key, 11), CENTRE)
        room = rect.part(key + 4, 1, rect.width - key - 8, 14)
        write(canvas, ctx.words.say(f"do-{command.cmd}"), room, SMALL, faded(INK, opacity), CENTRE)

    def _tidying(self, action: Action) -> Command | None:
        clicked = action is Action.USE and self.ctx.inputs.pointing
        for key, button in self.tidying_buttons().items():
            if action is key or (clicked and button.holds(self.ctx.pointer)):
                return TIDYING[key]
        return None

    @property
    def _tip_delay(self) -> float:
        return TOUCH_TOOLTIP_SECONDS if self.ctx.inputs.touching else TOOLTIP_SECONDS

    @property
    def _hotbar(self) -> range:
        return range(self._playthrough.game.pack.inventory.hotbar)

    @property
    def _bag(self) -> range:
        return own_slots(self._playthrough.world)[len(self._hotbar) :]

    @property
    def _pages(self) -> int:
        return max(1, _rows(len(self._bag), PAGE))

    @property
    def _hotbar_top(self) -> int:
        rows = _rows(len(self._bag[:PAGE]), BAG_COLUMNS)
        return TOP + rows * STEP + GAP + (PAGER_HEIGHT if self._pages > 1 else 0)

    @property
    def _chest_size(self) -> int:
        return len(chest_slots(self._playthrough.world))

    @property
    def _chest_columns(self) -> int:
        """A larger chest grows wider, to stay on the screen."""
        roomy = (it for it in CHEST_COLUMNS if self._chest_size <= it * CHEST_ROWS)
        return next(roomy, max(CHEST_COLUMNS[-1], _rows(self._chest_size, 8)))

    @property
    def _chest_note(self) -> str | None:
        words, world = self.ctx.words, self._playthrough.world
        if not (chest := opened_chest(world)):
            return None
        return self.ctx.systems.first(lambda it: it.chest_note(words, world, chest))

    def _paging(self, action: Action) -> int:
        """Which way this press turns the page, if it does."""
        for way, button in self.page_buttons().items():
            clicked = action is Action.USE and button.holds(self.ctx.pointer)
            if clicked or action is (Action.NEXT if way > 0 else Action.PREVIOUS):
                return way
        return 0

    def _step(self, dx: int, dy: int) -> None:
        rects, slot = self.slot_rects(), self._pointed_at()
        index = 0 if slot is None else neighbour([*rects.values()], rects[slot], dx, dy)
        self._steer_to([*rects][index])
        self.ctx.sound.cue("move")

    def _steer_to(self, slot: int) -> None:
        """Keys and gamepads move the pointer from slot to slot, and so get every gesture."""
        inputs, rect, scale = self.ctx.inputs, self.slot_rects()[slot], self.ctx.viewport.scale
        inputs.pointer = (rect.right - 4) * scale, (rect.y + 6) * scale
        if inputs.pointing:
            inputs.device = Device.KEYS
        self.point()

    def _pointed_at(self) -> int | None:
        pointer = self.ctx.pointer
        return next((n for n, it in self.slot_rects().items() if it.holds(pointer)), None)

    def _click(self, button: Action, slot: int) -> None:
        left = button is Action.USE
        after_lifting, after_placing = (
            left and slot == where and self.seconds - when <= DOUBLE_CLICK_SECONDS
            for where, when in (self._lifted, self._placed)
        )
        self._lifted = self._placed = None, -inf
        if left and self.ctx.inputs.holds(Action.RUN):
            self._gesture(c.QuickMove(slot))
        elif CURSOR not in self._playthrough.world.player.slots:
            self._gesture(c.Lift(slot, half=not left))
            self._lifted = slot if left else None, self.seconds
            if after_placing:  # a double click with a stack in hand, such as a drag leaves
                self._gesture(c.Gather())
        elif after_lifting:
            self._gesture(c.Gather())
        else:
            self._drag = button, [slot]

    def _drop(self) -> None:
        """A stack goes where it was dragged to, and changes places with what was there."""
        start, end = self._lifted[0], self._pointed_at()
        if start is not None and end is not None and end != start:
            self._gesture(c.Place(end))
            if CURSOR in self._playthrough.world.player.slots:
                self._gesture(c.Place(start))
            self._lifted = None, -inf

    def _gesture(self, command: Command) -> None:
        # A gesture that would change nothing, such as lifting from an empty slot, needs no remark.
        if (reason := self._playthrough.attempt(command)) and reason is not Reason.BAD_TARGET:
            self._refuse(command, reason)
        elif not reason:
            self.ctx.sound.cue("slot")


def _rows(count: int, columns: int) -> int:
    return -(-count // columns)
