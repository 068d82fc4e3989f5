"""The systems of a pack: the bundled ones, and then those that it `needs`, by name.

Another package's code is imported only when a pack needs it.
"""

from functools import cache
from typing import cast

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.rules.kernel import KERNEL
from farmtale_core.rules.system import System, Systems
from farmtale_core.schema.errors import BadInput, Problem, nearest, shown
from farmtale_core.story.system import STORY
from farmtale_core.systems.bundled import BUNDLED_SYSTEMS
from farmtale_core.systems.records import check_record

ENTRY_POINTS = "farmtale.systems"
LOADED: dict[str, System] = {}
"""Each system from another package that some pack has needed so far."""
BY_NAME: dict[str, type[Command]] = {}
"""The commands of all systems loaded so far. A game accepts only those of its own pack."""


def systems_of(pack: Pack) -> Systems:
    return systems_for(pack.needs)


@cache
def systems_for(needs: tuple[str, ...]) -> Systems:
    added = {name: _load(name) for name in sorted(set(needs) - LOADED.keys())}
    try:
        # Logs and packs are read by name alone, so all that share a process must agree.
        together = Systems(KERNEL, STORY, *BUNDLED_SYSTEMS, *(LOADED | added).values())
    except TypeError as error:
        raise BadInput(Problem(str(error), ("needs",))) from None
    LOADED.update(added)
    BY_NAME.update(together.commands)
    return Systems(KERNEL, STORY, *BUNDLED_SYSTEMS, *(LOADED[name] for name in sorted(set(needs))))


def _load(name: str) -> System:
    from importlib.metadata import entry_points  # slow to import, and few packs need it

    if any(it.name == name for it in BUNDLED_SYSTEMS):
        raise BadInput(
            Problem(f"every pack has {name!r}; list only other packages' systems", ("needs",))
        )
    offered = entry_points(group=ENTRY_POINTS)
    if name not in offered.names:
        cause = f"no installed package offers the system {shown(name)}; install it with pip"
        if near := nearest(name, offered.names):
            cause += f", or did you mean {near!r}?"
        raise BadInput(Problem(cause, ("needs",)))
    try:
        system = offered[name].load()
        check_record(system, offered[name].module.partition(".")[0])
    except Exception as error:
        cause = f"the system {name!r} could not be loaded: {type(error).__name__}: {error}"
        raise BadInput(Problem(cause, ("needs",))) from error
    return cast(System, system)


systems_for(())
