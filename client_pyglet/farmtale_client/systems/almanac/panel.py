"""A month's days on the left, with the weather, and on the right what the chosen day brings."""

from functools import partial

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import DayEntry
from farmtale_client.hud.hints import Hint
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, TINY, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, INK, PLAIN, RED, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.panels.menu import Button
from farmtale_core.api.data import DAY, Season
from farmtale_core.api.game import World, date_at, forecast, weekday_at

GRID_WIDTH, GRID_HEIGHT, ROWS, ROW_HEIGHT, MONTHS_AHEAD = 203, 120, 6, 22, 3
_MARK = 26 / 3


class AlmanacPanel(ListPanel):
    """Its cells are the days of one month. Stepping past either end turns to the next."""

    def __init__(self, ctx: Context, world: World) -> None:
        super().__init__(ctx)
        self._world, self._calendar = world, world.pack.calendar
        self.columns = len(self._calendar.weekdays) or 7
        self._today = world.state.today
        last = self._month_of(self._today)
        for _ in range(MONTHS_AHEAD):
            last = self._month_of(last.stop)
        self._days = range(self._month_of(self._today).start, last.stop)
        ahead = range(self._today, last.stop)
        entries = ctx.systems.every(lambda it: it.day_entries(ctx.words, world, ahead))
        self.entries = sorted((it for it in entries if it.day in ahead), key=_order)
        self._go_to(self._today)

    @property
    def day(self) -> int:
        return self._month[self.index]

    @property
    def count(self) -> int:
        return len(self._month)

    def places(self) -> list[Rect]:
        blanks, width = self._month.start % self.columns, GRID_WIDTH // self.columns
        height = GRID_HEIGHT // -(-(blanks + self.count) // self.columns)
        spots = (divmod(blanks + n, self.columns) for n in range(self.count))
        part = self.board.part
        return [part(10 + x * width, 47 + y * height, width - 1, height - 1) for y, x in spots]

    def listed(self) -> list[DayEntry]:
        """The chosen day's, then what follows it, and last the routine of the week to come."""
        day = self.day
        later = [it for it in self.entries if it.day > day]
        return [
            *(it for it in self.entries if it.day == day),
            *(it for it in later if not it.routine),
            *(it for it in later if it.routine and it.day < day + self.columns),
        ]

    def buttons(self) -> list[Button]:
        part = self.board.part
        return [
            Button("earlier", part(10, 17, 22, 16), partial(self.turn_page, -1)),
            Button("later", part(GRID_WIDTH - 13, 17, 22, 16), partial(self.turn_page, 1)),
            Button("more", part(320, 183, 56, 16), self._list_more),
        ]

    def choose(self, index: int) -> None:
        if (day := self._month.start + index) in self._days and day != self.day:
            self._go_to(day)
            self.ctx.sound.cue("move")

    def step(self, dx: int, dy: int) -> None:
        self.choose(self.index + dx + dy * self.columns)

    def turn_page(self, way: int) -> None:
        month = self._month_of(self._month.stop if way > 0 else max(0, self._month.start - 1))
        self.choose((self._today if self._today in month else month.start) - self._month.start)

    def act(self, action: Action) -> None:
        if action is Action.ACCEPT:
            self._list_more()

    def draw(self, canvas: Canvas) -> None:
        words, (earlier, later, more) = self.ctx.words, self.buttons()
        date = date_at(self._calendar, self.day * DAY)
        season = words.say(f"season-{date.season}")
        self.draw_frame(canvas, words.say("almanac-title"))
        self.draw_button(canvas, earlier.rect, "←", enabled=self._month.start > self._days.start)
        self.draw_button(canvas, later.rect, "→", enabled=self._month.stop < self._days.stop)
        heading = words.say("almanac-month", season=season, year=date.year)
        write(canvas, heading, self.board.part(36, 17, GRID_WIDTH - 53, 16), BODY, INK, CENTRE)
        self._draw_days(canvas)
        self._draw_key(canvas)
        self._draw_weather(canvas)
        card = self.board.part(217, 17, 163, 186)
        canvas.box("ui.bubble", card)
        weekday = weekday_at(self._calendar, self.day * DAY)
        heading = words.say("almanac-day", season=season, day=date.day)
        heading += f" · {words.name('weekday', weekday)}" if weekday else ""
        write(canvas, heading, card.part(6, 4, 151, 16), BODY, RED)
        canvas.fill(card.part(6, 21, 151, 1), BROWN)
        self._draw_list(canvas, card.part(5, 23, 152, ROWS * ROW_HEIGHT))
        paragraph(canvas, words.say("almanac-if-watered"), card.part(6, 166, 94, 18), TINY, BROWN)
        hints: list[Hint] = [((Action.LEFT, Action.RIGHT), "day"), (self.page_turner, "month")]
        if (sheets := self._sheets) > 1:
            self.draw_button(canvas, more.rect, f"{self._sheet + 1} / {sheets} →")
            hints.append((Action.ACCEPT, "more"))
        self.draw_hints(canvas, *hints)

    @property
    def _sheets(self) -> int:
        return max(1, -(-len(self.listed()) // ROWS))

    def _month_of(self, day: int) -> range:
        date = date_at(self._calendar, day * DAY)
        first = day - date.day + 1
        return range(first, first + self._calendar.month_days[date.month - 1])

    def _go_to(self, day: int) -> None:
        self._month, self._sheet = self._month_of(day), 0
        self.index = day - self._month.start

    def _list_more(self) -> None:
        self._sheet = (self._sheet + 1) % self._sheets

    def _draw_days(self, canvas: Canvas) -> None:
        words, width = self.ctx.words, GRID_WIDTH // self.columns
        for column, weekday in enumerate(self._calendar.weekdays):
            name = words.find(f"weekday-{weekday}.short") or words.name("weekday", weekday)[:3]
            room = self.board.part(11 + column * width, 34, width - 3, 12)
            write(canvas, name, room, SMALL, BROWN, CENTRE)
        for index, cell in self.cells().items():
            day, tint = (
                self._month[index],
                faded(PLAIN, 1 - 0.55 * (self._month[index] < self._today)),
            )
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell, tint)
            if day == self._today:
                canvas.box("ui.warning", cell.part(1, 1, 18, 11))
            colour = CREAM if day == self._today else faded(INK, tint[3])
            canvas.number("ui.digits", str(index + 1), cell.x + 10, cell.y + 3, CENTRE, colour)
            entries = [it for it in self.entries if it.day == day]
            for it in [it for it in entries if it.key][:1]:
                canvas.stretch(it.icon, cell.part(cell.width - 10, 2, _MARK, _MARK))
            icons = [it.icon for it in entries if not it.routine]
            shown = list(dict.fromkeys(icons))[:2]
            for n, icon in reversed(list(enumerate(shown))):
                left = cell.centre[0] - 8 + 9 * n - 4.5 * (len(shown) - 1)
                canvas.centred(icon, int(left) + 8, cell.bottom - 10)

    def _draw_key(self, canvas: Canvas) -> None:
        if it := next((it for it in self.entries if it.key), None):
            row = self.board.part(14, 169, GRID_WIDTH - 6, 14)
            canvas.stretch(it.icon, row.part(0, 3, _MARK, _MARK))
            write(canvas, it.key, row.part(14, 0, row.width - 14, row.height), SMALL)

    def _draw_weather(self, canvas: Canvas) -> None:
        world, words, now = self._world, self.ctx.words, self._world.state.second
        if not (rain := world.pack.rain):
            return
        days = (("today", now, world.state.weather), ("tomorrow", now + DAY, None))
        for column, (name, second, weather) in enumerate(days):
            wet = (weather or forecast(world, second)) == rain.weather
            winter = date_at(self._calendar, second).season is Season.WINTER
            sky = "sun" if not wet else "snow" if winter else "rain"
            room = self.board.part(12 + 96 * column, 183, 92 + 12 * column, 18)
            canvas.sprite(f"ui.{sky}", room.x, room.y + 2)
            line = words.say(f"almanac-{name}", weather=words.say(f"almanac-sky.{sky}"))
            write(canvas, line, room.part(16, 0, room.width - 16, 18), SMALL)

    def _draw_list(self, canvas: Canvas, room: Rect) -> None:
        words, entries = self.ctx.words, self.listed()[self._sheet * ROWS :][:ROWS]
        if not entries:
            empty = words.say("almanac-nothing")
            paragraph(canvas, empty, room.part(8, 45, 136, 60), SMALL, BROWN, CENTRE)
        elif entries[0].day != self.day and not self._sheet:
            write(canvas, words.say("almanac-later"), room.part(1, 0, 150, 10), TINY, BROWN)
            room = room._replace(y=room.y + 10)
        for row, it in enumerate(entries):
            line, own = room.part(0, row * ROW_HEIGHT, room.width, ROW_HEIGHT), it.day == self.day
            canvas.centred(it.icon, line.x + 8, line.y + 11)
            when = "" if own else words.say("almanac-in-days", days=it.day - self._today)
            write(canvas, it.text, line.part(20, 1 if it.place or when else 5, 132, 11), SMALL)
            write(canvas, it.place, line.part(20, 12, 76 if when else 132, 10), TINY, BROWN)
            write(canvas, when, line.part(98, 12, 54, 10), TINY, RED, RIGHT)


def _order(entry: DayEntry) -> tuple[int, bool]:
    return entry.day, not entry.routine
