"""The page on which the player chooses what to take into the forest."""

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import WALK, Hint, draw_hint_row
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GREEN, INK, PLAIN, RED, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.forest.cards import DEAF_SECONDS
from farmtale_client.systems.forest.messages import item_summary
from farmtale_core import Reason
from farmtale_core.forest import View, screen
from farmtale_core.forest import commands as c

COLUMNS, ROWS, CELL = 12, 2, 26
_SCROLLS = {Action.PREVIOUS: (0, -ROWS), Action.NEXT: (0, ROWS)}


class PackingPage(Panel):
    """The cursor runs over the player's own things, and then to the button."""

    can_be_closed = False

    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        self._playthrough = playthrough
        self.cursor = 0
        self._full = False

    @property
    def _own(self) -> dict[str, tuple[int, int]]:
        return screen.packing_list(self._playthrough.world) if self._seen else {}

    @property
    def _seen(self) -> View | None:
        seen = screen.view(self._playthrough.world)
        return seen if seen and seen.packing else None

    @property
    def is_open(self) -> bool:
        return self._seen is not None

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(344, 206).part(0, -4, 344, 206)

    def cell(self, index: int) -> Rect:
        """A list too long for the page scrolls with the cursor."""
        last = min(self.cursor, len(self._own) - 1) // COLUMNS
        row = index // COLUMNS - max(0, last - ROWS + 1)
        return self._board.part(17 + index % COLUMNS * CELL, 32 + row * CELL, 24, 24)

    @property
    def button(self) -> Rect:
        return self._board.part(117, 180, 110, 18)

    def _shown(self) -> list[int]:
        area = self._board.part(0, 32, 344, ROWS * CELL)
        return [it for it in range(len(self._own)) if area.holds(self.cell(it).centre)]

    def point(self) -> None:
        if (index := self._pointed_at()) is not None:
            self.cursor = index

    def targets(self) -> list[Rect]:
        return [self.button, *map(self.cell, self._shown())]

    def _pointed_at(self) -> int | None:
        if self.button.holds(self.ctx.pointer):
            return len(self._own)
        return next((it for it in self._shown() if self.cell(it).holds(self.ctx.pointer)), None)

    def press(self, action: Action) -> None:
        own, clicked = self._own, self.ctx.inputs.pointing and action in (Action.USE, Action.EAT)
        if self.seconds < DEAF_SECONDS or (clicked and self._pointed_at() is None):
            return
        self._full = False
        if clicked:
            self.point()
        if way := (DIRECTIONS | _SCROLLS).get(action):
            dx, dy = way
            self.cursor = max(0, min(len(own), self.cursor + dx + dy * COLUMNS))
            self.ctx.sound.cue("move")
        elif self.cursor >= len(own):
            if action in (Action.ACCEPT, Action.USE, Action.INTERACT):
                self._playthrough.attempt(c.SetOut())
        elif action in (Action.ACCEPT, Action.USE, Action.INTERACT):
            packed, has = own[item := list(own)[self.cursor]]
            self._bring(item, packed + 1 if packed < has else 0)
        elif action in (Action.DROP, Action.EAT, Action.CANCEL):
            packed, _ = own[item := list(own)[self.cursor]]
            self._bring(item, max(0, packed - 1))

    def _bring(self, item: str, count: int) -> None:
        """What takes no room is packed all at once."""
        if count and (seen := self._seen) and not seen.gear[item].bulk:
            packed, has = self._own[item]
            count = has if count > packed else 0
        if reason := self._playthrough.attempt(bring := c.Bring(item, count)):
            self._playthrough.note_refusal(bring, reason)
        self._full = reason is Reason.BAG_FULL
        self.ctx.sound.cue("refuse" if reason else "slot")

    def draw(self, canvas: Canvas) -> None:
        if not (seen := self._seen):
            return
        words, board, own = self.ctx.words, self._board, self._own
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("forest-pack-title"))
        write(canvas, words.say("forest-pack-own"), board.part(17, 18, 310, 12), SMALL, BROWN)
        for index in range(COLUMNS * ROWS if own else 0):
            rect = board.part(17 + index % COLUMNS * CELL, 32 + index // COLUMNS * CELL, 24, 24)
            canvas.box("ui.slot", rect, faded(PLAIN, 0.4))
        for index in self._shown():
            item, rect = list(own)[index], self.cell(index)
            packed, has = own[item]
            canvas.box("ui.chosen" if index == self.cursor else "ui.slot", rect)
            self._draw_item(canvas, rect, item, has - packed)
        if not own:
            line = words.say("forest-pack-nothing")
            paragraph(canvas, line, board.part(17, 40, 310, 40), SMALL, INK, CENTRE)
        self._draw_note(canvas, seen, board.part(17, 88, 310, 26))
        write(canvas, words.say("forest-pack-bag"), board.part(17, 120, 220, 12), SMALL, BROWN)
        load = words.say("forest-load", load=seen.load, most=seen.rules.carry)
        colour = RED if seen.load >= seen.rules.carry else GREEN
        write(canvas, load, board.part(237, 120, 90, 12), SMALL, colour, RIGHT)
        step = min(CELL, 310 // max(1, len(seen.bag)))
        for index, (item, count) in enumerate(seen.bag.items()):
            canvas.box("ui.slot", rect := board.part(17 + index * step, 134, 24, 24))
            self._draw_item(canvas, rect, item, count)
        write(
            canvas,
            words.say("forest-pack-safe"),
            board.part(17, 162, 310, 12),
            SMALL,
            BROWN,
            CENTRE,
        )
        self.draw_button(canvas, self.button, words.say("forest-set-out"), self.cursor >= len(own))
        draw_hint_row(canvas, self.ctx, self._hints())

    def _draw_item(self, canvas: Canvas, rect: Rect, item: str, count: int) -> None:
        canvas.sprite(
            f"item.{item}", rect.x + 4, rect.y + 4, tint=faded(PLAIN, 1 if count else 0.3)
        )
        if count > 1:
            canvas.number("ui.count", str(count), rect.right - 1, rect.bottom - 8, RIGHT)

    def _draw_note(self, canvas: Canvas, seen: View, rect: Rect) -> None:
        words, own = self.ctx.words, list(self._own)
        if self._full:
            line = words.say("forest-pack-full")
        elif self.cursor < len(own):
            item = own[self.cursor]
            good = item_summary(words, self._playthrough.world, seen, item)
            line = words.say("forest-pack-item", item=words.name("item", item), summary=good)
        else:
            line = words.say("forest-pack-room", room=max(0, seen.rules.carry - seen.load))
        canvas.box("ui.warning" if self._full else "ui.tag", rect)
        write(canvas, line, rect.narrowed(6), BODY, CREAM, CENTRE)

    def _hints(self) -> list[Hint]:
        """Once all of a thing is packed, the same button unpacks it."""
        pointing, counts = self.ctx.inputs.pointing, list(self._own.values())
        press, drop = (Action.USE, Action.EAT) if pointing else (Action.ACCEPT, Action.DROP)
        hints: list[Hint] = [] if pointing else [(WALK, "choose")]
        if any(packed == has for packed, has in counts[self.cursor : self.cursor + 1]):
            return [*hints, (press, "forest_unpack")]
        return [*hints, (press, "forest_pack"), (drop, "forest_unpack")]
