"""When the forest takes visitors."""

from farmtale_core.forest.events import ExpeditionEnded
from farmtale_core.forest.state import ForestState
from farmtale_core.forest.tables import ForestIsOpen, forest_tables
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.world import World
from farmtale_core.story.conditions import read_hours


def has_been_today(world: World) -> bool:
    home = world.state.parts[ForestState].homecoming
    return home is not None and home.day == world.state.today


def read_open(it: ForestIsOpen, world: World, _: object) -> Reading:
    if not (rules := forest_tables(world.pack).forest):
        return Reading(not it.forest_open, False, ())
    hours = read_hours(world, rules.hours, None)
    is_open = hours.holds and not has_been_today(world)
    topics = (*hours.topics, (ExpeditionEnded, "", None), (None, "", 0))
    return Reading(is_open == it.forest_open, is_open, topics)
