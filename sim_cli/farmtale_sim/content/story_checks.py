"""Parts of a pack that play can never get to."""

from collections.abc import Iterator

from farmtale_core import Pack
from farmtale_core.api.data import Problem
from farmtale_core.api.packs import SetFlag, Task, all_spots, all_steps, footprint
from farmtale_core.api.packs import conditions as c
from farmtale_sim.content.facts import live_steps
from farmtale_sim.content.reachability import Reachability


def problems(reach: Reachability) -> Iterator[Problem]:
    yield from _scripts(reach)
    yield from _places(reach)


def unset_flags(pack: Pack) -> Iterator[Problem]:
    raised = {step.set_flag for _, step in all_steps(pack) if isinstance(step, SetFlag) and step.to}
    raised.update(flag for scenario in pack.scenarios.values() for flag in scenario.flags)
    for flag in pack.flags:
        if flag not in raised:
            yield Problem("this flag is never set", ("flags", flag))


def _scripts(reach: Reachability) -> Iterator[Problem]:
    pack = reach.pack
    for name, chain in pack.chains.items():
        if why := reach.why_never(chain.when):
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
        elif why := reach.why_never((*task.when, *_needs(task))):
            yield Problem(f"this task can never be done: {why}", ("tasks", name))
        elif not task.finishes_at_once and ("finish", name) not in reach.facts:
            yield Problem("no step ever finishes this task", ("tasks", name))


def _needs(task: Task) -> Iterator[c.Carrying]:
    return map(c.Carrying, task.needs, task.needs.values())


def _places(reach: Reachability) -> Iterator[Problem]:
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
            if not reach.gets_near(spot, min(pack.reach["talk"], pack.reach["trade"])):
                yield Problem(f"this post at {where} cannot be reached", path)
