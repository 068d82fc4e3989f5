"""A playtest laid out as a page."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

import attrs

from farmtale_core.api.data import HOUR, MINUTE
from farmtale_sim.lab.output.page import Bars, Chart, HeatMap, Lines, MapHeat, Page, Table
from farmtale_sim.lab.setup import Setup
from farmtale_sim.playtest import tables
from farmtale_sim.playtest.groups import Group
from farmtale_sim.playtest.study import Study, StudyOptions
from farmtale_sim.terminal.text import counted

if TYPE_CHECKING:
    from PIL.Image import Image

_CURVES = {
    "profit": "Profit",
    "harvests": "Harvests",
    "goals": "Tasks finished",
    "firsts": "Firsts",
}
_MOST_MAPS, _MOST_CELLS, _MOST_BARS, _MOST_CAVEATS = 8, 8, 24, 20


def playtest_page(study: Study) -> Page:
    groups, answer = list(study.groups.values()), list[str]()
    all_tables, charts = list[Table](), list[Chart]()
    for group in groups:
        lead = f"{group.setting.label}: " * (len(groups) > 1)
        all_tables += [attrs.evolve(it, title=lead + it.title) for it in _tables(group, study.plan)]
        charts += [attrs.evolve(it, title=lead + it.title) for it in _charts(group)]
        answer += [lead + " ".join(_answer(group))]
    if study.skipped:
        answer.append(f"Skipped: {counted(len(study.skipped), 'file')} that could not be read.")
    doubts = ((str(it.path), caveat) for it in study.players for caveat in it.caveats)
    for title, columns, rows in (
        ("To bear in mind", ("player", "note"), doubts),
        ("Skipped", ("why",), ((it.why,) for it in study.skipped)),
    ):
        listed = list(islice(rows, _MOST_CAVEATS + 1))
        note = "There are more; --json has all." * (len(listed) > _MOST_CAVEATS)
        all_tables.append(Table(title, columns, listed[:_MOST_CAVEATS], note))
    failures = [it for group in groups for bot in group.bots for it in bot.failures[:1]]
    where = f" of {groups[0].setting.label}" if len(groups) == 1 else ""
    title = f"A playtest{where}: {counted(len(study.players), 'player')}"
    return Page(title, answer, all_tables, charts, failures)


def _tables(group: Group, plan: StudyOptions) -> Iterator[Table]:
    yield tables.players_table(group)
    yield tables.funnel_table(group)
    yield from tables.hours_tables(group)
    yield tables.stalls_table(group, plan.choice, plan.stall_hours)
    yield tables.refusals_table(group, plan.choice)


def _answer(group: Group) -> Iterator[str]:
    yield f"{counted(group.players, 'player')} played {counted(group.days, 'day')} in all."
    if group.standings:
        told = (f"{group.standings[it]:,} {it}" for it in ("below", "among", "above"))
        yield "In profit, {}, {} and {} the bots' bands.".format(*told)
    yield f"{group.stalled:,} had a stall."
    for (command, reason), it in group.commonest_refusals()[:1]:
        yield f"The commonest refusal is {reason} for {command}, {counted(it.count, 'time')}."


def _charts(group: Group) -> Iterator[Chart]:
    if milestones := group.milestones():
        every = -(-len(milestones) // _MOST_BARS)
        reached = {it: float(group.reached(it)) for it in milestones[::every]}
        yield Bars(f"Funnel: how many of {group.starters:,} got there", reached)
    if minutes := {key: round(60 * hours) for key, hours in tables.mean_day(group).items()}:
        places, activities = (list(tables.waking_hours(minutes, n))[:_MOST_CELLS] for n in (0, 1))
        cells: dict[tuple[str, str], float | None] = {
            (activity, place): minutes.get((place, activity))
            for place in reversed(places)
            for activity in activities
        }
        yield HeatMap("Waking minutes a day, by place and activity", "", "", cells)
    yield from _curves(group)
    yield from _maps(group)


def _curves(group: Group) -> Iterator[Lines]:
    for metric, title in _CURVES.items():
        lines = [[day[metric] for day in it.daily] for it in group.shown if it.from_the_start]
        bands = {
            bot.name: [bot.bands(day)[metric] for day in range(1, bot.days + 1)]
            for bot in group.bots
            if bot.runs
        }
        if any(map(any, chain(lines, *bands.values()))):
            yield Lines(f"{title} so far", "day", lines, bands)


def _maps(group: Group) -> Iterator[MapHeat]:
    setup = Setup(group.setting.pack, group.setting.overrides)
    for level in sorted(group.heat, key=lambda it: (-group.heat[it].total(), it))[:_MOST_MAPS]:
        tiles = group.heat[level]
        yield MapHeat(
            f"{level}: {tiles.total() / HOUR:,.1f} hours in all",
            partial(_picture, setup, level),
            {tile: ticks / MINUTE for tile, ticks in tiles.items()},
            "game minutes on the tile",
            list(group.refused_at.get(level, ())),
            "refused while standing here",
        )


def _picture(setup: Setup, level: str) -> "Image":
    from farmtale_sim.editors.exporting import plan, to_png
    from farmtale_sim.editors.sprites import Sprites

    pack = setup.build()
    return to_png.picture_of(plan.ExportPlan(Sprites(pack, setup.source.folders), pack, level))
