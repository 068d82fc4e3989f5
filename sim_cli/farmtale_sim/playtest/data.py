"""A playtest as JSON and as tidy CSV."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from farmtale_core.api.data import HOUR, MINUTE
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.playtest.bands import BotRuns
from farmtale_sim.playtest.groups import Group, median_day
from farmtale_sim.playtest.moments import Moment, Refusals, Stall
from farmtale_sim.playtest.player import Player
from farmtale_sim.playtest.study import Study

CSV_COLUMNS = ("group", "player", "bot", "day", "measure", "value", "watch")


def study_data(study: Study) -> dict[str, Any]:
    """The lists that grow with the number of logs are iterators."""
    choice = study.plan.choice
    return {
        "players": (_player(it, study.groups[it.setting], choice) for it in study.players),
        "skipped": ({"file": str(it.path), "message": it.why} for it in study.skipped),
        "groups": [_group(it, choice) for it in study.groups.values()],
    }


def csv_rows(study: Study) -> Iterator[tuple[object, ...]]:
    choice = study.plan.choice
    for player in study.players:
        who = player.setting.label, str(player.path), None, None
        yield *who, "days", player.days, None
        for name, value in (player.metrics | player.funnel).items():
            yield *who, name, value, None
        for (level, activity), ticks in sorted(player.ticks.items()):
            yield *who, f"hours: {level}: {activity}", ticks / HOUR, None
        for stall in player.stalls:
            yield *who, f"stall: {stall.mostly_in}", stall.hours, stall.began.watch(choice)
        for (command, reason), it in sorted(player.refusals.items()):
            yield *who, f"refused: {command}: {reason}", it.count, it.example.watch(choice)
    for group in study.groups.values():
        label = group.setting.label
        for bot in group.bots:
            for day in range(1, bot.days + 1):
                for name, (low, high) in bot.bands(day).items():
                    yield label, None, bot.name, day, f"{name}.low", low, None
                    yield label, None, bot.name, day, f"{name}.high", high, None
        for level, tiles in _heat(group).items():
            for tile, minutes in tiles.items():
                yield label, None, None, None, f"minutes: {level}: {tile}", minutes, None


def _player(player: Player, group: Group, choice: PackChoice) -> dict[str, Any]:
    return {
        "file": str(player.path),
        "group": player.setting.label,
        "days": player.days,
        "metrics": player.metrics,
        "bands": group.bands_for(player),
        "funnel": player.funnel,
        "hours": _hours(player.ticks),
        "stall_count": player.stall_count,
        "stalls": [_stall(it, choice) for it in player.stalls],
        "refusals": [_refusals(*it, choice) for it in sorted(player.refusals.items())],
        "caveats": player.caveats,
    }


def _group(group: Group, choice: PackChoice) -> dict[str, Any]:
    setting = group.setting
    return {
        "name": setting.label,
        "pack": setting.pack,
        "set": setting.overrides,
        "scenario": setting.scenario,
        "bots_scenario": setting.bots_scenario,
        "players": group.players,
        "from_the_start": group.starters,
        "funnel": [
            {"milestone": it, **_reached(group.funnel.get(it))} for it in group.milestones()
        ],
        "hours": _hours(group.ticks),
        "heat": _heat(group),
        "stalls": [_stall(it, choice) for it in group.stalls],
        "refusals": [_refusals(*it, choice) for it in group.commonest_refusals()],
        "bots": {it.name: _bot(it) for it in group.bots},
    }


def _bot(bot: BotRuns) -> dict[str, Any]:
    return {
        "runs": bot.runs,
        "bands": [bot.bands(day) for day in range(1, bot.days + 1)],
        "funnel": {name: _reached(days) for name, days in bot.funnel.items()},
        "hours": _hours(bot.ticks),
        "failures": bot.failures,
    }


def _reached(days: Counter[int] | None) -> dict[str, int | None]:
    return {"reached": days.total() if days else 0, "day": median_day(days) if days else None}


def _hours(ticks: Counter[tuple[str, str]]) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    for (level, activity), count in sorted(ticks.items()):
        found.setdefault(level, {})[activity] = count / HOUR
    return found


def _heat(group: Group) -> dict[str, dict[str, float]]:
    return {
        level: {f"{x},{y}": round(ticks / MINUTE, 2) for (x, y), ticks in sorted(tiles.items())}
        for level, tiles in sorted(group.heat.items())
    }


def _stall(stall: Stall, choice: PackChoice) -> dict[str, Any]:
    own = {"hours": stall.hours, "mostly_in": stall.mostly_in, "open_tasks": stall.open_tasks}
    return own | {"ended": stall.ended, **_moment(stall.began, choice)}


def _refusals(key: tuple[str, str], it: Refusals, choice: PackChoice) -> dict[str, Any]:
    own = {"command": key[0], "reason": key[1], "count": it.count, "players": it.players}
    return own | {"tried": it.tried, **_moment(it.example, choice)}


def _moment(moment: Moment, choice: PackChoice) -> dict[str, Any]:
    return {
        "file": str(moment.line.file),
        "line": moment.line.number,
        "time": moment.time,
        "level": moment.level,
        "tile": moment.tile,
        "watch": moment.watch(choice),
    }
