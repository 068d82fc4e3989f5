"""Tasks: not taken, then open, then done, then finished, with the reward paid once."""

from farmtale_core.rules.ground import give
from farmtale_core.rules.inventory import Cause, change_money, supply, take
from farmtale_core.rules.world import World
from farmtale_core.schema.names import TaskState
from farmtale_core.state.goods import Goods
from farmtale_core.story.events import TaskChanged


def add(world: World, name: str) -> None:
    if name not in world.state.story.tasks:
        _change(world, name, TaskState.OPEN)


def update(world: World, name: str, met: bool) -> None:
    """A task is done only for as long as what it asks for holds."""
    state, task = world.state.story.tasks.get(name), world.pack.tasks[name]
    # A task that finished in this same moment may have taken the items since they were counted.
    met = met and supply(world, task.needs) is not None
    if state is TaskState.OPEN and met:
        _change(world, name, TaskState.DONE)
        if task.finishes_at_once:
            finish(world, name)
    elif state is TaskState.DONE and not met:
        _change(world, name, TaskState.OPEN)


def finish(world: World, name: str) -> None:
    if world.state.story.tasks.get(name) is not TaskState.DONE:
        return
    task = world.pack.tasks[name]
    for item, count in (supply(world, task.needs) or {}).items():
        take(world, item, count, Cause.TASK)
    _change(world, name, TaskState.FINISHED)
    for bundle in task.reward:
        give(world, Goods(bundle.item, bundle.quality), bundle.count, Cause.TASK)
    change_money(world, task.reward_gold, Cause.TASK)


def _change(world: World, name: str, state: TaskState) -> None:
    world.state.story.tasks[name] = state
    world.emit(TaskChanged(world.tick, name, state))
