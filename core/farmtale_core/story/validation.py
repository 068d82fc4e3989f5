"""The checks on a pack that need to know the events."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, cast

import attrs

from farmtale_core.pack.conditions import Collected, Condition, Happened, Lately, leaves
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.staging import Ask
from farmtale_core.pack.steps import PassMinutes
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.event import Event
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, KeyPath, Problem, unknown
from farmtale_core.schema.kinds import Names
from farmtale_core.schema.references import mark_of, required


@per_pack
def all_conditions(pack: Pack) -> Sequence[tuple[KeyPath, Condition]]:
    """Every condition in the pack, with `not` and `any` unwrapped."""
    lists: list[tuple[KeyPath, tuple[Condition, ...]]] = [
        *((("chains", name), chain.when) for name, chain in pack.chains.items()),
        *((("tasks", name), task.when) for name, task in pack.tasks.items()),
        *(
            (("hints", name), it.when + it.steps_aside + it.interrupts)
            for name, it in pack.hints.items()
        ),
    ]
    for part in pack.parts.each(PackPart):
        lists += part.conditions()
    for path, step in all_steps(pack):
        lists.append((path, step.when))
        if isinstance(step, Ask):
            lists += [((*path, "options", n), it.when) for n, it in enumerate(step.options)]
        if isinstance(step, PassMinutes):
            lists.append(((*path, "until"), step.until))
    return [
        ((*path, "when", index), leaf)
        for path, conditions in lists
        for index, condition in enumerate(conditions)
        for leaf in leaves((condition,))
    ]


def problems(pack: Pack, events: Mapping[str, type[Event]]) -> Iterator[Problem]:
    for part in pack.parts.each(PackPart):
        for path, named in part.events():
            yield from _event(pack, events, named, path)
    for path, step in all_steps(pack):
        if isinstance(step, PassMinutes) and not all(it.is_timed for it in leaves(step.until)):
            yield Problem("it may ask only about the calendar and the tide", (*path, "until"))
    for path, condition in all_conditions(pack):
        if isinstance(condition, Collected) and not condition.bought:
            if path[0] not in ("chains", "tasks") or path[2] != "when":
                yield Problem("only a chain's or task's own `when` can leave out purchases", path)
        if isinstance(condition, Lately):
            yield from _event(pack, events, Happened(condition.lately, condition.where), path)
        if not isinstance(condition, Happened):
            continue
        if path[0] != "chains" or path[2] != "when":
            yield Problem("only a chain's own `when` can wait for an event", path)
        else:
            yield from _event(pack, events, condition, path)


def _event(
    pack: Pack, events: Mapping[str, type[Event]], it: Happened, path: KeyPath
) -> Iterator[Problem]:
    if kind := events.get(it.event):
        yield from _fields(pack, kind, it, (*path, "where"))
    else:
        yield Problem(unknown("event", it.event, events), (*path, "event"))


@cache
def _simple_fields(kind: type[Any]) -> dict[str, Any]:
    """Those that `where` can name, with their types."""
    types = {field.name: required(field.type) for field in attrs.fields(kind)}
    return {
        name: of
        for name, of in types.items()
        if isinstance(mark_of(of), Names) or (isinstance(of, type) and issubclass(of, int | str))
    }


def _fields(pack: Pack, kind: type[Event], it: Happened, path: KeyPath) -> Iterator[Problem]:
    simple = _simple_fields(cast(Any, kind))
    for name, value in it.where.items():
        if name not in simple:
            yield Problem(unknown("field", name, simple), (*path, name))
            continue
        names = mark_of(simple[name])
        try:
            plain.read(value, str if names else simple[name])
        except BadInput as error:
            yield from error.under(*path, name).problems
            continue
        if isinstance(names, Names) and value not in (known := pack.ids(names)):
            yield Problem(unknown(names.noun, value, known), (*path, name))
