"""Bundles, two at a time: those at this table or, from anywhere else, those that are open."""

from functools import partial
from typing import NamedTuple

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, PLAIN, RED, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.tooltip import draw_tooltip
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.bundles.cheer import draw_confetti
from farmtale_client.systems.bundles.lists import (
    asked_for,
    at_hand,
    is_asked_for,
    reward_for,
    spoilt_by,
)
from farmtale_core.api.game import Goods, carried
from farmtale_core.bundles import brought_to, bundles_of, is_done, still_wanted
from farmtale_core.commands import Contribute

SLOTS, SHELVES, SHELF_HEIGHT, MOST_EXAMPLES = 6, 2, 83, 6


class Shelf(NamedTuple):
    """A bundle with more wants than one shelf has slots takes several."""

    bundle: str
    wants: list[str]


class BundlesPanel(ListPanel):
    columns = 3

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse, world = playthrough, refuse, playthrough.world
        self._at_hand = at_hand(world)
        asked = asked_for(world)
        names = self._at_hand or [it for it in asked if not is_done(world, it)] or asked
        wants = {name: list(bundles_of(world.pack)[name].wants) for name in names}
        self.shelves = [
            Shelf(name, it[first : first + SLOTS])
            for name, it in wants.items()
            for first in range(0, len(it), SLOTS)
        ]
        self._finished = ""
        """The bundle that the last press finished, `seconds` ago."""
        self.index = next((it for it in self.cells() if self._can_bring(it)), 0)

    @property
    def count(self) -> int:
        return SLOTS * len(self.shelves)

    def places(self) -> list[Rect]:
        spots = [divmod(n, self.columns) for n in range(SLOTS)]
        rooms = map(self._room, range(SHELVES))
        return [it.part(124 * x, 30 + 26 * y, 122, 25) for it in rooms for y, x in spots]

    def cells(self) -> dict[int, Rect]:
        cells = super().cells().items()
        return {n: it for n, it in cells if n % SLOTS < len(self.shelves[n // SLOTS].wants)}

    def choose(self, index: int) -> None:
        """An empty slot is stepped over."""
        way = 1 if index > self.index else -1
        for n in range(index, self.count if way > 0 else -1, way):
            if n % SLOTS < len(self.shelves[n // SLOTS].wants):
                super().choose(n)
                return

    def buttons(self) -> list[Button]:
        button = Button("do-contribute", self.board.part(305, 186, 75, 18), self._bring)
        return [button] if self._at_hand else []

    def act(self, action: Action) -> None:
        if self.shelves and self.confirms(action):
            self._bring()

    def draw(self, canvas: Canvas) -> None:
        ctx, board, cells = self.ctx, self.board, self.cells()
        self.draw_frame(canvas, ctx.words.say("bundles-title"))
        self.draw_hints(canvas, *([(Action.ACCEPT, "contribute")] if self._at_hand else []))
        if not cells:
            text = ctx.words.say("bundles-none")
            canvas.sprite("ui.bundle", board.centre[0] - 13, board.y + 70, times=2)
            paragraph(canvas, text, board.part(60, 108, 270, 60), BODY, BROWN, CENTRE)
            return
        shown = {n: self.shelves[n].bundle for n in sorted({it // SLOTS for it in cells})}
        for n, bundle in shown.items():
            self._draw_heading(canvas, self._room(n), bundle)
        for index, cell in cells.items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_want(canvas, cell, self._entry(index))
        self.draw_pager(canvas)
        self._draw_foot(canvas)
        for n in (n for n, bundle in shown.items() if bundle == self._finished):
            draw_confetti(canvas, self._room(n), self.seconds)
        for index, cell in cells.items():
            if ctx.inputs.pointing and cell.part(3, 4, 16, 16).holds(ctx.pointer):
                goods = Goods(self._icon(self._entry(index).want))
                draw_tooltip(canvas, ctx, self._playthrough.world, goods)

    def _room(self, shelf: int) -> Rect:
        return self.board.part(10, 17 + SHELF_HEIGHT * (shelf % SHELVES), 370, SHELF_HEIGHT)

    def _entry(self, index: int) -> Contribute:
        shelf = self.shelves[index // SLOTS]
        return Contribute(shelf.bundle, shelf.wants[index % SLOTS], sparing=True)

    def _can_bring(self, index: int) -> bool:
        return not self._playthrough.game.check(self._entry(index))

    def _examples(self, want: str) -> list[str]:
        """What is carried comes first, and then what the player has had."""
        world = self._playthrough.world
        had = world.state.story.collected
        items = world.pack.items_matching[want]
        return sorted(items, key=lambda it: (not carried(world, it), it not in had))

    def _icon(self, want: str) -> str:
        return self._examples(want)[0]

    def _draw_heading(self, canvas: Canvas, room: Rect, name: str) -> None:
        words, world = self.ctx.words, self._playthrough.world
        choose, brought = bundles_of(world.pack)[name].choose, len(brought_to(world, name))
        done = is_done(world, name)
        title = words.name("bundle", name)
        write(canvas, title, room.part(2, 0, 130, 15), BODY, GREEN if done else RED)
        self._draw_reward(canvas, room.part(136, 0, 136, 15), name)
        key = (
            "bundles-done"
            if done
            else "bundles-choose"
            if is_asked_for(world, name)
            else "bundles-later"
        )
        pips = min(choose, SLOTS)
        line, right = words.say(key, left=choose - brought, brought=brought), 368 - 12 * pips
        write(
            canvas, line, room.part(274, 0, right - 277, 15), SMALL, GREEN if done else INK, RIGHT
        )
        for n in range(pips):
            pip = room.part(right + 12 * n, 2, 11, 11)
            canvas.box("ui.slot", pip)
            if n < brought:
                canvas.sprite("ui.tick", pip.x + 1, pip.y + 1)
        about = words.find(f"bundle-{name}.description") or ""
        write(canvas, about, room.part(2, 15, 366, 14), SMALL, BROWN)

    def _draw_reward(self, canvas: Canvas, row: Rect, name: str) -> None:
        words, gift = self.ctx.words, reward_for(self._playthrough.world, name)
        if gift:
            canvas.sprite(f"item.{gift.give}", row.x, row.y - 1)
            what = words.name("item", gift.give) + (f" ×{gift.count}" if gift.count > 1 else "")
        else:
            what = words.find(f"bundle-{name}.reward") or ""
        if what:
            room = row.part(19, 0, row.width - 19, row.height)
            write(canvas, words.say("bundles-reward", what=what), room, SMALL, GREEN)

    def _draw_want(self, canvas: Canvas, cell: Rect, it: Contribute) -> None:
        words, world, want = self.ctx.words, self._playthrough.world, it.want
        count, have = bundles_of(world.pack)[it.bundle].wants[want], carried(world, want)
        brought, wanted = (
            want in brought_to(world, it.bundle),
            want in still_wanted(world, it.bundle),
        )
        opacity = 1 if brought or wanted else 0.4
        examples, name = self._examples(want)[:2], words.query(want)
        if want.startswith("#"):
            name = words.say("bundles-any", name=name)
        for n, item in reversed(list(enumerate(examples))):
            x = cell.x + (3 + 7 * n if len(examples) > 1 else 6)
            canvas.sprite(f"item.{item}", x, cell.y + 5 - 2 * n, 0, faded(PLAIN, opacity))
        write(canvas, name, cell.part(29, 1.5, 90, 11), SMALL, faded(INK, opacity))
        if brought:
            canvas.sprite("ui.tick", cell.x + 29, cell.y + 14)
            write(canvas, words.say("bundles-brought"), cell.part(40, 13, 78, 11), SMALL, GREEN)
        elif wanted:
            line = words.say("bundles-carried", have=have, count=count)
            write(canvas, line, cell.part(29, 13, 90, 11), SMALL, GREEN if have >= count else BROWN)

    def _draw_foot(self, canvas: Canvas) -> None:
        words, board, chosen = self.ctx.words, self.board, self._entry(self.index)
        if chosen.want.startswith("#"):
            self._draw_kinds(canvas, board.part(106 if self.pages > 1 else 10, 187, 36, 16), chosen)
        for button in self.buttons():
            able = self._can_bring(self.index)
            self.draw_button(canvas, button.rect, words.say(button.name), enabled=able)
        if not self._at_hand and not is_done(self._playthrough.world, chosen.bundle):
            level = bundles_of(self._playthrough.game.pack)[chosen.bundle].at.level
            line = words.say("bundles-away", place=words.name("level", level))
            write(canvas, line, board.part(250, 187, 128, 16), SMALL, BROWN, RIGHT)

    def _draw_kinds(self, canvas: Canvas, label: Rect, chosen: Contribute) -> None:
        """What would be taken or, until it can be brought, what would do."""
        taken = chosen.goods(self._playthrough.world) if self._can_bring(self.index) else {}
        key = "bundles-takes" if taken else "bundles-such-as"
        write(canvas, self.ctx.words.say(key), label, SMALL, BROWN, RIGHT)
        for n, item in enumerate([*(taken or self._examples(chosen.want))][:MOST_EXAMPLES]):
            x = label.right + 4 + (26 if taken else 17) * n
            canvas.sprite(f"item.{item}", x, label.y)
            if taken:
                write(canvas, str(taken[item]), Rect(x + 16, label.y + 5, 10, 11), SMALL)

    def _bring(self) -> None:
        command, words = self._entry(self.index), self.ctx.words
        if self._can_bring(self.index) and (spoilt := spoilt_by(self._playthrough.world, command)):
            text = words.say("bundles-spoils", name=words.query(spoilt[0]))
            confirm = "do-contribute", partial(self._hand_in, command)
            self.open(MessagePanel(self.ctx, "bundles-title", text, confirm=confirm))
        else:
            self._hand_in(command)

    def _hand_in(self, command: Contribute) -> None:
        world = self._playthrough.world
        if reason := self._playthrough.attempt(command):
            self._refuse(command, reason)
        elif world.state.scene:
            self.close()
        elif is_done(world, command.bundle):
            self._finished, self.seconds = command.bundle, 0.0
