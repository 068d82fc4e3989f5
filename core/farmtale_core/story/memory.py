"""What the story remembers of events, so that conditions can ask about them later."""

from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, ItemsGained
from farmtale_core.rules.travel import AreaEntered, LevelEntered
from farmtale_core.rules.world import World
from farmtale_core.story.events import DialogueFinished, FoeDefeated

REMEMBERED = frozenset({ItemsGained, LevelEntered, AreaEntered, FoeDefeated, DialogueFinished})


def remember(world: World, event: Event) -> None:
    story = world.state.story
    match event:
        case ItemsGained() if is_new(world, event.cause):
            item, count, cause = event.item, event.count, event.cause
            story.collected[item] = story.collected.get(item, 0) + count
            bought = story.bought.pop(item, 0) + (count if cause == Cause.BUY else 0)
            if bought and story.collected[item] - bought < world.pack.unbought_marks.get(item, 0):
                story.bought[item] = bought
        case LevelEntered():
            story.levels_entered.add(event.level)
        case AreaEntered(_, area):
            story.areas_entered.add(area)
        case FoeDefeated(_, foe):
            story.defeated.add(foe)
        case DialogueFinished(_, name):
            story.dialogues_done.add(name)


def is_new(world: World, cause: str) -> bool:
    """Whether goods that are gained for this cause were not the player's already."""
    return cause == Cause.PICK_UP or cause not in world.systems.moving_causes
