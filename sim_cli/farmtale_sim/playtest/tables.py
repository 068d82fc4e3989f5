"""A group's tables: players beside bots, the funnel, hours, stalls and refusals."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby

from farmtale_core.api.data import HOUR
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.lab.hours import ASLEEP
from farmtale_sim.lab.output.page import Figure, Table, text
from farmtale_sim.lab.simulation import eight_in_ten
from farmtale_sim.playtest.bands import Band, BotRuns
from farmtale_sim.playtest.groups import Group, median_day

MOST_MILESTONES, MOST_ROWS, MOST_REFUSALS = 60, 15, 10
_AT_ONCE = "start"
"""For a milestone that a scenario begins with, which is on day 0."""
_METRICS = ("profit", "gold", "harvests", "goals", "firsts", "hours_per_day", "refused")


def players_table(group: Group) -> Table:
    rows: list[tuple[object, ...]] = []
    for days, alike in groupby(sorted(group.shown, key=lambda it: it.days), lambda it: it.days):
        bands: dict[str, dict[str, Band]] = {}
        for player in alike:
            rows.append((str(player.path), days, *(_figure(player.metrics[m]) for m in _METRICS)))
            bands |= group.bands_for(player)
        rows += [
            (f"({bot} bot)", days, *(_band(it[m]) for m in _METRICS)) for bot, it in bands.items()
        ]
    notes = ["A bot's band holds 8 of its runs in 10, as that day ends."] * bool(group.bots)
    if group.bots and (start := group.setting.bots_scenario) != group.setting.scenario:
        notes.append(f"The bots start from {start}.")
    if group.players > len(group.shown):
        notes.append(f"These are the first {len(group.shown)} of {group.players:,} players.")
    columns = ("player", "days", *(it.replace("hours_per_day", "hours/day") for it in _METRICS))
    return Table(
        "Players", columns, rows, " ".join([*notes, "--json and --csv have every metric."])
    )


def funnel_table(group: Group) -> Table:
    names = group.milestones()
    rows = [
        (
            name,
            Figure(f"{group.reached(name):,} of {group.starters:,}"),
            (median_day(group.funnel[name]) or Figure(_AT_ONCE)) if group.reached(name) else None,
            *(_bots_days(bot, name) for bot in group.bots),
        )
        for name in names[:MOST_MILESTONES]
    ]
    columns = ("milestone", "players", "median day", *(f"{it.name}: days" for it in group.bots))
    return Table("Funnel", columns, rows, _left_out(len(names) - len(rows)))


def hours_tables(group: Group) -> Iterator[Table]:
    """Each side's waking hours in its mean day."""
    sides = [(group.ticks, group.days), *((it.ticks, it.days * it.runs) for it in group.bots)]
    days = [_per_day(ticks, count) for ticks, count in sides]
    for part, noun in enumerate(("place", "activity")):
        sums = [waking_hours(it, part) for it in days]
        names = list(dict.fromkeys(name for it in sums for name in it))
        rows = [(name, *(it.get(name, 0.0) for it in sums)) for name in names[:MOST_ROWS]]
        columns = (noun, "players", *(it.name for it in group.bots))
        yield Table(
            f"Waking hours a day, by {noun}", columns, rows, _left_out(len(names) - len(rows))
        )


def waking_hours(hours: Mapping[tuple[str, str], float], part: int) -> dict[str, float]:
    """By place (0) or by activity (1), the most first."""
    sums: dict[str, float] = {}
    for key, amount in hours.items():
        sums[key[part]] = sums.get(key[part], 0) + amount
    return dict(sorted(sums.items(), key=lambda it: (-it[1], it[0])))


def mean_day(group: Group) -> dict[tuple[str, str], float]:
    return _per_day(group.ticks, group.days)


def stalls_table(group: Group, choice: PackChoice, least_hours: float) -> Table:
    rows = [
        (
            round(it.hours, 1),
            it.began.time,
            it.mostly_in,
            ", ".join(it.open_tasks) or "none",
            "went on" if it.ended else "stopped",
        )
        for it in group.stalls
    ]
    note = (
        f"A stall is {text(least_hours)} waking game hours or more with no first, and no change in"
        " a task or the story's stage. Only each player's longest is listed."
    )
    columns = ("hours", "from", "mostly in", "open tasks", "then")
    return Table("Stalls", columns, rows, note, [it.began.watch(choice) for it in group.stalls])


def refusals_table(group: Group, choice: PackChoice) -> Table:
    listed = group.commonest_refusals()[:MOST_REFUSALS]
    rows = [
        (command, reason, it.count, it.players, f"{it.tried}, in {it.example.level}")
        for (command, reason), it in listed
    ]
    columns = ("command", "reason", "times", "players", "for example")
    watch = [it.example.watch(choice) for _, it in listed]
    note = _left_out(len(group.refusals) - len(rows))
    return Table("The commonest refusals", columns, rows, note, watch)


def _per_day(ticks: Counter[tuple[str, str]], days: int) -> dict[tuple[str, str], float]:
    return {key: count / HOUR / days for key, count in ticks.items() if key[1] != ASLEEP}


def _bots_days(bot: BotRuns, milestone: str) -> Figure:
    if milestone.startswith("day."):
        return Figure("-")
    if not (days := bot.funnel.get(milestone)):
        return Figure(f"not by {bot.days}")
    share = f" ({days.total()} of {bot.runs})" * (days.total() < bot.runs)
    ends = (str(round(it) or _AT_ONCE) for it in eight_in_ten(list(days.elements())))
    return Figure("..".join(dict.fromkeys(ends)) + share)


def _figure(value: float | None) -> Figure:
    return Figure(text(value and round(value, 1 if abs(value) < 20 else 0)))


def _band(band: Band) -> Figure:
    return Figure("..".join(dict.fromkeys(map(_figure, band))))


def _left_out(count: int) -> str:
    return f"{count:,} more are not listed; --json has all." if count > 0 else ""
