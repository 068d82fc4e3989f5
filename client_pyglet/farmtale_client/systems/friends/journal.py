"""The journal of people: everyone at a glance, and a card for the one who is chosen."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, TITLE, Canvas
from farmtale_client.paint.colours import BLUE, BROWN, GREEN, INK, PLAIN, RED, SILHOUETTE, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.faces import draw_face
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.tooltip import draw_tooltip
from farmtale_client.panels.wording import listed
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.friends.known import has_met, known_taste
from farmtale_core.api.game import Goods, date_at, second_at
from farmtale_core.friends import Taste, friends_of, friendship_with, hearts, is_birthday, rules_of
from farmtale_core.people import whereabouts

ROWS, MOST_ICONS, MOST_HEARTS, HAPPY_HEARTS = 5, 8, 10, 5
TASTES = {Taste.LOVED: RED, Taste.LIKED: GREEN, Taste.DISLIKED: BLUE}


class JournalPanel(ListPanel):
    columns = 2

    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._world = world = playthrough.world
        self.people = sorted(friends_of(world.pack), key=lambda it: not has_met(world, it))

    @property
    def count(self) -> int:
        return len(self.people)

    def places(self) -> list[Rect]:
        rows = ROWS if self.count <= ROWS * self.columns else ROWS - 1  # the pager needs room
        spots = (divmod(n, self.columns) for n in range(rows * self.columns))
        return [self.board.part(10 + 83 * x, 20 + 37 * y, 81, 35) for y, x in spots]

    def act(self, action: Action) -> None:
        """Icons have names under the pointer. This gives them to keys and a gamepad."""
        if action in (Action.ACCEPT, Action.INTERACT) and (lines := self._tastes_in_words()):
            self.open(MessagePanel(self.ctx, f"speaker-{self.people[self.index]}", lines))

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, self.ctx.words.say("people-title"))
        for index, cell in self.cells().items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_cell(canvas, cell, self.people[index])
        self.draw_pager(canvas)
        self.draw_hints(canvas, *([(Action.ACCEPT, "tastes")] if self._tastes_in_words() else []))
        card, who = self.board.part(178, 20, 202, 183), self.people[self.index]
        canvas.box("ui.bubble", card)
        (self._draw_card if has_met(self._world, who) else self._draw_stranger)(canvas, card, who)

    def _known(self, who: str, taste: Taste) -> list[str]:
        items = friendship_with(self._world.state, who).known_tastes
        return [it for it in items if known_taste(self._world, who, it) is taste]

    def _tastes_in_words(self) -> str:
        words, who, lines = self.ctx.words, self.people[self.index], []
        for taste in Taste if has_met(self._world, who) else ():
            if names := listed(words, (words.name("item", it) for it in self._known(who, taste))):
                lines.append(
                    words.say("people-taste", taste=words.say(f"people-{taste}"), list=names)
                )
        return "\n".join(lines)

    def _today(self, who: str) -> dict[str, bool]:
        it, today = friendship_with(self._world.state, who), self._world.state.today
        return {"talk": it.talked_on_day == today, "gift": it.gifted_on_day == today}

    def _draw_cell(self, canvas: Canvas, cell: Rect, who: str) -> None:
        words, met = self.ctx.words, has_met(self._world, who)
        if (figure := f"person.{who}.idle.down") in self.ctx.atlas:
            x, y = self.ctx.atlas[figure].anchor
            canvas.sprite(figure, cell.x + 12 - x, cell.y + 28 - y, 0, PLAIN if met else SILHOUETTE)
        if not met:
            write(canvas, words.say("people-unknown"), cell.part(23, 10, 55, 14), SMALL, BROWN)
            return
        write(canvas, words.name("speaker", who), cell.part(23, 3, 55, 14), SMALL)
        count, icon = hearts(self._world, who), cell.part(23, 20, 9, 9)
        canvas.sprite("ui.full_heart" if count else "ui.empty_heart", icon.x, icon.y)
        write(canvas, str(count), cell.part(34, 18, 14, 13), SMALL, BROWN)
        for n, (deed, done) in enumerate(self._today(who).items()):
            tint = PLAIN if done else faded(SILHOUETTE, 0.4)
            canvas.sprite(f"ui.{deed}", cell.x + 49 + 14 * n, cell.y + 18, 0, tint)
        if is_birthday(self._world, who):
            canvas.sprite("ui.cake", cell.x - 2, cell.y - 3)

    def _draw_stranger(self, canvas: Canvas, card: Rect, who: str) -> None:
        draw_face(canvas, self.ctx.atlas, who, card.part(77, 36, 48, 48), tint=SILHOUETTE)
        text = self.ctx.words.say("people-unmet")
        paragraph(canvas, text, card.part(16, 94, 170, 40), BODY, BROWN, CENTRE)
        write(canvas, self._where(who), card.part(8, 136, 186, 14), SMALL, INK, CENTRE)

    def _draw_card(self, canvas: Canvas, card: Rect, who: str) -> None:
        words, world = self.ctx.words, self._world
        mood = "happy" if hearts(world, who) >= HAPPY_HEARTS else "neutral"
        draw_face(canvas, self.ctx.atlas, who, card.part(8, 8, 48, 48), mood)
        write(canvas, words.name("speaker", who), card.part(63, 6, 132, 18), TITLE)
        rules, points = rules_of(world.pack), friendship_with(world.state, who).points
        shown = min(rules.most_hearts, MOST_HEARTS)
        halves = 2 * shown * points // (rules.points_per_heart * rules.most_hearts)
        for n in range(shown):
            heart = ("empty", "half", "full")[max(0, min(2, halves - 2 * n))]
            canvas.sprite(f"ui.{heart}_heart", card.x + 63 + 11 * n, card.y + 27)
        canvas.sprite("ui.cake", card.x + 62, card.y + 42)
        colour = RED if is_birthday(world, who) else INK
        write(canvas, self._birthday(who), card.part(78, 42, 117, 14), SMALL, colour)
        about = words.find(f"friend-{who}.description") or ""
        paragraph(canvas, about, card.part(8, 60, 186, 31), SMALL, BROWN)
        canvas.sprite("ui.map", card.x + 8, card.y + 92)
        write(canvas, self._where(who), card.part(24, 92, 170, 13), SMALL)
        for n, (deed, done) in enumerate(self._today(who).items()):
            tint, left = PLAIN if done else faded(SILHOUETTE, 0.4), 8 + 94 * n
            canvas.sprite(f"ui.{deed}", card.x + left, card.y + 106, 0, tint)
            line = words.say(f"people-{deed}.{'done' if done else 'due'}")
            write(canvas, line, card.part(left + 16, 106, 76, 13), SMALL, GREEN if done else BROWN)
        self._draw_tastes(canvas, card.part(8, 122, 186, 18), who)

    def _draw_tastes(self, canvas: Canvas, first: Rect, who: str) -> None:
        ctx, pointed_at = self.ctx, None
        for n, (taste, colour) in enumerate(TASTES.items()):
            row, items = first.part(0, 19 * n, first.width, first.height), self._known(who, taste)
            canvas.fill(row, faded(colour, 0.1))
            write(canvas, ctx.words.say(f"people-{taste}"), row.part(3, 0, 40, 18), SMALL, colour)
            shown = items if len(items) <= MOST_ICONS else items[: MOST_ICONS - 1]
            for place, item in enumerate(shown):
                icon = row.part(47 + 17 * place, 1, 16, 16)
                canvas.sprite(f"item.{item}", icon.x, icon.y)
                if ctx.inputs.pointing and icon.holds(ctx.pointer):
                    pointed_at = item
            if more := len(items) - len(shown):
                write(canvas, f"+{more}", row.part(166, 0, 18, 18), SMALL, BROWN, RIGHT)
            elif not items:
                text = ctx.words.say("people-no-taste")
                write(canvas, text, row.part(47, 0, 136, 18), SMALL, faded(BROWN, 0.75))
        if pointed_at:
            draw_tooltip(canvas, ctx, self._world, Goods(pointed_at))

    def _birthday(self, who: str) -> str:
        words, calendar = self.ctx.words, self._world.pack.calendar
        if is_birthday(self._world, who):
            return words.say("people-birthday-today")
        it = friends_of(self._world.pack)[who].birthday
        date = date_at(calendar, second_at(calendar, 1, it.month, it.day, 0))
        season = words.say(f"season-{date.season}")
        return words.say("people-birthday", season=season, day=it.day)

    def _where(self, who: str) -> str:
        at, words = whereabouts(self._world, who), self.ctx.words
        how = "indoors" if at.indoors else "walking" if at.walking else "standing"
        return words.say(f"people-where.{how}", place=words.name("level", at.level))
