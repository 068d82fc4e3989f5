"""What the story remembers of events, so that conditions can ask about them later."""

from collections.abc import Callable
from typing import Any

from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, ItemsGained
from farmtale_core.rules.travel import AreaEntered, LevelEntered
from farmtale_core.rules.world import World
from farmtale_core.story.events import DialogueFinished, FoeDefeated

_BUY, _PICK_UP = Cause.BUY, Cause.PICK_UP  # an enum's attributes are slow to look up


def _collect(event: ItemsGained, world: World) -> None:
    if not is_new(world, event.cause):
        return
    story, item, count = world.state.story, event.item, event.count
    story.collected[item] = story.collected.get(item, 0) + count
    bought = story.bought.pop(item, 0) + (count if event.cause == _BUY else 0)
    if bought and story.collected[item] - bought < world.pack.unbought_thresholds.get(item, 0):
        story.bought[item] = bought


MEMORIES: dict[type[Event], Callable[[Any, World], None]] = {
    ItemsGained: _collect,
    LevelEntered: lambda it, world: world.state.story.levels_entered.add(it.level),
    AreaEntered: lambda it, world: world.state.story.areas_entered.add(it.area),
    FoeDefeated: lambda it, world: world.state.story.defeated.add(it.foe),
    DialogueFinished: lambda it, world: world.state.story.dialogues_done.add(it.dialogue),
}


def is_new(world: World, cause: str) -> bool:
    """Whether goods that are gained for this cause were not the player's already."""
    return cause == _PICK_UP or cause not in world.systems.moving_causes
