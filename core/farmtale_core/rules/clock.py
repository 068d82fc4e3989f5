"""Time: waiting, the turns of the day and year, and holding or setting the calendar."""

from farmtale_core.rules.calendar import date_at, next_time
from farmtale_core.rules.command import ANY_ACTIVITY, Command
from farmtale_core.rules.event import Event
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import DAY, HOUR, MAX_TICKS, MINUTE, Ticks
from farmtale_core.schema.names import Season

_CLOCK = Alarm(Phase.CLOCK, "clock")


@define
class DayBroke(Event):
    pass


@define
class NightFell(Event):
    pass


@define
class NewDay(Event):
    month: int
    day: int


@define
class NewSeason(Event):
    season: Season


@define
class NewYear(Event):
    year: int


@define
class CalendarChanged(Event):
    """It was held, released or set. Days that it jumps over are not announced."""

    second: int
    held: bool


@frozen
class AdvanceTime(Command):
    """Let time pass: the sum of the fields, counted from now."""

    activity = ANY_ACTIVITY
    ticks: Ticks = 0
    minutes: Ticks = 0
    hours: Ticks = 0
    days: Ticks = 0

    @property
    def total_ticks(self) -> int:
        return self.ticks + self.minutes * MINUTE + self.hours * HOUR + self.days * DAY

    def validate(self) -> None:
        if self.total_ticks > MAX_TICKS:
            raise BadInput("one command may pass at most 100 years")

    def perform(self, world: World) -> int:
        return self.total_ticks


def set_timers(world: World) -> None:
    calendar, now = world.pack.calendar, world.state.second
    for order, (time, call) in enumerate(
        [(0, _midnight), (calendar.day_starts, _daybreak), (calendar.night_starts, _nightfall)]
    ):
        world.set_calendar_timer(next_time(now, time), _CLOCK, call, order)


def _daybreak(world: World, order: int) -> None:
    tick = world.state.tick
    world.emit(DayBroke(tick))
    world.set_timer(tick + DAY, _CLOCK, _daybreak, order)


def _nightfall(world: World, order: int) -> None:
    tick = world.state.tick
    world.emit(NightFell(tick))
    world.set_timer(tick + DAY, _CLOCK, _nightfall, order)


def _midnight(world: World, order: int) -> None:
    tick, calendar = world.state.tick, world.pack.calendar
    year, season, month, day = date_at(calendar, world.state.second)
    if day == 1:
        if month == 1:
            world.emit(NewYear(tick, year))
        if season is not calendar.month_seasons[month - 2]:
            world.emit(NewSeason(tick, season))
    world.emit(NewDay(tick, month, day))
    world.set_timer(tick + DAY, _CLOCK, _midnight, order)


def change_calendar(world: World, second: int, held: bool) -> None:
    state = world.state
    if (second, held) == (state.second, state.held_second is not None):
        return
    if second < state.second:
        for hooks in world.systems.hooks:
            hooks.before_calendar_goes_back(world, second)
    is_another_day = second // DAY != state.today
    state.held_second, state.calendar_lead = (second, 0) if held else (None, second - state.tick)
    world.emit(CalendarChanged(state.tick, second, held))
    for hooks in world.systems.hooks if is_another_day else ():
        hooks.jumped_to_another_day(world)
    world.reset_timers()
