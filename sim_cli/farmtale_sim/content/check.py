"""`pack check`: everything that is wrong with a pack, in one go."""

from collections.abc import Iterator
from typing import Any

from farmtale_core import BadInput, Pack
from farmtale_core.pack import validation
from farmtale_core.schema import plain
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.references import references
from farmtale_core.storage.packs import PackSource
from farmtale_core.story import validation as story_validation
from farmtale_sim.content import asset_checks, loop_checks, story_checks
from farmtale_sim.content.reach import Reach


def check_pack(source: PackSource) -> list[Problem]:
    return source.located(dict.fromkeys(_problems(source)))


def _problems(source: PackSource) -> Iterator[Problem]:
    data, dropped = source.data, set[tuple[Any, ...]]()
    try:
        pack = plain.read(data, Pack)
    except BadInput as error:
        # Leave out the entries that cannot be read, so that the rest can still be checked.
        yield from error.problems
        dropped = {problem.path[:2] for problem in error.problems}
        data = {
            table: {k: v for k, v in held.items() if (table, k) not in dropped}
            if isinstance(held, dict)
            else held
            for table, held in data.items()
            if (table,) not in dropped
        }
        try:
            pack = plain.read(data, Pack)
        except BadInput:
            return
    excused = {path for path, names, name in references(pack) if (names.table, name) in dropped}
    faults = [*validation.problems(pack), *story_validation.problems(pack)]
    yield from (fault for fault in faults if fault.path not in excused)
    if not any(path[0] in ("chains", "dialogues", "scenarios") for path in dropped):
        yield from story_checks.unset_flags(pack)
    # With part of the pack unread, much would only seem to be out of reach.
    if not dropped:
        broken = {fault.path[1] for fault in faults if _spoils_layout(fault)}
        yield from story_checks.problems(Reach(pack, broken))
    yield from loop_checks.problems(pack)
    yield from asset_checks.problems(pack, source.folders)


def _spoils_layout(fault: Problem) -> bool:
    return fault.path[0] == "levels" and ("exits" not in fault.path or len(fault.path) == 4)
