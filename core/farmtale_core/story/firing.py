"""When a chain fires, and the record of its runs."""

import attrs

from farmtale_core.pack.scripts import Repeat
from farmtale_core.rules.world import World
from farmtale_core.schema.names import TaskState
from farmtale_core.state.story import ChainRecord
from farmtale_core.story.events import ChainFinished, ChainStarted
from farmtale_core.story.watch import Watcher

_WAITING = ChainRecord()
_NEVER, _DAILY, _ALWAYS = Repeat.NEVER, Repeat.DAILY, Repeat.ALWAYS  # slow to look up


def is_spent(world: World, watcher: Watcher) -> bool:
    """Whether its conditions no longer matter."""
    if watcher.is_task:
        return world.state.story.tasks.get(watcher.name) is TaskState.FINISHED
    return watcher.is_once and watcher.name in world.state.story.chains


def react(world: World, name: str, times: int, lasts: bool) -> int:
    """How many runs are due. `times` is how often the chain's conditions held during the latest
    events, and `lasts` is whether they still hold."""
    record = _record(world, name)
    if not (times or lasts or record.holding):
        return 0
    repeat = world.pack.chains[name].repeat
    fires = (times > 0 and not record.holding) or (lasts and not times)
    if repeat is _DAILY and fires:
        today = world.state.today
        fires = record.fired_on_day != today
        _amend(world, name, fired_on_day=today)
    if repeat is not _NEVER and lasts != record.holding:
        _amend(world, name, holding=lasts)
    if not fires:
        return 0
    return max(1, times) if repeat is _ALWAYS else 1


def request(world: World, name: str, runs: int) -> bool:
    """Whether one can begin at once. The rest are owed, each until the one before has ended."""
    record = _record(world, name)
    if owed := runs - (not record.running):
        _amend(world, name, owed=record.owed + owed)
    return not record.running


# Some chains run every day, and `_amend` takes three times as long as making the record outright.
def begin(world: World, name: str) -> None:
    old, chains = _record(world, name), world.state.story.chains
    chains[name] = ChainRecord(old.completed, True, old.owed, old.holding, old.fired_on_day)
    world.emit(ChainStarted(world.state.tick, name))


def finish(world: World, name: str) -> bool:
    """Returns whether another run was owed, which must now begin."""
    old, chains = _record(world, name), world.state.story.chains
    owed = old.owed and old.owed - 1
    chains[name] = ChainRecord(old.completed + 1, False, owed, old.holding, old.fired_on_day)
    world.emit(ChainFinished(world.state.tick, name))
    return old.owed > 0


def _record(world: World, name: str) -> ChainRecord:
    return world.state.story.chains.get(name, _WAITING)


def _amend(world: World, name: str, **changes: int) -> None:
    world.state.story.chains[name] = attrs.evolve(_record(world, name), **changes)  # type: ignore[arg-type]
