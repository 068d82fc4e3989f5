"""A run's events added up: each day's figures, the flows of gold and energy, and milestones."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from typing import Any, NamedTuple

import attrs

from farmtale_core import Command, Event, Game, Refused
from farmtale_core.api.data import DAY, HOUR, POINT, TaskState
from farmtale_core.api.events import (
    Ate,
    FellAsleep,
    FlagChanged,
    MoneyChanged,
    TaskChanged,
    WokeUp,
    Worked,
)
from farmtale_core.api.game import ENERGY_MAX, Cause, energy, stat
from farmtale_core.api.packs import ItemKind
from farmtale_core.farming.events import CropHarvested
from farmtale_core.shipping import SHIP
from farmtale_core.shipping.events import Shipped
from farmtale_core.trade import SELL
from farmtale_core.trade.events import Bought, Sold
from farmtale_sim.bots.bot import Setback
from farmtale_sim.bots.valuation import stock_worth
from farmtale_sim.lab.hours import Timesheet
from farmtale_sim.lab.profit import ProfitCounter, used_to_earn
from farmtale_sim.lab.progress import Progress

ALL_AFFORDABLE = "gold_runs_out_of_uses"
_NOTED = {
    Refused,
    Worked,
    MoneyChanged,
    Bought,
    Sold,
    Shipped,
    Ate,
    FellAsleep,
    WokeUp,
    CropHarvested,
    TaskChanged,
    FlagChanged,
    *Timesheet.EVENTS,
    *Progress.EVENTS,
}


class Day(NamedTuple):
    """As the day ended. `stock` is what a shop would pay for the goods carried."""

    gold: float
    energy: float
    stock: float
    harvests: float


@attrs.frozen
class RunReport:
    """All that is known of one finished run. In flows, what comes in is above 0."""

    days: list[Day]
    gold_flows: dict[str, float]
    energy_flows: dict[str, float]
    milestones: dict[str, int]
    """The day on which each was reached, counting from 1; 0 for one reached before play."""
    summary: dict[str, Any]
    income: dict[str, float]
    """By livelihood."""
    hours: dict[str, float]
    """Of the mean day, by what they were spent on."""
    firsts: dict[str, int]
    """The day of each first crop, recipe, catch, scene and place."""
    lacks: list[str]
    """The tools, machines, animals, buildings and upgrades that the player never had."""
    setbacks: dict[str, list[int]]
    """Why the bot was idle or blocked, each reason with its days."""

    def flows(self) -> dict[str, dict[str, float]]:
        return {
            "gold": self.gold_flows,
            "energy": self.energy_flows,
            "income": self.income,
            "hours": self.hours,
        }


class RunRecorder:
    def __init__(self, game: Game, days: int, scenario: str | None = None) -> None:
        self.game, self.length = game, days
        # By the tick, so that a run ends even where the story holds the calendar.
        self.start_tick = game.state.tick
        self.midnight_tick = self.start_tick + DAY - game.state.second % DAY
        self.end_tick = self.midnight_tick + (days - 1) * DAY
        self.days: list[Day] = []
        self.gold, self.energy_units = Counter[str](), Counter[str]()
        self.takings = ProfitCounter(game.pack)
        self.timesheet = Timesheet(self.start_tick, self.end_tick)
        self.progress = Progress(game, scenario)
        self.goals: dict[str, int] = {}
        self.richest = [(game.state.player.money, 1)]
        """Each new most gold, with its day."""
        self.asleep_ticks = self.refused = self._bedtime = self._woke = self._harvests = 0
        self._flags = dict.fromkeys(sorted(game.state.story.flags), 0)
        self._first_units = energy(game.world)
        tasks = game.state.story.tasks
        self._head_start = {name: 0 for name in tasks if tasks[name] is TaskState.FINISHED}

    def note(self, command: Command, events: Iterable[Event]) -> None:
        bedtime_units = None
        self.timesheet.begin(command)
        for event in events:
            if type(event) not in _NOTED:
                continue
            if type(event) in Timesheet.EVENTS:
                self.timesheet.note(event)
            if isinstance(event, Worked):
                self.energy_units[event.action] -= event.energy_units
            elif isinstance(event, WokeUp):
                self.energy_units["sleep"] += event.energy_units
                self.asleep_ticks += min(event.tick, self.end_tick) - self._bedtime
                self._woke = min(event.tick, self.end_tick)
                bedtime_units = stat(self.game.world, ENERGY_MAX) - event.energy_units
            else:
                self._note(event)
        self.timesheet.pass_to(self.game.state.tick)
        while self.game.state.tick >= self.midnight_tick and len(self.days) < self.length:
            self.days.append(self._today(bedtime_units))
            self._harvests, self.midnight_tick = 0, self.midnight_tick + DAY

    def as_of(self, days: int) -> "RunRecorder":
        """For play of no set length: a copy to report from, as if it had been so many days.

        The last of them is the one under way, or one that the latest command has passed.
        """
        cut, midnight = copy(self), self.end_tick - (self.length - days) * DAY
        cut.length, cut.end_tick = days, min(midnight, self.game.state.tick)
        cut.days = [*self.days, self._today(None)][:days]
        cut.asleep_ticks -= max(0, self._woke - max(cut.end_tick, self._bedtime))
        cut.richest = [it for it in self.richest if it[1] <= days]
        cut.progress = copy(self.progress)
        cut.goals, cut._flags, cut.progress.firsts = (
            {name: day for name, day in it.items() if day <= days}
            for it in (self.goals, self._flags, self.progress.firsts)
        )
        if (self.progress.all_affordable_day or 0) > days:
            cut.progress.all_affordable_day = None
        return cut

    def _today(self, bedtime_units: int | None) -> Day:
        units = energy(self.game.world) if bedtime_units is None else bedtime_units
        gold = self.game.state.player.money
        return Day(gold, units / POINT, stock_worth(self.game), self._harvests)

    def _note(self, event: Event) -> None:
        day = len(self.days) + 1 + max(0, (event.tick - self.midnight_tick) // DAY + 1)
        # Of the gold that comes in the last night's sleep, only a crate's was earned in time.
        if day <= self.length or not isinstance(event, MoneyChanged) or event.cause == SHIP:
            self.takings.note(event)
        if day <= self.length:
            self.progress.note(event, day)
        match event:
            case CropHarvested(ripe=True):
                self._harvests += 1
            case Ate(_, item, units):
                self.energy_units[f"eat {item}"] += units
            case Sold(item=item, gold=gold) | Shipped(item=item, gold=gold):
                self.gold[f"sell {item}"] += gold
            case Bought(_, _, item, _, gold):
                pack = self.game.pack
                comfort = pack.items[item].kind is ItemKind.FURNITURE and item not in used_to_earn(
                    pack
                )
                self.gold["buy furniture" if comfort else f"buy {item}"] -= gold
            case MoneyChanged(_, amount, total, cause):
                if cause not in (Cause.BUY, SELL, SHIP):
                    self.gold[f"{cause} {'reward' if amount > 0 else 'cost'}"] += amount
                if day <= self.length:
                    self.progress.weigh(total, day)
                if total > self.richest[-1][0] and day <= self.length:
                    self.richest.append((total, day))
            case Refused():
                self.refused += 1
            case FellAsleep(tick):
                self._bedtime = min(tick, self.end_tick)
            case TaskChanged(_, task, TaskState.FINISHED) if day <= self.length:
                self.goals[task] = day
            case FlagChanged(_, flag, True) if day <= self.length:
                self._flags.setdefault(flag, day)

    def report(self, setbacks: Iterable[Setback] = (), summary: bool = True) -> RunReport:
        game, units = self.game, dict(self.energy_units)
        # Breath is announced by no event, so it is what the rest leaves unexplained.
        units["run"] = energy(game.world) - self._first_units - sum(units.values())
        milestones = {f"task.{task}": day for task, day in (self._head_start | self.goals).items()}
        milestones |= {f"flag.{flag}": day for flag, day in self._flags.items()}
        for name, item in game.pack.items.items():
            if item.price <= self.richest[-1][0]:
                milestones[f"affords.{name}"] = next(d for g, d in self.richest if g >= item.price)
        if self.progress.all_affordable_day:
            milestones[ALL_AFFORDABLE] = self.progress.all_affordable_day
        spent = self.timesheet.ticks.items()
        return RunReport(
            self.days,
            {name: gold for name, gold in self.gold.items() if gold},
            {name: count / POINT for name, count in units.items() if count},
            milestones,
            game.summary() if summary else {},
            {name: gold for name, gold in self.takings.income.items() if gold},
            {name: ticks / HOUR / self.length for name, ticks in spent if ticks},
            self.progress.firsts,
            list(self.progress.lacks),
            self._days_of(setbacks),
        )

    def _days_of(self, setbacks: Iterable[Setback]) -> dict[str, list[int]]:
        found: dict[str, set[int]] = {}
        for tick, reason in setbacks:
            found.setdefault(reason, set()).add(self.length - (self.end_tick - 1 - tick) // DAY)
        return {reason: sorted(days) for reason, days in found.items()}
