"""The farm as a subject: a bot plays a scenario for some days."""

import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, redirect_stdout
from itertools import chain
from typing import Annotated, Any, ClassVar, Self

import attrs

from farmtale_core import BadInput, Command, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, Range, plain, shown, unknown
from farmtale_sim.bots import errands, loading
from farmtale_sim.lab import watchdog
from farmtale_sim.lab.profit import OTHER, livelihood_by_item
from farmtale_sim.lab.progress import longest_gap
from farmtale_sim.lab.run_report import ALL_AFFORDABLE, RunRecorder, RunReport
from farmtale_sim.lab.subject import Run

MOST_DAYS = 3660
MOST_AT_ONE_TICK = 2000
"""A bot that sends more commands than this while no time passes has failed."""
DEFAULT_BOT, DEFAULT_DAYS = "casual", 28
TOTALS = {
    "profit": "Gold gained, less gold paid for whatever is used to earn or is sold again, such as"
    " seeds, food, ingredients, machines, animals, buildings and upgrades.",
    "gold": "Gold at the end.",
    "income": "All gold gained.",
    "harvests": "Ripe crops harvested.",
    "goals": "Tasks finished.",
    "worth": "Gold at the end, plus what a shop would pay for carried food, seeds and materials.",
    "longest_wait": "The most days without finishing a task, counting the run's start and end.",
    "spending": "All gold paid.",
    "energy_spent": "All energy spent.",
    "energy_eaten": "All energy that food gave.",
    "hours_per_day": "Game hours awake in the mean day.",
    "refused": "Commands that the game refused.",
    "firsts": "How many crops, recipes, catches, story scenes and places were new to the player."
    " A catch is a fish, anything gathered, or what an animal or a tree gives.",
    "longest_without_first": "The most days without a first.",
    "lacks": "Kinds of tool, machine, animal, tree, building and upgrade that the player could"
    " have got, and never had.",
}
OTHER_METRICS = {
    "income.LIVELIHOOD": "Gold from the goods of `crops`, `animals`, `made`, `gathering` and so"
    " on. The rest is `other`.",
    ALL_AFFORDABLE: "The first day on which the gold in hand would buy all that the player still"
    " lacks, and one of each thing that a task asks for and that can only be bought.",
    "task.ID": "The day on which the task was finished, from 1. It is 0 if it was at the start.",
    "flag.ID": "The day on which the flag was set.",
    "affords.ITEM": "The day on which gold first reached the item's price.",
}


class Misplay(Exception):
    """The bot broke the lab's rules, not the game's."""


@attrs.frozen
class _Stint:
    days: Annotated[int, Range(1, MOST_DAYS)] = DEFAULT_DAYS
    scenario: str = "farm"


@attrs.frozen
class Farm:
    keys: ClassVar[tuple[str, ...]] = ("bot", "days", "scenario")
    headline: ClassVar[tuple[str, ...]] = tuple(TOTALS)[:5]

    bot: loading.BotKind
    bot_parameters: dict[str, Any]
    days: int
    scenario: str

    @classmethod
    def of(cls, parameters: Mapping[str, Any]) -> Self:
        own = {k: v for k, v in parameters.items() if k.partition(".")[0] != "bot"}
        stint, for_bot = plain.read(own, _Stint), dict[str, Any]()
        for path, value in parameters.items():
            match path.split(".", 2):
                case ["bot", key]:
                    for_bot[key] = value
                case ["bot", key, inner]:
                    table = for_bot.get(key)
                    for_bot[key] = (table if isinstance(table, dict) else {}) | {inner: value}
        bot = loading.find_bot(parameters.get("bot", DEFAULT_BOT))
        return cls(bot, for_bot, stint.days, stint.scenario)

    def check(self, pack: Pack) -> None:
        if self.scenario not in pack.scenarios:
            raise BadInput(unknown("scenario", self.scenario, pack.scenarios))
        loading.check_parameters(self.bot, self.bot_parameters, pack)

    def metric_names(self, pack: Pack) -> list[str]:
        return [*TOTALS, *(f"income.{it}" for it in _livelihoods(pack)), *milestones_of(pack)]

    def run(self, pack: Pack, seed: int) -> Run:
        return self.play(Game.new(pack, self.scenario, seed), seed)

    def play(self, game: Game, seed: int, days_after: int = 0) -> Run:
        """The bot is told that `days_after` more will follow, so that it does not sell up."""
        pack, played = game.pack, list[Command]()
        recorder = RunRecorder(game, self.days, self.scenario)
        try:
            with ExitStack() as guards:
                if self.bot not in loading.BUILT_IN.values():
                    guards.enter_context(redirect_stdout(sys.stderr))
                    guards.enter_context(watchdog.watching(played.__len__))
                bot = loading.bot_class(self.bot)(seed, **self.bot_parameters)
                bot.end_tick = recorder.end_tick + days_after * DAY
                _play(game, chain(bot.play(game), _idle(game)), recorder, played)
        except (Exception, SystemExit, watchdog.Stuck) as error:
            cause = f"on day {len(recorder.days) + 1}, {self._explained(error)}"
            return Run(error=cause, scenario=self.scenario, commands=played)
        report = recorder.report(bot.setbacks)
        late = (name for name in milestones_of(pack) if name not in report.milestones)
        unreached = dict.fromkeys(late, float(self.days + 1))
        metrics = metrics_of(recorder, report)
        return Run(metrics, None, self.scenario, played, report, unreached)

    def _explained(self, error: BaseException) -> str:
        if isinstance(error, Misplay):
            return str(error)
        frames = traceback.extract_tb(error.__traceback__)
        own = [it for it in frames if it.filename == getattr(self.bot, "path", None)]
        frame = (own or frames)[-1]
        place = f"{frame.filename}:{frame.lineno}"
        if isinstance(error, watchdog.Stuck):
            return f"the bot sent no command for {watchdog.PATIENCE_SECONDS:g} seconds, at {place}"
        return f"the bot raised {type(error).__name__} at {place}: {error}"


def milestones_of(pack: Pack) -> list[str]:
    kinds: dict[str, Iterable[str]] = {
        "task": pack.tasks,
        "flag": pack.flags,
        "affords": pack.items,
    }
    return [ALL_AFFORDABLE, *(f"{kind}.{name}" for kind, names in kinds.items() for name in names)]


def metrics_of(recorder: RunRecorder, report: RunReport) -> dict[str, float]:
    pack, days = recorder.game.pack, recorder.length
    last, gold, energy = report.days[-1], report.gold_flows.values(), report.energy_flows
    awake_ticks = recorder.end_tick - recorder.start_tick - recorder.asleep_ticks
    income = sum(flow for flow in gold if flow > 0)
    return {
        "profit": recorder.takings.profit,
        "gold": last.gold,
        "worth": last.gold + last.stock,
        "income": income,
        "harvests": sum(day.harvests for day in report.days),
        "goals": len(recorder.goals),
        "longest_wait": longest_gap(list(recorder.goals.values()), days),
        "spending": -sum(flow for flow in gold if flow < 0),
        "energy_spent": -sum(flow for flow in energy.values() if flow < 0),
        "energy_eaten": sum(flow for name, flow in energy.items() if name.startswith("eat ")),
        "hours_per_day": awake_ticks / HOUR / days,
        "refused": recorder.refused,
        "firsts": len(report.firsts),
        "longest_without_first": longest_gap(list(report.firsts.values()), days),
        "lacks": len(report.lacks),
        **{f"income.{name}": report.income.get(name, 0) for name in _livelihoods(pack)},
        **report.milestones,
    }


def _livelihoods(pack: Pack) -> list[str]:
    return sorted({*livelihood_by_item(pack).values(), OTHER})


def _play(
    game: Game, commands: Iterator[Command], recorder: RunRecorder, played: list[Command]
) -> None:
    state, end_tick, tick, at_this_tick = game.state, recorder.end_tick, game.state.tick, 0
    for command in commands:
        if not isinstance(command, Command):
            raise Misplay(f"the bot yielded {shown(command)}, which is not a command")
        if state.tick != tick:
            raise Misplay(
                "the bot changed the game itself: yield commands, or apply them to a fork"
            )
        if type(command) is c.AdvanceTime and tick + command.total_ticks > end_tick:
            command = c.AdvanceTime(end_tick - tick)
        recorder.note(command, game.apply(command))
        played.append(command)
        if state.tick >= end_tick:
            return
        at_this_tick = at_this_tick + 1 if state.tick == tick else 0
        tick = state.tick
        if at_this_tick >= MOST_AT_ONE_TICK:
            raise Misplay(f"the bot sent {MOST_AT_ONE_TICK:,} commands and passed no time")


def _idle(game: Game) -> Iterator[Command]:
    """The days still pass once a bot has nothing more to do."""
    while True:
        yield from errands.answer(game)
        yield c.AdvanceTime(DAY)
