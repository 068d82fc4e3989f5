"""Parts of a pack that play can never get to."""

from collections.abc import Iterator

from farmtale_core import Pack
from farmtale_core.pack import conditions as c
from farmtale_core.pack.layout import footprint
from farmtale_core.pack.steps import SetFlag
from farmtale_core.pack.validation import all_spots, all_steps
from farmtale_core.schema.errors import Problem
from farmtale_sim.content.reach import Reach, live_steps

_NEVER = {
    "flag": "set", "stage": "reached", "level": "reached", "area": "reached", "item": "obtained",
    "dialogue": "played", "chain": "run", "task": "given", "ability": "unlocked", "door": "opened",
    "foe": "defeated", "signal": "raised", "counter": "changed", "option": "met",
    "event": "heard by the story", "finish": "finished",
}  # fmt: skip


def problems(reach: Reach) -> Iterator[Problem]:
    yield from _scripts(reach)
    yield from _places(reach)


def unset_flags(pack: Pack) -> Iterator[Problem]:
    raised = {step.set_flag for _, step in all_steps(pack) if isinstance(step, SetFlag) and step.to}
    raised.update(flag for scenario in pack.scenarios.values() for flag in scenario.flags)
    for flag in pack.flags:
        if flag not in raised:
            yield Problem("this flag is never set", ("flags", flag))


def _scripts(reach: Reach) -> Iterator[Problem]:
    pack = reach.pack
    for name, chain in pack.chains.items():
        if why := _why_never(reach, chain.when):
            yield Problem(f"this chain can never fire: {why}", ("chains", name, "when"))
    for name, dialogue in pack.dialogues.items():
        if ("dialogue", name) not in reach.facts:
            yield Problem("this dialogue is unreachable: nothing plays it", ("dialogues", name))
        elif (live := len(live_steps(dialogue.steps))) < len(dialogue.steps):
            cause = "this step is unreachable: the one before it always jumps"
            yield Problem(cause, ("dialogues", name, "steps", live))
    for name, task in pack.tasks.items():
        if ("task", name) not in reach.facts:
            yield Problem("this task is never given", ("tasks", name))
        elif why := _why_never(reach, (*task.when, *map(c.Carrying, task.needs))):
            yield Problem(f"this task can never be done: {why}", ("tasks", name))
        elif not task.finishes_at_once and ("finish", name) not in reach.facts:
            yield Problem("no step ever finishes this task", ("tasks", name))


def _why_never(reach: Reach, conditions: tuple[c.Condition, ...]) -> str | None:
    if fact := reach.why_never(conditions):
        return f"{fact[0].replace('finish', 'task')} {fact[1]!r} is never {_NEVER[fact[0]]}"
    return next(_contradictions(reach.pack, conditions), None)


def _contradictions(pack: Pack, conditions: tuple[c.Condition, ...]) -> Iterator[str]:
    if any(isinstance(it, c.Not) and it.not_ in conditions for it in conditions):
        yield "it needs a condition to hold and not to hold"
    levels = {it.in_level for it in conditions if isinstance(it, c.InLevel)}
    areas = (pack.areas.get(it.in_area) for it in conditions if isinstance(it, c.InArea))
    if len(levels | {area.level for area in areas if area}) > 1:
        yield "the player cannot be in two levels at once"
    states = {(it.task, it.is_) for it in conditions if isinstance(it, c.TaskIs) and it.is_}
    if len(states) > len({task for task, _ in states}):
        yield "a task cannot be in two states at once"
    hours = [it for it in conditions if isinstance(it, c.TimeIs)]
    if hours and not any(all(other.covers(it.time) for other in hours) for it in hours):
        yield "its times of day do not overlap"
    bounds: dict[str, list[tuple[int | None, int | None]]] = {
        "gold": [(0, None)],
        "energy": [(0, pack.energy.max)],
    }
    for it in conditions:
        match it:
            case c.StageIs(stage, through):
                bounds.setdefault("stage", []).append(
                    (stage, stage if through is None else through)
                )
            case c.GoldIs(c.Bounds(least, most)):
                bounds["gold"].append((least, most))
            case c.EnergyIs(c.EnergyBounds(least, most)):
                bounds["energy"].append((least, most))
            case c.CounterIs(counter, least, most):
                bounds.setdefault(f"counter {counter!r}", []).append((least, most))
            case c.DateIs(date) if not _is_a_date(pack, date):
                yield "the calendar has no such date"
    for what, pairs in bounds.items():
        lows, highs = ([n for n in side if n is not None] for side in zip(*pairs, strict=True))
        if lows and highs and max(lows) > min(highs):
            yield f"no {what} meets its conditions"


def _is_a_date(pack: Pack, date: c.DateParts) -> bool:
    months = zip(pack.calendar.month_days, pack.calendar.month_seasons, strict=False)
    return any(
        date.month in (None, month) and date.season in (None, season) and (date.day or 1) <= days
        for month, (days, season) in enumerate(months, 1)
    )


def _places(reach: Reach) -> Iterator[Problem]:
    pack = reach.pack
    for name, level in pack.levels.items():
        if ("level", name) not in reach.facts:
            yield Problem("this level cannot be reached from any scenario", ("levels", name))
            continue
        for key, way in level.exits.items():
            if not reach.touches(name, footprint(way.x, way.y, way)):
                yield Problem("this exit cannot be reached", ("levels", name, "exits", key))
    for path, spot in all_spots(pack):
        where = f"{spot.level} {spot.x},{spot.y}"
        if path[0] == "areas":
            if ("level", spot.level) in reach.facts and ("area", path[1]) not in reach.facts:
                yield Problem("this area cannot be reached", path)
        elif reach.is_solid(spot):
            cause = (
                "leads into a wall at" if path[0] == "levels" else "is inside something solid at"
            )
            yield Problem(f"{cause} {where}", path)
        elif path[0] == "people" and spot.level in pack.levels:
            if not reach.gets_near(spot, min(pack.reach.talk, pack.reach.trade)):
                yield Problem(f"this post at {where} cannot be reached", path)
